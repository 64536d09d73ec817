import type { UnitName } from '../detect/unit.ts';
import type { PlanDescription } from '../plan/plan-report.ts';

export type DriftResult = 'clean' | 'drifted' | 'unapplied' | 'failed';

/** Plain JSON with secrets already hidden. */
export interface UnitDrift extends UnitName, PlanDescription {
  result: DriftResult;
  message?: string;
}

export interface DriftReport {
  commit: string;
  units: UnitDrift[];
}

export type DriftVerdict = 'clean' | 'found' | 'failed';

export function driftVerdict(units: readonly UnitDrift[]): DriftVerdict {
  if (units.some(({ result }) => result === 'failed')) return 'failed';
  return units.every(({ result }) => result === 'clean') ? 'clean' : 'found';
}
