import type { PlanGate } from '../checks/plan-gate.ts';
import type { Unit, UnitId } from '../detect/unit.ts';
import type { UnitFiles } from '../plan/bundle-layout.ts';
import type { SavedUnit } from '../plan/manifest.ts';
import type { PlanReport, UnitPlan } from '../plan/plan-report.ts';
import type { Checkout } from '../runner/checkout.ts';
import type { RunContext } from '../runner/run-context.ts';
import type { Workshop } from '../runner/workshop.ts';
import type { RunSecrets } from '../secrets/run-secrets.ts';
import type { UnitApply } from './apply-report.ts';

/** One unit of a bundle. */
export interface Step {
  plan: UnitPlan;
  saved: SavedUnit;
  files: UnitFiles;
  /** Absent for a unit for which nothing is to be run. */
  place?: { unit: Unit; checkout: Checkout } | undefined;
}

export function hasNoPlan({ plan }: Step): boolean {
  return plan.result === 'failed' || plan.result === 'blocked';
}

/** What the units of one `apply` share. */
export interface ApplyRun {
  context: RunContext;
  mode: PlanReport['mode'];
  whenStale: 'failed' | 'next-round';
  workshop: Workshop;
  secrets: RunSecrets;
  gate: PlanGate;
  /** Of the units that have ended. */
  results: Map<UnitId, UnitApply>;
  /** Units that have changed something, or have an upstream, however far, that has. */
  stirred: Set<UnitId>;
  /** Units that another one depends on. */
  upstreams: ReadonlySet<UnitId>;
}
