import fs from 'node:fs';
import { TerraceError } from '../errors.ts';

/** The parts of an event's payload that Terrace reads. */
interface EventPayload {
  repository?: { default_branch?: string };
  pull_request?: {
    number: number;
    head: { sha: string; repo?: { full_name?: string } | null };
    base: { sha: string };
  };
  merge_group?: { base_sha: string };
  inputs?: Record<string, string | boolean | null> | null;
}

/** The run that this job is part of. */
export interface WorkflowRun {
  /** `owner/name`. */
  repository: string;
  id: number;
  attempt: number;
  event: string;
  payload: EventPayload;
  ref: string;
  commit: string;
  /** Who started the first attempt. */
  actor: string;
  /** The file name of the workflow that was triggered, which is the caller of a reusable one. */
  workflow: string;
  serverUrl: string;
  url: string;
}

export function readWorkflowRun(env: NodeJS.ProcessEnv): WorkflowRun {
  const variable = (name: string) => {
    const value = env[name];
    if (value) return value;
    throw new TerraceError(`${name} is not set. Outside GitHub Actions, use the \`terrace\` command.`);
  };
  const repository = variable('GITHUB_REPOSITORY');
  const serverUrl = variable('GITHUB_SERVER_URL');
  const id = Number(variable('GITHUB_RUN_ID'));
  return {
    repository,
    id,
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    event: variable('GITHUB_EVENT_NAME'),
    payload: JSON.parse(fs.readFileSync(variable('GITHUB_EVENT_PATH'), 'utf8')) as EventPayload,
    ref: variable('GITHUB_REF'),
    commit: variable('GITHUB_SHA'),
    actor: variable('GITHUB_ACTOR'),
    workflow: /\/\.github\/workflows\/([^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? '',
    serverUrl,
    url: `${serverUrl}/${repository}/actions/runs/${id}`,
  };
}

/** The events whose run executes the workflow file of the branch that it names. */
export const BRANCH_EVENTS = ['push', 'workflow_dispatch', 'schedule', 'repository_dispatch'];

interface ListedRun {
  event: string;
  head_branch: string | null;
  repository: { id: number };
  head_repository: { id: number } | null;
}

/** Whether a run, as the API gives it, is of that branch, and not of a fork's branch with the same name. */
export function isOnBranch(run: ListedRun, branch: string): boolean {
  return isOwnRun(run) && BRANCH_EVENTS.includes(run.event) && run.head_branch === branch;
}

export function isOwnRun(run: ListedRun): boolean {
  return run.head_repository?.id === run.repository.id;
}

/** Why GitHub gives this run no secrets and no cloud role, if it does not. */
export function withoutSecrets({ payload, repository, actor, event }: WorkflowRun): string | undefined {
  const pull = payload.pull_request;
  if (pull && pull.head.repo?.full_name !== repository) return 'a fork';
  return actor === 'dependabot[bot]' && event !== 'merge_group' ? 'Dependabot' : undefined;
}

/** A list in an input. Spaces stay, since a path or a name may hold them. */
export function listOf(text: string): string[] {
  const items = text.split(/[,\r\n]/).map((item) => item.trim());
  return [...new Set(items.filter(Boolean))];
}
