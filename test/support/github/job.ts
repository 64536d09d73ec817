import path from 'node:path';
import { temporaryFolder, writeFiles } from '../repository.ts';
import type { FakeGitHub } from './fake.ts';
import { permits, type Caller } from './http.ts';
import { encodeToken } from './runtime.ts';

export interface JobOptions {
  name?: string;
  /** Of the job's GITHUB_TOKEN. Everything unless given; a fork's pull request can only read. */
  permissions?: Caller['permissions'];
  /** The GitHub environment that the job names. */
  environment?: string;
}

/** What GitHub hands to one job of a run: its token, and the variables that describe the run. */
export function jobCredentials(github: FakeGitHub, run, options: JobOptions = {}) {
  const { name = 'job', environment } = options;
  const { sha, ref, payload } = github.runs.detailsOf(run);
  const permissions = run.head_repository.fork ? 'read-all' : (options.permissions ?? 'write-all');
  const idToken = permits({ login: '', permissions }, 'id-token:write');
  if (environment) github.deployments.environment(environment);

  const scp = `Actions.ExampleScope Actions.Results:run-${run.id}:job-${github.nextId()}`;
  const runtimeToken = encodeToken({ scp, runId: run.id, environment, idToken });
  github.runtimeTokens.add(runtimeToken);
  const folder = temporaryFolder();
  writeFiles(folder, { 'event.json': JSON.stringify(payload) });

  const env: Record<string, string> = {
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: github.fullName,
    GITHUB_REPOSITORY_ID: String(run.repository.id),
    GITHUB_REPOSITORY_OWNER: github.owner,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_EVENT_PATH: path.join(folder, 'event.json'),
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
    GITHUB_REF_NAME: ref.replace(/^refs\/\w+\//, ''),
    GITHUB_REF_TYPE: 'branch',
    GITHUB_BASE_REF: payload.pull_request?.base.ref ?? '',
    GITHUB_HEAD_REF: payload.pull_request?.head.ref ?? '',
    GITHUB_ACTOR: run.actor.login,
    GITHUB_TRIGGERING_ACTOR: run.triggering_actor.login,
    GITHUB_WORKFLOW: run.name,
    GITHUB_WORKFLOW_REF: `${github.fullName}/${run.path}@${ref}`,
    GITHUB_WORKFLOW_SHA: sha,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(run.run_number),
    GITHUB_RUN_ATTEMPT: String(run.run_attempt),
    GITHUB_JOB: name,
    GITHUB_RETENTION_DAYS: '90',
    ACTIONS_RUNTIME_TOKEN: runtimeToken,
    ACTIONS_RUNTIME_URL: `${github.url}/`,
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ...(idToken && {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${github.url}/idtoken?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: runtimeToken,
    }),
  };
  return { token: github.token(permissions), env };
}
