import fs from 'node:fs';
import path from 'node:path';
import { fileDigest } from '../digest.ts';
import { messageOf, TerraceError } from '../errors.ts';

/** This run's artifacts, each of which holds one file. */
export interface Artifacts {
  /** A private folder, removed with the job, for files on their way up or down. */
  folder: string;
  /** Returns the artifact's id. */
  upload(name: string, file: string, retentionDays?: number): Promise<number>;
  list(): Promise<{ id: number; name: string }[]>;
  /** Returns the file, or undefined when the artifact has expired. `runId` is for another run's artifact. */
  download(id: number, runId?: number): Promise<string | undefined>;
}

/** Names one artifact's content, so that nothing else can stand in for it. */
export interface ArtifactReference {
  artifact: number;
  digest: string;
  /** The run that holds it, when that is not this one. */
  run?: number;
}

export function runArtifacts(folder: string, access: { token: string; repository: string }): Artifacts {
  const [repositoryOwner = '', repositoryName = ''] = access.repository.split('/');
  async function call<T>(doing: string, use: (library: typeof import('@actions/artifact')) => Promise<T>) {
    try {
      return await use(await import('@actions/artifact'));
    } catch (error) {
      throw new TerraceError(`Cannot ${doing}: ${messageOf(error)}`);
    }
  }
  return {
    folder,
    upload: (name, file, retentionDays) =>
      call(`upload the artifact ${name}`, async ({ default: client }) => {
        // Only JSON shrinks: a bundle is encrypted.
        const options = { retentionDays, compressionLevel: file.endsWith('.json') ? 6 : 0 };
        const { id } = await client.uploadArtifact(name, [file], path.dirname(file), options);
        if (id === undefined) throw new Error('GitHub gave it no id');
        return id;
      }),
    list: () =>
      call(
        "list this run's artifacts",
        async ({ default: client }) => (await client.listArtifacts()).artifacts,
      ),
    download: (id, workflowRunId) =>
      call(`download the artifact ${id}`, async ({ default: client, ArtifactNotFoundError }) => {
        const target = fs.mkdtempSync(path.join(folder, 'artifact-'));
        const findBy = workflowRunId
          ? { token: access.token, workflowRunId, repositoryOwner, repositoryName }
          : undefined;
        try {
          await client.downloadArtifact(id, { path: target, findBy });
        } catch (error) {
          // For another run's artifact the library passes on the API's own reply.
          const { status } = error as { status?: number };
          if (error instanceof ArtifactNotFoundError || status === 404 || status === 410) return undefined;
          throw error;
        }
        const [file, ...more] = fs.readdirSync(target, { withFileTypes: true });
        if (!file?.isFile() || more.length > 0) throw new Error('it does not hold exactly one file');
        return path.join(target, file.name);
      }),
  };
}

export async function uploadPinned(
  artifacts: Artifacts,
  name: string,
  file: string,
  retentionDays?: number,
): Promise<ArtifactReference> {
  return { artifact: await artifacts.upload(name, file, retentionDays), digest: await fileDigest(file) };
}

/** Undefined when the artifact has expired. */
export async function downloadPinned(
  artifacts: Artifacts,
  { artifact, digest, run }: ArtifactReference,
): Promise<string | undefined> {
  const file = await artifacts.download(artifact, run);
  if (file === undefined || (await fileDigest(file)) === digest) return file;
  throw new TerraceError(
    `The artifact ${artifact} is not what the earlier job uploaded: its digest differs. Re-run all jobs.`,
  );
}

/** Writes a document into the artifacts' folder, and returns the file. */
export function jsonFile(artifacts: Pick<Artifacts, 'folder'>, name: string, value: unknown): string {
  const file = path.join(fs.mkdtempSync(path.join(artifacts.folder, 'json-')), `${name}.json`);
  fs.writeFileSync(file, JSON.stringify(value));
  return file;
}
