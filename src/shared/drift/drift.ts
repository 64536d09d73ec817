import type { Detection } from '../detect/detection.ts';
import type { UnitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import { plan } from '../plan/plan.ts';
import type { RunContext } from '../runner/run-context.ts';
import { classify } from './classify.ts';
import type { DriftReport } from './drift-report.ts';

/** Plans each selected unit, or those in `units`, against reality. It takes no lock and writes no state. */
export async function drift(
  context: RunContext,
  request: { detection: Detection; units?: UnitId[] },
): Promise<DriftReport> {
  const { commit, units } = await plan(context, { ...request, mode: 'drift' });
  if (context.signal.aborted) throw new TerraceError('The drift check was cancelled, so it reports nothing.');
  return { commit, units: classify(units) };
}
