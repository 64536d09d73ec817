import * as core from '@actions/core';
import { explainFailure, TerraceError } from '../src/shared/errors.ts';

/** Runs an action's entry. This is the one place where an error becomes a failed step. */
export async function runAction(entry: () => Promise<void>): Promise<void> {
  try {
    await entry();
  } catch (error) {
    core.setFailed(explainFailure(error));
  }
}

/** The folder that the runner empties when the job ends. */
export function runnerTemp(): string {
  const folder = process.env.RUNNER_TEMP;
  if (folder) return folder;
  throw new TerraceError('RUNNER_TEMP is not set. Outside GitHub Actions, use the `terrace` command.');
}
