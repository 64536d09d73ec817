import type { Unit } from '../../detect/unit.ts';
import type { Observation } from '../check-run.ts';
import type { ModuleIndex } from '../module-index.ts';

/** A generated file is not in the repository, so its stack or its unit stands in. */
export function placeIn(
  { paths }: ModuleIndex,
  unit: Unit,
  { file, line }: { file: string; line: number },
): Pick<Observation, 'path' | 'line'> {
  return paths.has(file) ? { path: file, line } : { path: unit.stack ?? unit.path };
}
