import { type Catalog, formerDependencies, type SelectedUnit } from '../detect/detection.ts';
import { type UnitId, unitId } from '../detect/unit.ts';
import type { SavedUnit } from './manifest.ts';

type Order = Pick<SavedUnit, 'after' | 'behind'>;

/**
 * Live units follow their upstreams. A removed unit follows whatever depended on it. When no live unit did, it goes
 * ahead of its upstreams and of its successor, which may delete what it stands on or need its names.
 * `entries` has the removed units with their dependents first.
 */
export function applyOrder(entries: readonly SelectedUnit[], base: Catalog | undefined): Map<UnitId, Order> {
  const orders = new Map(entries.map(({ unit }): [UnitId, Order] => [unit.id, { after: [], behind: [] }]));
  const removed = new Set(entries.filter(({ status }) => status === 'removed').map(({ unit }) => unit.id));
  const isLate = new Set<UnitId>();
  const live = entries.filter(({ unit }) => !removed.has(unit.id));

  for (const entry of live) {
    const { unit } = entry;
    orders
      .get(unit.id)
      ?.after.push(...unit.dependencies.map(({ id }) => id).filter((id) => !removed.has(id)));
    const former = removed.size > 0 ? formerDependencies(entry, base) : [];
    for (const id of new Set(former.map(({ id }) => id).filter((id) => removed.has(id)))) {
      orders.get(id)?.after.push(unit.id);
      isLate.add(id);
    }
  }
  for (const { unit } of entries.filter(({ unit }) => removed.has(unit.id))) {
    for (const { id } of unit.dependencies) {
      if (removed.has(id)) {
        orders.get(id)?.after.push(unit.id);
        if (isLate.has(unit.id)) isLate.add(id);
      } else if (!isLate.has(unit.id)) orders.get(id)?.behind.push(unit.id);
    }
  }
  for (const { unit, stateMoved } of live) {
    const from = stateMoved && unitId(stateMoved.from);
    if (from && removed.has(from) && !isLate.has(from)) orders.get(unit.id)?.after.push(from);
  }
  return orders;
}
