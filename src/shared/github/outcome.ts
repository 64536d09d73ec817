import { commentKey, keepComment } from './comments.ts';
import { orWarn, type WorkflowJob } from './workflow-job.ts';

/**
 * Tells merged pull requests what became of their change in one environment. Environments are applied by
 * jobs that run at once, so each has a comment of its own. So has each apply, which keeps a failure in view.
 */
export async function postOutcome(
  job: WorkflowJob,
  { environment, position }: { environment: string; position: number },
  pullRequests: readonly number[],
  body: string,
): Promise<void> {
  const key = `${commentKey('apply', [environment])}-${position}`;
  for (const pullRequest of pullRequests) {
    const comment = { pullRequest, key, write: () => ({ body, state: 'outcome' }) };
    await orWarn(job, `comment on #${pullRequest}`, keepComment(job, comment));
  }
}
