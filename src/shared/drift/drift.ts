import type { Detection } from '../detect/detection.ts';
import type { UnitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import type { PlanResult, UnitPlan } from '../plan/plan-report.ts';
import { plan } from '../plan/plan.ts';
import type { RunContext } from '../runner/run-context.ts';
import type { DriftReport, DriftResult, UnitDrift } from './drift-report.ts';

const RESULTS: Record<PlanResult, DriftResult> = {
  'no-changes': 'clean',
  changes: 'unapplied',
  // These two wait for an upstream that has never been applied.
  preview: 'unapplied',
  deferred: 'unapplied',
  // A unit that was not planned is not known to be clean.
  skipped: 'failed',
  blocked: 'failed',
  failed: 'failed',
};

function classify({ path, environment, result, changes, outputs, drift, message }: UnitPlan): UnitDrift {
  const drifted = RESULTS[result] === 'unapplied' && drift.length > 0;
  return {
    path,
    environment,
    result: drifted ? 'drifted' : RESULTS[result],
    changes,
    outputs,
    drift: drifted ? drift : [],
    message,
  };
}

/** Plans each selected unit, or those in `units`, against reality. It takes no lock and writes no state. */
export async function drift(
  context: RunContext,
  request: { detection: Detection; units?: UnitId[] },
): Promise<DriftReport> {
  const { commit, units } = await plan(context, { ...request, mode: 'drift' });
  if (context.signal.aborted) throw new TerraceError('The drift check was cancelled, so it reports nothing.');
  return { commit, units: units.map(classify) };
}
