import * as core from '@actions/core';
import { explainFailure } from '../../src/shared/errors.ts';
import { concludeApply } from '../../src/shared/github/conclusion.ts';
import type { ApplyLeg } from '../../src/shared/github/gate.ts';
import { jobFailures, parseResults } from '../../src/shared/github/job-results.ts';
import { loadOrder } from '../../src/shared/github/order.ts';
import { commentOnReview, gatherReview, reviewResult } from '../../src/shared/github/review-report.ts';
import type { WorkflowJob } from '../../src/shared/github/workflow-job.ts';
import { listOf } from '../../src/shared/github/workflow-run.ts';
import { type CommentInput, renderComment } from '../../src/shared/report/comment.ts';
import { SUMMARY_LIMIT } from '../../src/shared/report/fit.ts';
import { paragraphs, prose } from '../../src/shared/report/markdown.ts';
import { workflowJob } from '../job.ts';
import { writeSummary } from '../output.ts';
import { runAction } from '../run-action.ts';

async function reportReview(job: WorkflowJob, review: CommentInput): Promise<void> {
  const result = reviewResult(review);
  core.setOutput('result', result);
  await writeSummary(renderComment(review, SUMMARY_LIMIT));
  if (result === 'failed')
    core.setFailed(review.failures?.join(' ') || 'A plan or a check failed. The summary says where.');
  if (result === 'not-planned') core.warning(review.notes?.join(' ') ?? '');
  if (core.getBooleanInput('comment'))
    await commentOnReview(job, listOf(core.getInput('environments')), review);
}

await runAction(async () => {
  const job = workflowJob();
  const results = parseResults(core.getInput('results'));
  let review: CommentInput;
  try {
    const order = await loadOrder(job, core.getInput('order'));
    if (order.purpose === 'apply') {
      const applies = core.getInput('applies');
      const legs = applies ? (JSON.parse(applies) as { include: ApplyLeg[] }).include : undefined;
      const { result, sentences } = await concludeApply(job, order, results, legs);
      core.setOutput('result', result);
      await writeSummary(
        `${paragraphs(...sentences.map(prose)) || 'Everything that is merged is applied.'}\n`,
      );
      if (result === 'failed') core.setFailed(sentences.join(' '));
      return;
    }
    review = await gatherReview(job, order, results);
  } catch (error) {
    // The comment must not go on showing an earlier commit's plan.
    const failed = core.getInput('order') ? [] : jobFailures(results, () => false);
    const { commit, url: runUrl, payload } = job.run;
    const failures = failed.length > 0 ? failed : [explainFailure(error)];
    review = { commit: payload.pull_request?.head.sha ?? commit, runUrl, units: [], failures };
  }
  await reportReview(job, review);
});
