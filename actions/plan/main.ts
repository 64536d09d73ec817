import * as core from '@actions/core';
import { jsonFile } from '../../src/shared/github/artifacts.ts';
import { openDetector, shardOf } from '../../src/shared/github/detector.ts';
import { publishResult } from '../../src/shared/github/hand-off.ts';
import { type Planner, planShard, type ShardResult, soleShards } from '../../src/shared/github/plan-job.ts';
import { commentOnReview, reviewOf, reviewResult } from '../../src/shared/github/review-report.ts';
import { renderComment } from '../../src/shared/report/comment.ts';
import { SUMMARY_LIMIT } from '../../src/shared/report/fit.ts';
import { planText } from '../../src/shared/report/terminal.ts';
import type { RunContext } from '../../src/shared/runner/run-context.ts';
import { choiceInput, countInput, keysInput } from '../inputs.ts';
import { openCheckout, runContext, workflowJob } from '../job.ts';
import { log, writeSummary } from '../output.ts';
import { runAction } from '../run-action.ts';
import { takeOrder } from '../take-order.ts';

await runAction(async () => {
  const purpose = choiceInput('purpose', ['review', 'apply']);
  const wantsComment = core.getBooleanInput('comment');
  const job = workflowJob();
  const git = await openCheckout(job);
  let context: RunContext | undefined;
  const planner: Planner = {
    recipients: keysInput('recipient', 'TERRACE_PLAN_RECIPIENT'),
    retentionDays: countInput('retention-days'),
    async plan(request) {
      context ??= await runContext(job, git);
      return (await import('../../src/shared/plan/plan.ts')).plan(context, request);
    },
  };
  const detector = openDetector(job, git);
  const order = await takeOrder(job, detector, purpose);
  const shard = core.getInput('order') ? shardOf(order, core.getInput('job')) : undefined;

  const results: ShardResult[] = [];
  for (const each of shard ? [shard] : soleShards(order)) {
    const result = await planShard(job, detector, order, each, planner);
    log(planText(result.report, { color: false }));
    if (shard) await publishResult(job, 'plan', order, shard.id, result);
    results.push(result);
  }

  const units = results.flatMap(({ report }) => report.units);
  // With no gate behind it, this step must fail for an environment that no run will take up.
  const failures = order.environments.flatMap(({ hold }) => (hold?.stuck ? hold.reason : []));
  const own = shard ? { notes: [], problems: [], environment: shard.name } : { failures };
  const review = { ...reviewOf(job, order, units), ...own, mode: results[0]?.report.mode };
  const result = reviewResult(review);
  core.setOutput('result', result);
  core.setOutput('count', units.length);
  core.setOutput(
    'bundles',
    results.flatMap(({ bundle }) => bundle ?? []),
  );
  core.setOutput('report-file', jsonFile(job.artifacts, 'plan', { commit: order.commit, units }));
  await writeSummary(renderComment(review, SUMMARY_LIMIT));
  if (!shard && wantsComment) await commentOnReview(job, order.scope, review);
  if (result === 'failed')
    core.setFailed(review.failures?.join(' ') || "The plan failed. The job's summary says where.");
});
