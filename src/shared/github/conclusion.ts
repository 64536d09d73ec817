import { renderApply } from '../report/apply.ts';
import { BODY_LIMIT, commentKey } from './comments.ts';
import { currentTip } from './commits.ts';
import type { ApplyLeg } from './gate.ts';
import { collectResults, publishResult } from './hand-off.ts';
import { readLedger } from './ledger.ts';
import { DROPPED_OUTPUT, type Order } from './order.ts';
import { postOutcome } from './outcome.ts';
import { jobFailures } from './job-results.ts';
import { ensureNextRun } from './runs.ts';
import type { WorkflowJob } from './workflow-job.ts';

export interface Conclusion {
  result: 'done' | 'continued' | 'failed';
  sentences: string[];
}

/** An environment is applied once in a run, whichever order it came from. */
const APPLIES = { id: 'any' };
const legName = (environment: string) => commentKey('environment', [environment]);

/** Lets the last job know that an apply job has spoken for itself. */
export function publishOutcome(job: WorkflowJob, environment: string, result: string): Promise<void> {
  return publishResult(job, 'apply', APPLIES, legName(environment), result);
}

/** Whether an apply of this run began and wrote no closing record, and so started no run after it. */
async function anyLeftOpen(job: WorkflowJob, legs: readonly ApplyLeg[]): Promise<boolean> {
  for (const { environment } of legs) {
    const { record } = await readLedger(job, environment);
    if (record?.kind === 'started' && record.run === job.run.id) return true;
  }
  return false;
}

/** Speaks for the apply jobs that could not: those that were rejected, pushed out of their queue or lost. */
export async function concludeApply(
  job: WorkflowJob,
  order: Order,
  results: ReadonlyMap<string, string>,
  legs: readonly ApplyLeg[] | undefined,
): Promise<Conclusion> {
  const failures = jobFailures(results, () => false);
  if (!legs && results.get('gate') === 'success')
    failures.push(`The job \`gate\` lost its output, so nothing was applied. ${DROPPED_OUTPUT}`);
  const outcomes = legs?.length
    ? await collectResults<string>(job, 'apply', APPLIES)
    : new Map<string, string>();
  const silent = legs?.filter(({ environment }) => !outcomes.has(legName(environment))) ?? [];
  for (const { environment, 'pull-requests': numbers } of silent) {
    const sentence = `The apply job for \`${environment}\` left no result: it was rejected, replaced by a newer run, or ended early. The next run plans whatever is not applied.`;
    failures.push(sentence);
    const position = order.environments.find(({ name }) => name === environment)?.release?.position ?? 0;
    const details = { commit: order.commit, runUrl: job.run.url, environment, units: [], notes: [sentence] };
    const body = renderApply({ ...details, verdict: 'next-round' }, BODY_LIMIT);
    await postOutcome(job, { environment, position }, JSON.parse(numbers) as number[], body);
  }
  const unsure = legs?.filter(
    ({ environment }) => (outcomes.get(legName(environment)) ?? 'failed') === 'failed',
  );
  if (unsure?.length && (await currentTip(job)) !== order.commit) {
    // A later merge's run may have found the environment busy and left it to this one, though it is still alive.
    const leftOpen = await anyLeftOpen(job, unsure);
    if (leftOpen || silent.length > 0)
      failures.push(
        await ensureNextRun(job, { why: leftOpen ? 'ledger-moved' : 'stepped-aside', maxRounds: 1 }),
      );
  }
  if (failures.length > 0) return { result: 'failed', sentences: failures };

  const sentences = [
    ...(order.superseded ? order.notes : []),
    ...order.environments.flatMap(({ hold }) => hold?.reason ?? []),
    ...(legs ?? [])
      .filter(({ environment }) => outcomes.get(legName(environment)) !== 'done')
      .map(({ environment }) => `A newer run takes over \`${environment}\`.`),
  ];
  return { result: sentences.length > 0 ? 'continued' : 'done', sentences };
}
