import { firstFew } from '../first-few.ts';
import { groupBy } from '../group-by.ts';
import type { UnitPlan } from '../plan/plan-report.ts';
import { type Section, listing } from './fit.ts';
import { messageItem, unitNames } from './sections.ts';
import { clip } from './text.ts';

const MEANINGS = {
  Preview:
    'A preview is planned again once its upstream is applied, and applied only if it stays within what is shown here.',
  Deferred: 'A deferred unit gets a plan and an approval of its own once its upstream is applied.',
};

function termOf({ result, status }: UnitPlan): string {
  if (status === 'removed') return 'Removed';
  return result === 'preview' ? 'Preview' : result === 'deferred' ? 'Deferred' : '';
}

/** A failure has a section of its own, which also accounts for what it blocks. */
function remarkOf({ result, removal, message }: UnitPlan): string {
  if (result === 'failed') return '';
  if (result === 'blocked') return 'Not planned, because an upstream failed.';
  const destroyed = removal === 'destroy' && result === 'changes';
  return (
    message ??
    (destroyed ? 'Listed under `destroy` in .terrace.yml, so its resources will be destroyed.' : '')
  );
}

/** Passes on what single units have to say, and tells what becomes of those that have no final plan. */
export function explanations(units: readonly UnitPlan[]): (Section | string)[] {
  const groups = groupBy(units.filter(remarkOf), (unit) => `${termOf(unit)} ${remarkOf(unit)}`);
  const item = (group: [UnitPlan, ...UnitPlan[]]) => {
    const term = termOf(group[0]);
    return messageItem(`${term && `**${term}** `}${unitNames(group)}`, remarkOf(group[0]));
  };
  const terms = new Set(units.map(termOf));
  const meanings = Object.entries(MEANINGS).flatMap(([term, meaning]) => (terms.has(term) ? meaning : []));
  return [{ share: 0.08, render: listing([...groups.values()], item, undefined, 6) }, meanings.join(' ')];
}

/** How to see values that are hidden only for want of a declaration. Backticks mark code. Empty when there are none. */
export function hidingAdvice(units: readonly UnitPlan[]): string {
  const lists = (['variables', 'commands'] as const).flatMap((kind) => {
    const names = new Set(units.flatMap(({ undeclared }) => undeclared?.[kind] ?? []));
    const quoted = [...names].sort().map((name) => `\`${clip(name, 60)}\``);
    return names.size > 0 ? `${firstFew(quoted, 5)} under \`public_${kind}\`` : [];
  });
  if (lists.length === 0) return '';
  return `Values from variables and commands are hidden. If these give no secret, list them in .terrace.yml: ${lists.join('; ')}.`;
}
