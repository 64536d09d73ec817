import { type CheckReport, hasError } from '../checks/finding.ts';
import { unitId } from '../detect/unit.ts';
import { planVerdict, type UnitPlan } from '../plan/plan-report.ts';
import { type CommentInput, renderComment } from '../report/comment.ts';
import { BODY_LIMIT, commentKey, keepComment } from './comments.ts';
import { collectResults } from './hand-off.ts';
import { jobFailures } from './job-results.ts';
import { notesOf, type Order } from './order.ts';
import type { ShardResult } from './plan-job.ts';
import { keepReviewedPlan, REVIEW_KEY } from './reviewed-plan.ts';
import { orWarn, type WorkflowJob } from './workflow-job.ts';
import { withoutSecrets } from './workflow-run.ts';

export type ReviewResult = 'changes' | 'no-changes' | 'not-planned' | 'failed';

export function reviewResult({ units, unplanned = [], failures = [], checks }: CommentInput): ReviewResult {
  if (failures.length > 0 || hasError(checks?.findings ?? [])) return 'failed';
  return unplanned.length > 0 ? 'not-planned' : planVerdict(units);
}

/** What is known of an order before any job's result is counted. */
export function reviewOf(job: WorkflowJob, order: Order, units: readonly UnitPlan[]): CommentInput {
  const { commit, problems, environments } = order;
  return {
    units,
    problems,
    runUrl: job.run.url,
    commit: job.run.payload.pull_request?.head.sha ?? commit,
    notes: notesOf(order),
    unplanned: order.untrusted ? environments.flatMap((environment) => environment.units) : [],
  };
}

/** Puts together what the jobs of a pull request handed on. `results` are those of the jobs, by name. */
export async function gatherReview(
  job: WorkflowJob,
  order: Order,
  results: ReadonlyMap<string, string>,
): Promise<CommentInput> {
  const plans = order.shards.length > 0 ? await collectResults<ShardResult>(job, 'plan', order) : undefined;
  const checked = results.has('check') && (order.check === true || results.get('check') !== 'skipped');
  const checks = checked ? (await collectResults<CheckReport>(job, 'check', order)).get('all') : undefined;
  const units = order.shards.flatMap(({ id }) => plans?.get(id)?.report.units ?? []);
  const review = reviewOf(job, order, units);

  const lost = order.shards.filter(({ id }) => !plans?.has(id));
  const lostUnits = new Set(lost.flatMap((shard) => shard.units));
  const failures = lost.map(
    ({ name }) => `The plan job \`${name}\` failed, was cancelled or lost its output.`,
  );
  if (checked && !checks) failures.push('The check job failed, was cancelled or lost its output.');
  const explained = new Map([
    ['plan', lost.length > 0 || planVerdict(units) === 'failed'],
    ['check', !checks || hasError(checks.findings)],
  ]);
  failures.push(...jobFailures(results, (name) => explained.get(name) ?? false));
  const unplanned = order.environments
    .flatMap((it) => it.units)
    .filter((unit) => lostUnits.has(unitId(unit)));
  return { ...review, checks, failures, unplanned: [...(review.unplanned ?? []), ...unplanned] };
}

/** Keeps the pull request's one comment. A pull request that never affected a unit gets none. */
export async function commentOnReview(
  job: WorkflowJob,
  scope: readonly string[],
  review: CommentInput,
): Promise<void> {
  const pull = job.run.payload.pull_request;
  const source = withoutSecrets(job.run);
  // A fork's token can only read, so its report stands in the summary alone.
  if (!pull || source === 'a fork') return;
  const comment = async () => {
    const { api, repo } = await job.github();
    // An old run may be re-run, or be cancelled by a push, before the newer one has written anything.
    const { data: current } = await api.rest.pulls.get({ ...repo, pull_number: pull.number });
    if (current.head.sha !== pull.head.sha) return;
    const key = commentKey(REVIEW_KEY, scope);
    if (review.units.length > 0) await keepReviewedPlan(job, key, review.units);
    const hasChanges = reviewResult(review) !== 'no-changes';
    const says =
      hasChanges || [review.units, review.problems, review.checks?.findings].some((list) => list?.length);
    await keepComment(job, {
      pullRequest: pull.number,
      key,
      write(earlier) {
        if (!says && earlier === undefined) return undefined;
        const hadChanges = earlier === 'had-changes';
        const body = renderComment({ ...review, hadChanges }, BODY_LIMIT);
        return { body, state: hasChanges || hadChanges ? 'had-changes' : 'quiet' };
      },
    });
  };
  // A stale comment would mislead the reviewer, so a failure fails the step, but for Dependabot's narrower token.
  await (source ? orWarn(job, 'comment on the pull request', comment()) : comment());
}
