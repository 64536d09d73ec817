import type { SelectedUnit } from '../detect/detection.ts';
import { dependencyOrder } from '../detect/graph.ts';
import { messageOf } from '../errors.ts';
import { checkoutOf } from './plan-removal.ts';
import type { Entry, PlanRun } from './plan-run.ts';

type Unnumbered = Omit<Entry, 'number'>;

async function expand(run: PlanRun, selected: SelectedUnit): Promise<Unnumbered[]> {
  const { unit, removedAt } = selected;
  try {
    const checkout = removedAt ? await checkoutOf(run.workshop, removedAt) : run.workshop.head;
    const units = await checkout.expand(unit);
    if (units.length === 0) return [{ ...selected, expansionError: 'Its stack generated no unit here.' }];
    // What it consumes is news, so it cannot be skipped as a mere dependent.
    const status = selected.status === 'dependent' ? 'changed' : selected.status;
    return units.map((real) => ({ ...selected, status, unit: real, expandedFrom: unit.id }));
  } catch (error) {
    const secrets = await run.secrets.forUnit(unit, removedAt);
    return [{ ...selected, expansionError: secrets.redact(messageOf(error)) }];
  }
}

function ordered(entries: readonly Unnumbered[]): Unnumbered[] {
  const nodes = entries.map((entry) => ({ id: entry.unit.id, dependencies: entry.unit.dependencies, entry }));
  return dependencyOrder(nodes).map(({ entry }) => entry);
}

/** The units to plan, with remote stacks generated: live ones in dependency order, then removed ones in reverse. */
export async function listEntries(run: PlanRun, selection: readonly SelectedUnit[]): Promise<Entry[]> {
  let entries: readonly Unnumbered[] = selection;
  if (selection.some(({ unit }) => unit.unexpanded)) {
    const all: Unnumbered[] = [];
    for (const selected of selection)
      all.push(...(selected.unit.unexpanded ? await expand(run, selected) : [selected]));
    const removed = ordered(all.filter(({ removedAt }) => removedAt)).reverse();
    entries = [...ordered(all.filter(({ removedAt }) => !removedAt)), ...removed];
  }
  return entries.map((entry, number) => ({ ...entry, number }));
}
