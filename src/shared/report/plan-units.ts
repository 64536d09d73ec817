import { groupBy } from '../group-by.ts';
import type { PlanResult, UnitPlan } from '../plan/plan-report.ts';
import { destroys, planCounts } from './changes.ts';
import { diffBlock } from './diff.ts';
import { FRAME, type Section, evenly, framed, listing, sizeOf, tableListing, titled } from './fit.ts';
import { code, folded, htmlCode, paragraphs, tableRow } from './markdown.ts';
import { reasonsCell } from './sections.ts';
import { counted, figure, unitLabel } from './text.ts';

/** In the order in which they need a reader's attention. */
export const PLAN_RESULTS: Record<PlanResult, string> = {
  failed: 'failed',
  blocked: 'blocked',
  changes: 'with changes',
  preview: 'previewed',
  deferred: 'deferred',
  'no-changes': 'with no changes',
  skipped: 'skipped',
};
const ORDER = Object.keys(PLAN_RESULTS);

export const isQuiet = ({ result, status }: UnitPlan) =>
  (result === 'no-changes' || result === 'skipped') && status !== 'removed';

export function byAttention(units: readonly UnitPlan[]): UnitPlan[] {
  return units
    .map((unit) => {
      const rank =
        unit.result === 'failed' ? -2 : unit.changes.some(destroys) ? -1 : ORDER.indexOf(unit.result);
      // One failure can block hundreds of units, which must not bury the ones that have a plan.
      return { unit, rank: unit.result === 'blocked' ? ORDER.length : rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ unit }) => unit);
}

/** Such as `+12.50 USD`; one figure for each currency. Empty when no unit has a cost. */
export function costText(units: readonly UnitPlan[]): string {
  const costs = units.flatMap(({ cost }) => cost ?? []);
  const sums = [...groupBy(costs, ({ currency }) => currency)].map(([currency, group]) => {
    const cents = Math.round(group.reduce((sum, cost) => sum + cost.monthlyDifference, 0) * 100);
    const amount = `${figure(Math.floor(Math.abs(cents) / 100))}.${String(Math.abs(cents) % 100).padStart(2, '0')}`;
    return `${cents < 0 ? '−' : '+'}${amount} ${/^[A-Z]{3}$/.test(currency) ? currency : '¤'}`;
  });
  return sums.slice(0, 5).join(', ');
}

function planCell(unit: UnitPlan): string {
  const counts = planCounts([unit])
    .split(', ')
    .map((count) => (/destroy|replace/.test(count) ? `**${count}**` : count).replaceAll(' ', '\u00a0'))
    .join('<br>');
  const cells: Record<PlanResult, string> = {
    failed: '❌\u00a0**failed**',
    blocked: 'blocked',
    changes: counts || 'changes',
    preview: counts ? `*preview*<br>${counts}` : '*preview*',
    deferred: 'deferred',
    'no-changes': 'no changes',
    skipped: 'skipped',
  };
  return cells[unit.result];
}

/** Among many units, those that read the same share a row, so that the odd one out shows. */
export function unitsTable(units: readonly UnitPlan[]): Section[] {
  if (units.length === 0) return [];
  const priced = units.some(({ cost }) => cost);
  const titles = ['Unit', 'Plan', ...(priced ? ['Monthly cost'] : []), 'Why'];
  const rows = units.map((unit) => {
    const cost = unit.cost?.monthlyDifference ? costText([unit]).replace(' ', '\u00a0') : '';
    return { unit, cells: [planCell(unit), ...(priced ? [cost] : []), reasonsCell(unit.reasons)] };
  });
  const each = tableListing(
    titles,
    rows,
    ({ unit, cells }) => tableRow([code(unitLabel(unit)), ...cells]),
    Infinity,
  );
  const groups = [...groupBy(rows, ({ unit, cells }) => [unit.environment, ...cells].join('|')).values()];
  const merged = tableListing(titles, groups, ([{ unit, cells }, ...others]) =>
    tableRow([
      code(unitLabel(unit)) + (others.length > 0 ? `<br>and ${figure(others.length)} more alike` : ''),
      ...cells,
    ]),
  );
  if (units.length <= 18) return [titled('Units', 0.35, each)];
  const all = framed((table) => folded(`All ${counted(units.length, 'unit')}`, table), each);
  return [
    titled('Units', 0.35, merged),
    ...(groups.length < units.length ? [{ share: 0, render: all }] : []),
  ];
}

const SKIPPED = 'A dependent is skipped when no output that it reads changes.';

export function quietUnits(units: readonly UnitPlan[]): Section | false {
  const row = (unit: UnitPlan) =>
    tableRow([code(unitLabel(unit)), planCell(unit), reasonsCell(unit.reasons)]);
  const skipped = units.some(({ result, message }) => result === 'skipped' && !message)
    ? `\n\n${SKIPPED}`
    : '';
  const frame = (rows: string) =>
    folded(`${counted(units.length, 'unit')} with nothing to do`, rows + skipped);
  return (
    units.length > 0 && {
      share: 0.03,
      render: framed(frame, tableListing(['Unit', 'Plan', 'Why'], units, row)),
    }
  );
}

/** One edit to a module gives hundreds of units the same diff, which is then shown once. */
export function diffsSection(units: readonly UnitPlan[]): Section | false {
  const changed = units.filter(
    ({ changes, outputs, drift }) => changes.length + outputs.length + drift.length > 0,
  );
  const groups = groupBy(changed, ({ result, changes, outputs, drift }) =>
    JSON.stringify([result, changes, outputs, drift]),
  );
  const blocks = [...groups.values()].map(([unit, ...others]) => {
    const who =
      htmlCode(unitLabel(unit)) + (others.length > 0 ? ` and ${figure(others.length)} more, each` : '');
    const summary = `${who}: ${planCounts([unit])}${unit.result === 'preview' ? ' (preview)' : ''}`;
    const diff = diffBlock(unit);
    if (others.length === 0) return framed((body) => folded(summary, body), diff);
    const names = listing(
      others,
      (other) => code(unitLabel(other)),
      (rows) => `Also in ${rows.join(', ')}`,
      Infinity,
    );
    const both = (room: number) => {
      const shown = diff(room - FRAME);
      return paragraphs(shown, names(room - sizeOf(shown)));
    };
    return framed((body) => folded(summary, body), both);
  });
  return blocks.length > 0 && titled('Changes', 1, evenly(blocks, 1500, 8));
}
