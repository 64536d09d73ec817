// What a unit's upstreams in this run are about to change.

import type { Dependency, Unit } from '../detect/unit.ts';
import { consumedAmong } from './foresight.ts';
import type { Outcome, PlanRun } from './plan-run.ts';
import type { UpstreamOutput } from './reliance.ts';

type Edge = Pick<Dependency, 'id' | 'outputs'>;

/** Only a normal plan looks ahead. The other modes take every upstream as it is now. */
export function upstreamOf(run: PlanRun, { id }: Pick<Edge, 'id'>): Outcome | undefined {
  const outcome = run.mode === 'normal' ? run.outcomes.get(id) : undefined;
  return outcome?.plan.status === 'removed' ? undefined : outcome;
}

export function changedAlong(run: PlanRun, edge: Edge): UpstreamOutput[] {
  const changed = upstreamOf(run, edge)?.foresight?.changed ?? [];
  return consumedAmong(changed, edge).map((output) => ({ unit: edge.id, output }));
}

/** Consumed outputs that are unknown until apply, or that may themselves come from a placeholder. */
export function uncertainAlong(run: PlanRun, edge: Edge): UpstreamOutput[] {
  const upstream = upstreamOf(run, edge);
  const isUncertain = (output: string) =>
    upstream?.plan.result === 'preview' || upstream?.foresight?.unknown.has(output);
  return changedAlong(run, edge).filter(({ output }) => isUncertain(output));
}

/** Whether another job plans or has applied the upstream, so that this run cannot tell what it changes. */
export function isElsewhere(run: PlanRun, unit: Unit, { id, environment }: Dependency): boolean {
  return !run.outcomes.has(id) && (run.selected.has(id) || environment !== unit.environment);
}
