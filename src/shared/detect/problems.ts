import type { Fault } from '../terragrunt/config-file.ts';
import type { SurveyCatalog } from './catalog.ts';
import type { Difference } from './comparison.ts';
import type { Problem } from './detection.ts';
import type { Unit, UnitId } from './unit.ts';

const MAX_FAULTS = 5;
const MAX_UNITS = 10;

function describe({ file, line, reason }: Fault): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${reason}`;
}

/** A fault in a file that many units share is told once, and any other for each unit that it breaks. */
export function problemsOf(
  head: SurveyCatalog,
  units: Unit[],
  differences: ReadonlyMap<UnitId, Difference>,
): Problem[] {
  const { survey } = head;
  const broken = new Map<string, { file: string; paths: Set<string> }>();
  const note = (fault: Fault, path: string) => {
    const message = describe(fault);
    const known = broken.get(message);
    if (known) known.paths.add(path);
    else broken.set(message, { file: fault.file, paths: new Set([path]) });
  };
  for (const { id, path } of units) {
    const candidate = survey.candidates.get(id);
    for (const fault of candidate ? survey.outline(candidate).faults.slice(0, MAX_FAULTS) : [])
      note(fault, path);
    for (const fault of differences.get(id)?.faults ?? []) note(fault, path);
  }
  const wanted = new Set(units.map(({ path }) => path));
  return [
    ...[...broken].flatMap(([message, { file, paths }]) =>
      paths.size > MAX_UNITS
        ? [{ path: file, message: `${message} (in ${paths.size} units)` }]
        : [...paths].map((path) => ({ path, message })),
    ),
    ...head.problems().filter(({ path }) => wanted.has(path)),
  ];
}
