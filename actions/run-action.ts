import * as core from '@actions/core';
import { explainFailure } from '../src/shared/errors.ts';

/** Runs an action's entry. This is the one place where an error becomes a failed step. */
export async function runAction(entry: () => Promise<void>): Promise<void> {
  try {
    await entry();
  } catch (error) {
    core.setFailed(explainFailure(error));
  }
}
