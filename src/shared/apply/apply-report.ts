import type { UnitName } from '../detect/unit.ts';
import type { ResourceChange } from '../plan/plan-report.ts';

/**
 * `next-round`: it needs a new plan and a new approval. `blocked`: an upstream failed.
 * `cancelled`: the run was stopped before or while it was applied.
 */
export type ApplyResult = 'applied' | 'no-changes' | 'next-round' | 'failed' | 'blocked' | 'cancelled';

/** Plain JSON with secrets already hidden. */
export interface UnitApply extends UnitName {
  result: ApplyResult;
  /** What was applied or, for `failed` and `cancelled`, what was being applied. */
  changes: ResourceChange[];
  /** It was planned again on real upstream values. */
  replanned: boolean;
  message?: string;
}

export interface ApplyReport {
  commit: string;
  units: UnitApply[];
}

export type ApplyVerdict = 'done' | 'next-round' | 'failed';

export function applyVerdict(units: readonly UnitApply[]): ApplyVerdict {
  const any = (...results: ApplyResult[]) => units.some(({ result }) => results.includes(result));
  if (any('failed', 'blocked', 'cancelled')) return 'failed';
  return any('next-round') ? 'next-round' : 'done';
}
