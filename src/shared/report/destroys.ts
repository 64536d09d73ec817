import type { UnitName } from '../detect/unit.ts';
import { splitAddress } from '../drift/address.ts';
import type { ResourceChange } from '../plan/plan-report.ts';
import { changeCounts, destroys, groupBy } from './changes.ts';
import { changeLine } from './diff.ts';
import { type Section, listing, sizeOf, titled } from './fit.ts';
import { fence, fenceLine } from './markdown.ts';
import { clip, clipMiddle, counted, figure, unitLabel } from './text.ts';

type Changed = UnitName & { changes: ResourceChange[] };

const kindOf = ({ action, address }: ResourceChange) =>
  `${action === 'delete' ? 'destroy' : 'replace'} ${clip(splitAddress(address).type, 100)}`;

const heading = (unit: UnitName) => `# ${clipMiddle(unitLabel(unit), 300)}`;

function withCause(change: ResourceChange): string {
  const causes = change.attributes.filter((attribute) => attribute.forcesReplacement).map(({ path }) => path);
  return changeLine(change) + (causes.length > 0 ? `, because of ${clip(causes.join(', '), 100)}` : '');
}

/** Many of one type become a count, so that one database stands out among ten thousand objects. */
function byType(changes: ResourceChange[]): string[] {
  return [...groupBy(changes, kindOf)].flatMap(([kind, group]) =>
    group.length > 3 ? `- ${kind} × ${figure(group.length)}` : group.map(changeLine),
  );
}

/** The rarest first, since they are the ones that nobody expects. */
function acrossUnits(units: Changed[]): string[] {
  const all = units.flatMap((unit) => unit.changes.map((change) => ({ unit, change })));
  return [...groupBy(all, ({ change }) => kindOf(change))]
    .sort(([, a], [, b]) => a.length - b.length)
    .flatMap(([kind, group]) =>
      group.length > 3
        ? `- ${kind} × ${figure(group.length)}, in ${counted(new Set(group.map(({ unit }) => unit)).size, 'unit')}`
        : group.map(({ unit, change }) => `${changeLine(change)}  ${heading(unit)}`),
    );
}

/** Every destroy and replacement: by address while they fit, and otherwise counted by type. */
export function destroysSection(all: readonly Changed[], tense: 'planned' | 'done'): Section | undefined {
  const units = all
    .map((unit) => ({ ...unit, changes: unit.changes.filter(destroys) }))
    .filter(({ changes }) => changes.length > 0);
  if (units.length === 0) return undefined;
  const lines = (rows: string[]) => listing(rows, fenceLine, (shown) => fence('diff', shown), 20);
  const perUnit = (describe: (changes: ResourceChange[]) => string[]) =>
    lines(units.flatMap((unit) => [heading(unit), ...describe(unit.changes)]))(Infinity);
  const forms = [
    perUnit((changes) => changes.map(withCause)),
    perUnit((changes) => changes.map(changeLine)),
    perUnit(byType),
  ];
  const shortest = lines(acrossUnits(units));
  const counts = changeCounts(
    units.flatMap(({ changes }) => changes),
    tense,
  );
  return titled(`💥 ${counts}`, 1, (room) => forms.find((form) => sizeOf(form) <= room) ?? shortest(room));
}
