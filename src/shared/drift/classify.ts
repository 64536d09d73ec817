import type { UnitPlan } from '../plan/plan-report.ts';
import type { DriftResult, UnitDrift } from './drift-report.ts';

/** `units` are in dependency order. */
export function classify(units: readonly UnitPlan[]): UnitDrift[] {
  const awaited = new Set<string>();

  function resultOf({ result, changes, outputs, drift, dependsOn }: UnitPlan): DriftResult {
    if (result === 'no-changes') return 'clean';
    // A plan that failed is excused only by an upstream whose outputs are known to be on their way.
    if (result === 'deferred') return dependsOn.some((path) => awaited.has(path)) ? 'unapplied' : 'failed';
    if (result !== 'changes' && result !== 'preview') return 'failed';
    if (drift.length > 0) return 'drifted';
    return result === 'preview' && changes.length + outputs.length === 0 ? 'clean' : 'unapplied';
  }

  return units.map((unit) => {
    const { path, environment, changes, outputs, drift, message } = unit;
    const result = resultOf(unit);
    if (result === 'unapplied' && (unit.result === 'deferred' || outputs.length > 0)) awaited.add(path);
    return { path, environment, result, changes, outputs, drift, message };
  });
}
