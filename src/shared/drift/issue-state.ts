import { jsonDigest } from '../digest.ts';
import type { DriftResult, UnitDrift } from './drift-report.ts';

/** What an issue remembers between sweeps. Times are ISO 8601. */
export interface IssueState {
  environment: string;
  /** Absent from the issue that sums up an environment. */
  path?: string;
  /** `clean` once Terrace has closed it. */
  result: DriftResult;
  /** Of the findings. */
  digest: string;
  /** The first sweep that had this result. */
  since: string;
  /** The sweep that last wrote the issue. */
  changed: string;
  /** In a summing-up issue: short hashes of its units, by the sweep that first saw them. */
  waiting?: Record<string, string>;
}

/** The results that get an issue, the gravest first. */
export const GRAVITY: DriftResult[] = ['drifted', 'unapplied', 'failed'];

export const shortHash = (value: unknown, length: number) => jsonDigest(value).slice(0, length);

export function findingsDigest({ result, drift, changes, outputs, message = '' }: UnitDrift): string {
  // Errors hold request ids, times and temporary paths, which differ on every run.
  const steady = message.split(/\s+/).filter((word) => !/[\d/]/.test(word));
  return shortHash([result, drift, changes, outputs, steady], 16);
}
