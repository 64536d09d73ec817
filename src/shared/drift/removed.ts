import type { Catalog } from '../detect/detection.ts';
import { type UnitName, unitId } from '../detect/unit.ts';
import { pathMatcher } from '../repo/globs.ts';
import type { UnitDrift } from './drift-report.ts';

function foldersAbove({ path, environment }: UnitName): UnitName[] {
  const steps = path.split('/');
  return steps.map((_, depth) => ({ environment, path: steps.slice(0, depth).join('/') || '.' }));
}

/**
 * Tells whether a unit has left its environment. The catalog decides, so an ignored unit or one whose job was
 * lost has not. Only a plan shows what a remote source generates, so there the sweep's results decide.
 */
export function removalTest(catalog: Catalog, reported: readonly UnitDrift[]): (unit: UnitName) => boolean {
  const ignored = pathMatcher(catalog.settings.ignore);
  const seen = new Set(reported.map(unitId));
  const failed = new Set(reported.filter(({ result }) => result === 'failed').map(unitId));
  const expanded = new Set(reported.flatMap(foldersAbove).map(unitId));
  return (unit) => {
    if (seen.has(unitId(unit)) || catalog.unit(unitId(unit))) return false;
    const sources = foldersAbove(unit)
      .map(unitId)
      .filter((id) => catalog.unit(id)?.unexpanded);
    return sources.every((id) => expanded.has(id) && !failed.has(id) && !ignored(unit.path));
  };
}
