import { explainFailure, messageOf } from '../errors.ts';
import type { Artifacts } from './artifacts.ts';
import type { GitHub } from './client.ts';
import type { WorkflowRun } from './workflow-run.ts';

/** What an entry hands to the pipeline's logic. */
export interface WorkflowJob {
  run: WorkflowRun;
  /** The client is loaded when it is first asked for. */
  github(): Promise<GitHub>;
  artifacts: Artifacts;
  /** The login that the token writes as. */
  author: string;
  warn(text: string): void;
}

/** For work that informs people and decides nothing, so that its failure stops no apply. */
export async function orWarn<T>(job: WorkflowJob, doing: string, work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    job.warn(`Could not ${doing}. ${messageOf(error)}`);
    return undefined;
  }
}

/** For work whose failure must be reported without stopping what comes after it. */
export function attempt<T>(work: Promise<T>, failed: (reason: string) => T): Promise<T> {
  return work.catch((error: unknown) => failed(explainFailure(error)));
}
