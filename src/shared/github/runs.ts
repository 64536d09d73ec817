import { TerraceError } from '../errors.ts';
import { currentTip, defaultBranch } from './commits.ts';
import { type Dispatch, dispatchOf } from './dispatch.ts';
import { GitHubError, unlessMissing } from './github-error.ts';
import type { WorkflowJob } from './workflow-job.ts';
import { isOnBranch } from './workflow-run.ts';

/** The latest other runs of this workflow on the default branch. */
export async function siblingRuns(job: WorkflowJob) {
  const { api, repo } = await job.github();
  const branch = await defaultBranch(job);
  // A filtered list comes from a search index, which can be days behind.
  const parameters = { ...repo, workflow_id: job.run.workflow, per_page: 100 };
  const { data } = await api.rest.actions.listWorkflowRuns(parameters);
  return data.workflow_runs.filter((run) => run.id !== job.run.id && isOnBranch(run, branch));
}

export async function newerRuns(job: WorkflowJob) {
  return (await siblingRuns(job)).filter(({ id }) => id > job.run.id);
}

export async function jobsOf(job: WorkflowJob, run_id: number) {
  const { api, repo } = await job.github();
  return api.paginate(api.rest.actions.listJobsForWorkflowRun, { ...repo, run_id, per_page: 100 });
}

/**
 * A job that waits for approval holds its concurrency group, and so would block every later apply.
 * A run reads as `waiting` even while another of its jobs applies, so each job is looked at.
 */
export async function cancelWaitingRuns(job: WorkflowJob): Promise<number[]> {
  const { api, repo } = await job.github();
  const older = (await siblingRuns(job)).filter(
    ({ id, status }) => id < job.run.id && status !== 'completed',
  );
  const cancelled: number[] = [];
  // Newest first, since cancelling the holder of a group lets the job behind it start.
  for (const { id } of older.sort((a, b) => b.id - a.id)) {
    const open = (await jobsOf(job, id)).filter(({ status }) => status !== 'completed');
    if (open.length === 0 || open.some(({ status }) => status !== 'waiting' && status !== 'pending'))
      continue;
    // By the time of a retry, the job may have been approved and have begun.
    const request = { retries: 0, waitsForLimits: false };
    await unlessMissing(api.rest.actions.cancelWorkflowRun({ ...repo, run_id: id, request }), [404, 409]);
    cancelled.push(id);
  }
  return cancelled;
}

export interface Sequel {
  /**
   * `ledger-moved`: this run wrote to a ledger, so only a run that has not yet read it will do.
   * `stepped-aside`: any live run on the tip will do.
   */
  why: 'ledger-moved' | 'stepped-aside';
  maxRounds: number;
  /** The units that this run was asked for are still to be done. */
  repeatRequest?: boolean;
}

/** Makes sure that a run on the branch's tip takes up whatever is left. Returns a sentence that says which. */
export async function ensureNextRun(
  job: WorkflowJob,
  { why, maxRounds, repeatRequest }: Sequel,
): Promise<string> {
  const dispatch = dispatchOf(job.run);
  const request = repeatRequest ? requestInputs(dispatch) : undefined;
  const tip = await currentTip(job);
  for (const { id, head_sha, status } of request ? [] : await newerRuns(job)) {
    if (head_sha !== tip || status === 'completed') continue;
    const jobs = await jobsOf(job, id);
    const unstarted = jobs.every((it) => it.status === 'queued') && status === 'queued';
    // A job that is pushed out of a concurrency group ends as cancelled.
    const whole = !jobs.some(({ conclusion }) => conclusion === 'cancelled');
    if (why === 'ledger-moved' ? unstarted : whole) return `Run ${id} takes over.`;
  }

  const round = tip === job.run.commit ? dispatch.round + 1 : 1;
  const { workflow } = job.run;
  if (round > maxRounds) {
    throw new TerraceError(
      `Work is left after ${maxRounds} rounds, so Terrace starts no more by itself. Read why in this run's summary, then run \`${workflow}\` to go on.`,
    );
  }
  const { api, repo } = await job.github();
  const inputs = { round: String(round), ...request };
  try {
    await api.rest.actions.createWorkflowDispatch({
      ...repo,
      workflow_id: workflow,
      ref: await defaultBranch(job),
      inputs,
    });
  } catch (error) {
    if (!(error instanceof GitHubError) || error.status !== 422) throw error;
    throw new TerraceError(
      `Terrace cannot start the next run. Give ${workflow} a \`workflow_dispatch\` trigger with an optional input \`round\`, and no required input. ${error.message}`,
    );
  }
  return 'A new run has been started for what is left.';
}

function requestInputs({ units, environment, refreshOnly }: Dispatch): Record<string, string> | undefined {
  if (units.length === 0) return undefined;
  return {
    units: units.join(','),
    ...(environment && { environment }),
    ...(refreshOnly && { 'refresh-only': 'true' }),
  };
}
