// What the entries under `destroy:` and `forget:` stand for. An entry stays in the file after it has been used,
// so each covers one removal or move, and no later one.

import type { Catalog } from '../detect/detection.ts';
import { unitId, type UnitName } from '../detect/unit.ts';
import type { UnitPlan } from './plan-report.ts';

/** The entry that a removed unit needs. Its path alone would also cover the environments that still deploy it. */
export function removalEntry(head: Catalog, unit: UnitName): string {
  return head.units().some(({ path }) => path === unit.path) ? unitId(unit) : unit.path;
}

/** To forget is the safer. */
function listHolding({ settings }: Catalog, entries: readonly string[]): UnitPlan['removal'] {
  return (['forget', 'destroy'] as const).find((list) => entries.some((one) => settings[list].includes(one)));
}

/** What the head says to do with the resources of a removed unit. */
export function removalOf(head: Catalog, unit: UnitName): UnitPlan['removal'] {
  return listHolding(head, [unitId(unit), removalEntry(head, unit)]);
}

/** An entry from an earlier removal, which would approve the next removal of a unit that is back. */
export function leftoverEntry(head: Catalog, unit: UnitName): { entry: string; list: string } | undefined {
  for (const entry of [unit.path, unitId(unit)]) {
    const list = listHolding(head, [entry]);
    if (list) return { entry, list };
  }
  return undefined;
}

/** The entry under `forget:` that gives up the state which a live unit had in `earlier`. */
export function oldStateEntry(earlier: Catalog, unit: UnitName): string {
  return `${unit.path}@${earlier.unit(unitId(unit))?.facts().stateKey?.slice(0, 8) ?? 'local'}`;
}
