import fs from 'node:fs';
import { remembered } from '../remembered.ts';
import { planDigest } from './approval.ts';
import { jsonFile } from './artifacts.ts';
import { dispatchOf } from './dispatch.ts';
import { unwrap, versioned } from './hand-off.ts';
import type { Release } from './order.ts';
import type { ShardResult } from './plan-job.ts';
import { siblingRuns } from './runs.ts';
import type { WorkflowJob } from './workflow-job.ts';

// A plan that holds the time or a random value never comes out the same twice, so no fresh plan can have its
// digest. The run that publishes a digest therefore says where the saved plan is, for the dispatch that names it.

const artifactName = (digest: string) => `terrace-published-${digest}`;

export async function keepPublishedPlan(
  { artifacts, run }: WorkflowJob,
  digest: string,
  planned: readonly ShardResult[],
): Promise<void> {
  const name = artifactName(digest);
  // An earlier attempt may hold the name.
  if (run.attempt > 1 && (await artifacts.list()).some((it) => it.name === name)) return;
  const kept = planned.map(({ report, bundle }) => ({
    report,
    bundle: bundle && { run: run.id, ...bundle },
  }));
  await artifacts.upload(name, jsonFile(artifacts, 'published', versioned(kept)));
}

/** Returns the function that finds an environment's plan among those whose digests the dispatch names. */
export function publishedPlanFinder(job: WorkflowJob) {
  const { digests } = dispatchOf(job.run);
  // Any job can take any name, so only this workflow's runs of this commit on the default branch are asked.
  const runsOf = remembered(async (commit: string) =>
    (await siblingRuns(job)).filter(({ head_sha }) => head_sha === commit),
  );
  const read = remembered(async (digest: string) => {
    const { api, repo } = await job.github();
    for (const { id: run_id } of await runsOf(job.run.commit)) {
      const name = artifactName(digest);
      const { data } = await api.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id, name });
      const artifact = data.artifacts.find(({ expired }) => !expired);
      const file = artifact && (await job.artifacts.download(artifact.id, run_id));
      if (file) return unwrap(fs.readFileSync(file, 'utf8'), `The artifact ${name}`) as ShardResult[];
    }
    return undefined;
  });

  return async (environment: string, release: Release): Promise<ShardResult[] | undefined> => {
    for (const digest of digests) {
      const planned = await read(digest);
      const units = planned?.flatMap(({ report }) => report.units);
      if (units && planDigest(job, { environment, release, units }) === digest) return planned;
    }
    return undefined;
  };
}
