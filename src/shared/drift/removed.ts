import type { Catalog } from '../detect/detection.ts';
import { type UnitId, type UnitName, unitId } from '../detect/unit.ts';
import { groupBy } from '../group-by.ts';
import { pathMatcher } from '../repo/globs.ts';
import { foldersUpFrom } from '../repo/paths.ts';
import type { UnitDrift } from './drift-report.ts';

/**
 * Tells whether a unit has left its environment. The catalog decides, so an ignored unit or one whose job was
 * lost has not. Only a plan shows what a remote stack generates, so there the sweep's results decide.
 */
export function removalTest(
  catalog: Catalog,
  reported: readonly UnitDrift[],
  lost: ReadonlySet<UnitId>,
): (unit: UnitName) => boolean {
  const isIgnored = pathMatcher(catalog.settings.ignore);
  const results = new Map(reported.map((unit) => [unitId(unit), unit.result]));
  const reached = new Set(reported.flatMap(({ path }) => foldersUpFrom(path)));
  const stacks = groupBy(
    catalog.units().filter(({ unexpanded }) => unexpanded),
    ({ path }) => path,
  );
  return (unit) => {
    if (results.has(unitId(unit)) || catalog.unit(unitId(unit)) || isIgnored(unit.path)) return false;
    return foldersUpFrom(unit.path)
      .flatMap((folder) => stacks.get(folder) ?? [])
      .every(({ id, path }) => reached.has(path) && !lost.has(id) && results.get(id) !== 'failed');
  };
}
