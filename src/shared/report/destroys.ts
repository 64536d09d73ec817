import type { UnitName } from '../detect/unit.ts';
import { groupBy } from '../group-by.ts';
import type { ResourceChange } from '../plan/plan-report.ts';
import { blockOf } from '../secrets/address.ts';
import { changeCounts, destroys } from './changes.ts';
import { changeLine } from './diff.ts';
import { type Section, listing, sizeOf, titled } from './fit.ts';
import { fence, fenceLine, folded, paragraphs } from './markdown.ts';
import { clip, clipMiddle, counted, figure, unitLabel } from './text.ts';

type Changed = UnitName & { changes: ResourceChange[] };

const kindOf = ({ action, address }: ResourceChange) =>
  `${action === 'delete' ? 'destroy' : 'replace'} ${clip(blockOf(address).type, 100)}`;

const heading = (unit: UnitName) => `# ${clipMiddle(unitLabel(unit), 300)}`;

function withCause(change: ResourceChange): string {
  const causes = change.attributes.filter((attribute) => attribute.forcesReplacement).map(({ path }) => path);
  return changeLine(change) + (causes.length > 0 ? `, because of ${clip(causes.join(', '), 100)}` : '');
}

/** Many of one type become a count, and the rarest come first: one database among ten thousand objects. */
function acrossUnits(units: Changed[]): string[] {
  const all = units.flatMap((unit) => unit.changes.map((change) => ({ unit, change })));
  return [...groupBy(all, ({ unit, change }) => `${kindOf(change)} ${unit.environment}`).values()]
    .sort((a, b) => a.length - b.length)
    .flatMap((group) => {
      if (group.length <= 3)
        return group.map(({ unit, change }) => `${changeLine(change)}  ${heading(unit)}`);
      const [{ unit, change }] = group;
      const count = new Set(group.map((each) => each.unit)).size;
      const where =
        count === 1 ? heading(unit) : `# ${counted(count, 'unit')} in ${clip(unit.environment, 60)}`;
      return `- ${kindOf(change)} × ${figure(group.length)}  ${where}`;
    });
}

/** Every destroy and replacement. Many are counted by type, and named in a fold if there is room. */
export function destroysSection(all: readonly Changed[], tense: 'planned' | 'done'): Section | undefined {
  const units = all
    .map((unit) => ({ ...unit, changes: unit.changes.filter(destroys) }))
    .filter(({ changes }) => changes.length > 0);
  const changes = units.flatMap((unit) => unit.changes);
  if (changes.length === 0) return undefined;
  const perUnit = (describe: (change: ResourceChange) => string) =>
    fence(
      'diff',
      units.flatMap((unit) => [heading(unit), ...unit.changes.map(describe)]),
    );
  const overview = listing(acrossUnits(units), fenceLine, (lines) => fence('diff', lines));
  const forms = [perUnit(withCause), perUnit(changeLine)].map((list) =>
    changes.length <= 12
      ? list
      : paragraphs(overview(2000), folded(`All ${figure(changes.length)} by name`, list)),
  );
  const body = (room: number) => forms.find((form) => sizeOf(form) <= room) ?? overview(room);
  return titled(`💥 ${changeCounts(changes, tense)}`, 1, body);
}
