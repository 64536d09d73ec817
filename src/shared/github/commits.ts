import { messageOf, TerraceError } from '../errors.ts';
import { gitConfigVariables } from '../repo/git-config.ts';
import type { Git } from '../repo/git.ts';
import { unlessMissing } from './github-error.ts';
import type { WorkflowJob } from './workflow-job.ts';
import { BRANCH_EVENTS } from './workflow-run.ts';

/** Lets git fetch with the token, which reaches neither a command line nor the disk. */
export function withToken(git: Git, serverUrl: string, token: string, env: NodeJS.ProcessEnv): Git {
  if (!token) return git;
  const key = `http.${new URL(serverUrl).origin}/.extraheader`;
  const variables = gitConfigVariables(env, [
    // An empty value drops a header that the checkout left, since GitHub refuses two.
    [key, ''],
    [key, `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`],
  ]);
  return git.withVariables(Object.fromEntries(variables));
}

/** Makes sure that the clone holds a commit. False only when GitHub says that it no longer exists. */
export async function tryFetchCommit(job: WorkflowJob, git: Git, commit: string): Promise<boolean> {
  if (await git.tryResolve(commit)) return true;
  const depth = (await git.isShallow()) ? ['--depth=1'] : [];
  const fetch = () =>
    git.run([
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-recurse-submodules',
      ...depth,
      '--end-of-options',
      'origin',
      commit,
    ]);
  try {
    await fetch().catch(fetch);
    return true;
  } catch (error) {
    const { api, repo } = await job.github();
    const call = api.rest.repos.getCommit({ ...repo, ref: commit, per_page: 1 });
    if (!(await unlessMissing(call, [404, 422]))) return false;
    throw new TerraceError(
      `The commit ${commit} is not in this clone, and cannot be fetched. Give the job \`contents: read\`, or check out with \`fetch-depth: 0\`. ${messageOf(error)}`,
    );
  }
}

export async function fetchCommit(job: WorkflowJob, git: Git, commit: string): Promise<void> {
  if (await tryFetchCommit(job, git, commit)) return;
  throw new TerraceError(`The commit ${commit} no longer exists on GitHub. Start a new run.`);
}

export async function defaultBranch(job: WorkflowJob): Promise<string> {
  const named = job.run.payload.repository?.default_branch;
  if (named) return named;
  const { api, repo } = await job.github();
  return (await api.rest.repos.get(repo)).data.default_branch;
}

/** Saved plans are applied only by a run that executes the default branch's own workflow file. */
export async function requireDefaultBranch(job: WorkflowJob): Promise<void> {
  const { ref, event } = job.run;
  const branch = await defaultBranch(job);
  if (ref === `refs/heads/${branch}` && BRANCH_EVENTS.includes(event)) return;
  throw new TerraceError(
    `Terrace applies only on a push to ${branch}, or a dispatch or schedule there. This run is a ${event} on ${ref}.`,
  );
}

/** The default branch's commit at this moment. */
export async function currentTip(job: WorkflowJob): Promise<string> {
  const { api, repo } = await job.github();
  return (await api.rest.git.getRef({ ...repo, ref: `heads/${await defaultBranch(job)}` })).data.object.sha;
}

/** Asks GitHub, since a shallow clone has no history. Undefined when the two have nothing in common. */
async function compare(job: WorkflowJob, base: string, head: string) {
  const { api, repo } = await job.github();
  const parameters = { ...repo, basehead: `${base}...${head}`, per_page: 1 };
  return unlessMissing(api.rest.repos.compareCommitsWithBasehead(parameters));
}

export async function isAncestor(job: WorkflowJob, ancestor: string, descendant: string): Promise<boolean> {
  return ancestor === descendant || (await compare(job, ancestor, descendant))?.status === 'ahead';
}

async function mergeBase(job: WorkflowJob, git: Git, base: string, head: string): Promise<string> {
  const local = (await git.isShallow()) ? undefined : await git.tryMergeBase(base, head);
  const commit = local ?? (await compare(job, base, head))?.merge_base_commit.sha;
  if (commit) return commit;
  throw new TerraceError(`"${base}" is not a commit or branch that shares history with ${head}.`);
}

/** The commit that a pull request, merge group or branch is compared with, fetched. `named` overrides the event. */
export async function reviewBase(job: WorkflowJob, git: Git, head: string, named: string): Promise<string> {
  const base = await findReviewBase(job, git, head, named);
  await fetchCommit(job, git, base);
  return base;
}

async function findReviewBase(job: WorkflowJob, git: Git, head: string, named: string): Promise<string> {
  const { pull_request: pull, merge_group: group } = job.run.payload;
  if (named) return mergeBase(job, git, (await git.tryResolve(named)) ?? named, head);
  if (group) return group.base_sha;
  if (!pull) return mergeBase(job, git, await currentTip(job), head);
  // The event's base may be older than the test merge's first parent, which a shallow clone hides from `log`.
  const [header = ''] = (await git.run(['cat-file', 'commit', head])).split('\n\n');
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
  return first && second === pull.head.sha ? first : mergeBase(job, git, pull.base.sha, head);
}
