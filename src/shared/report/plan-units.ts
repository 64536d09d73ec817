import type { PlanResult, UnitPlan } from '../plan/plan-report.ts';
import { destroys, groupBy, planCounts } from './changes.ts';
import { diffBlock } from './diff.ts';
import { type Section, evenly, framed, listing, tableListing, titled } from './fit.ts';
import { code, folded, htmlCode, prose, tableRow } from './markdown.ts';
import { reasonsCell, unitNames } from './sections.ts';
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
  const counts = planCounts([unit]).replace(/\d[\d,]* to (destroy|replace)/g, '**$&**');
  const cells: Record<PlanResult, string> = {
    failed: '❌ **failed**',
    blocked: 'blocked',
    changes: counts || 'changes',
    preview: counts ? `preview: ${counts}` : 'preview',
    deferred: 'deferred',
    'no-changes': 'no changes',
    skipped: 'skipped',
  };
  return cells[unit.result];
}

export function unitsTable(units: readonly UnitPlan[]): Section | false {
  const priced = units.some(({ cost }) => cost);
  const row = (unit: UnitPlan) =>
    tableRow([
      code(unitLabel(unit)),
      planCell(unit),
      ...(priced ? [costText([unit])] : []),
      reasonsCell(unit.reasons),
    ]);
  const titles = ['Unit', 'Plan', ...(priced ? ['A month'] : []), 'Why'];
  return units.length > 0 && titled('Units', 0.35, tableListing(titles, units, row));
}

export function quietUnits(units: readonly UnitPlan[]): Section | false {
  const row = (unit: UnitPlan) =>
    tableRow([code(unitLabel(unit)), planCell(unit), reasonsCell(unit.reasons)]);
  const skipped = units.some(({ result }) => result === 'skipped') ? `\n\n${SKIPPED}` : '';
  const frame = (rows: string) =>
    folded(`${counted(units.length, 'unit')} with nothing to do`, rows + skipped);
  return (
    units.length > 0 && {
      share: 0.03,
      render: framed(frame, tableListing(['Unit', 'Plan', 'Why'], units, row)),
    }
  );
}

const SKIPPED = 'A skipped unit was not planned, because no output that it reads changes.';

const MEANINGS: [applies: (unit: UnitPlan) => boolean, term: string, meaning: string][] = [
  [
    ({ result }) => result === 'preview',
    'Preview',
    'Planned with placeholders for values that exist only once an upstream is applied. It is then planned again, and applied only if it stays within what is shown here.',
  ],
  [
    ({ result }) => result === 'deferred',
    'Deferred',
    'Cannot be planned until an upstream is applied. It then gets a plan and an approval of its own.',
  ],
  [({ result }) => result === 'blocked', 'Blocked', 'Not planned, because an upstream failed.'],
  [
    ({ status, removal }) => status === 'removed' && removal === 'destroy',
    'Removed',
    'Listed under `destroy` in `.terrace.yml`, so its resources will be destroyed.',
  ],
  [
    ({ status, removal }) => status === 'removed' && removal === 'forget',
    'Removed',
    'Listed under `forget` in `.terrace.yml`, so its resources stay, and nothing manages them any more.',
  ],
  [
    ({ status, removal }) => status === 'removed' && removal === undefined,
    'Removed',
    'Nothing is destroyed until its path is listed under `destroy` in `.terrace.yml`. List it under `forget` to leave its resources alone.',
  ],
];

/** Says what the less usual results mean, and passes on what single units have to say. */
export function explanations(units: readonly UnitPlan[]): Section | false {
  const meanings = MEANINGS.flatMap(([applies, term, meaning]) => {
    const matching = units.filter(applies);
    return matching.length === 0 ? [] : `- **${term}** (${unitNames(matching)}). ${meaning}`;
  });
  const speaking = units.filter(
    ({ result, message }) => message && result !== 'failed' && result !== 'blocked',
  );
  const messages = [...groupBy(speaking, ({ message }) => message ?? '')].map(
    ([message, group]) => `- ${unitNames(group)}: ${prose(message)}`,
  );
  const items = [...meanings, ...messages];
  return items.length > 0 && { share: 0.08, render: listing(items, (item) => item, undefined, 6) };
}

export function diffsSection(units: readonly UnitPlan[]): Section | false {
  const blocks = units
    .filter(({ changes, outputs, drift }) => changes.length + outputs.length + drift.length > 0)
    .map((unit) => {
      const summary = `${htmlCode(unitLabel(unit))} ${unit.result === 'preview' ? 'preview: ' : ''}${planCounts([unit])}`;
      return framed((diff) => folded(summary, diff), diffBlock(unit));
    });
  return blocks.length > 0 && titled('Changes', 1, evenly(blocks, 1500, 8));
}
