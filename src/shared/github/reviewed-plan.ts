import fs from 'node:fs';
import type { UnitPlan } from '../plan/plan-report.ts';
import type { ComparedPlan } from '../report/plan-difference.ts';
import { jsonFile } from './artifacts.ts';
import { findComments } from './comments.ts';
import { unlessMissing } from './github-error.ts';
import { unwrap, versioned } from './hand-off.ts';
import type { WorkflowJob } from './workflow-job.ts';
import { isOwnRun } from './workflow-run.ts';

// A comment can be edited and is cut to fit, so the plan that it shows is kept as an artifact of its run.

export const REVIEW_KEY = 'plan';

const artifactName = (key: string, attempt: number) => `terrace-reviewed-${key}-${attempt}`;

/** `key` is that of the comment which shows the plan. */
export async function keepReviewedPlan(
  job: WorkflowJob,
  key: string,
  units: readonly UnitPlan[],
): Promise<void> {
  const kept: ComparedPlan[] = units.map(({ path, environment, result, digest, edit, changes }) => {
    return { path, environment, result, digest, edit, changes };
  });
  await job.artifacts.upload(
    artifactName(key, job.run.attempt),
    jsonFile(job.artifacts, 'reviewed', versioned(kept)),
  );
}

/** The plan of a pull request's last commit, as it stood before the merge. Undefined when there is none. */
export async function readReviewedPlan(
  job: WorkflowJob,
  pull: { number: number; head: string; mergedAt: string },
): Promise<ComparedPlan[] | undefined> {
  const { api, repo } = await job.github();
  const plans: ComparedPlan[][] = [];
  for (const { key, run: runId, attempt } of await findComments(job, pull.number)) {
    if (!key.startsWith(`${REVIEW_KEY}-`)) continue;
    const run = await unlessMissing(api.rest.actions.getWorkflowRun({ ...repo, run_id: runId }));
    if (run?.event !== 'pull_request' || run.head_sha !== pull.head || !isOwnRun(run)) continue;
    const name = artifactName(key, attempt);
    const { data } = await api.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: runId, name });
    const artifact = data.artifacts.find(
      ({ expired, created_at }) => !expired && created_at && created_at <= pull.mergedAt,
    );
    const file = artifact && (await job.artifacts.download(artifact.id, runId));
    if (file)
      plans.push(
        unwrap(fs.readFileSync(file, 'utf8'), `The plan of pull request ${pull.number}`) as ComparedPlan[],
      );
  }
  return plans.length > 0 ? plans.flat() : undefined;
}
