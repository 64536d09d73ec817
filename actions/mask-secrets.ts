import * as core from '@actions/core';
import { masksFor } from '../src/shared/secrets/log-masks.ts';

/** Has the runner mask these values in the rest of the job's log. */
export function maskSecrets(values: readonly string[]): void {
  for (const mask of new Set(values.flatMap(masksFor))) core.setSecret(mask);
}
