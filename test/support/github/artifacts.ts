import { createHash } from 'node:crypto';
import type { FakeGitHub } from './fake.ts';
import { byId, matchesQuery, paged, refusal, Reply, type Call, type Route } from './http.ts';
import { createBlob, twirpError, twirpRoute } from './runtime.ts';

/** Artifacts: `{id, name, runId, blob: {bytes}, digest, finalized, expired}`. Set `expired` to age one. */
export class Artifacts {
  all = [];
  private readonly github: FakeGitHub;

  constructor(github: FakeGitHub) {
    this.github = github;
  }

  /** A name is taken from the moment it is asked for, even if the upload never ends. */
  reserve(run, name: string, type = 'application/zip', expiresAt?: string) {
    const { github } = this;
    if (this.all.some((artifact) => artifact.runId === run.id && artifact.name === name)) {
      throw twirpError(
        409,
        'already_exists',
        'an artifact with this name already exists on the workflow run',
      );
    }
    const file = encodeURIComponent(type === 'application/zip' ? `${name}.zip` : name);
    const headers = { 'content-type': type, 'content-disposition': `attachment; filename*=UTF-8''${file}` };
    const times = { createdAt: github.now(), expiresAt, finalized: false, expired: false };
    this.all.push({ id: github.nextId(), name, runId: run.id, blob: createBlob(github, headers), ...times });
    return this.all.at(-1);
  }

  /** A finished artifact, as if a job of `run` had uploaded `bytes`. */
  add(run, name: string, bytes: Buffer, type?: string) {
    const artifact = this.reserve(run, name, type);
    artifact.blob.bytes = bytes;
    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    return Object.assign(artifact, { digest, finalized: true });
  }

  remove(artifact) {
    this.all.splice(this.all.indexOf(artifact), 1);
  }

  json({ id, name, runId, blob, digest, expired, createdAt, expiresAt }) {
    const { head_branch, head_sha, repository, head_repository } = byId(this.github.runs.all, runId);
    const repositories = { repository_id: repository.id, head_repository_id: head_repository.id };
    return {
      id,
      name,
      digest,
      expired,
      size_in_bytes: blob.bytes.length,
      created_at: createdAt,
      expires_at: expiresAt ?? null,
      workflow_run: { id: runId, head_branch, head_sha, ...repositories },
    };
  }
}

function inRun({ github, body }: Call, run) {
  const artifact = github.artifacts.all.find((it) => it.runId === run.id && it.name === body.name);
  if (!artifact || artifact.expired) throw twirpError(404, 'not_found', 'artifact not found');
  return artifact;
}

function listArtifacts(call: Call) {
  const { artifacts, runs } = call.github;
  const run = call.params.run && byId(runs.all, call.params.run);
  const wanted = (it) =>
    it.finalized && (!run || it.runId === run.id) && matchesQuery(it, call.query, ['name']);
  const listed = artifacts.all.filter(wanted).map((artifact) => artifacts.json(artifact));
  return paged(call, listed.reverse(), 'artifacts');
}

const named = ({ github, params }: Call) => byId(github.artifacts.all, params.id);

export const artifactRoutes: Route[] = [
  twirpRoute('ArtifactService/CreateArtifact', ({ github, body }, run) => {
    const { blob } = github.artifacts.reserve(run, body.name, body.mime_type, body.expires_at);
    return { ok: true, signed_upload_url: blob.url };
  }),
  twirpRoute('ArtifactService/FinalizeArtifact', (call, run) => {
    const artifact = Object.assign(inRun(call, run), { digest: call.body.hash, finalized: true });
    return { ok: true, artifact_id: String(artifact.id) };
  }),
  twirpRoute('ArtifactService/ListArtifacts', ({ github, body }, run) => ({
    artifacts: github.artifacts.all
      .filter((it) => it.runId === run.id && it.finalized && !it.expired)
      .filter((it) => matchesQuery(it, { name: body.name_filter, id: body.id_filter }, ['name', 'id']))
      .map(({ id, name, blob, createdAt, digest }) => ({
        workflow_run_backend_id: body.workflow_run_backend_id,
        workflow_job_run_backend_id: body.workflow_job_run_backend_id,
        database_id: String(id),
        name,
        size: String(blob.bytes.length),
        created_at: createdAt,
        digest,
      })),
  })),
  twirpRoute('ArtifactService/GetSignedArtifactURL', (call, run) => ({
    signed_url: inRun(call, run).blob.url,
  })),
  twirpRoute('ArtifactService/DeleteArtifact', (call, run) => {
    const artifact = inRun(call, run);
    call.github.artifacts.remove(artifact);
    return { ok: true, artifact_id: String(artifact.id) };
  }),
  ['GET ~/actions/artifacts', 'actions:read', listArtifacts],
  ['GET ~/actions/runs/{run}/artifacts', 'actions:read', listArtifacts],
  ['GET ~/actions/artifacts/{id}', 'actions:read', (call) => call.github.artifacts.json(named(call))],
  [
    'GET ~/actions/artifacts/{id}/zip',
    'actions:read',
    (call) => {
      const { expired, blob } = named(call);
      return expired
        ? refusal(410, 'Artifact has expired')
        : new Reply(302, undefined, { location: blob.url });
    },
  ],
  [
    'DELETE ~/actions/artifacts/{id}',
    'actions:write',
    (call) => {
      call.github.artifacts.remove(named(call));
      return new Reply(204);
    },
  ],
];
