import type { ChangeAction, PlanDescription, ResourceChange } from '../plan/plan-report.ts';
import { counted, figure } from './text.ts';

const WORDS: Record<ChangeAction, { planned: string; done: string }> = {
  delete: { planned: 'to destroy', done: 'destroyed' },
  replace: { planned: 'to replace', done: 'replaced' },
  create: { planned: 'to add', done: 'added' },
  update: { planned: 'to change', done: 'changed' },
  import: { planned: 'to import', done: 'imported' },
  move: { planned: 'to move', done: 'moved' },
  forget: { planned: 'to forget', done: 'forgotten' },
};

export function destroys({ action }: Pick<ResourceChange, 'action'>): boolean {
  return action === 'delete' || action === 'replace';
}

/** Such as `1 to destroy, 2 to add`, the gravest first. Empty for no changes. */
export function changeCounts(
  changes: readonly Pick<ResourceChange, 'action'>[],
  tense: 'planned' | 'done' = 'planned',
): string {
  const counts = new Map<string, number>();
  for (const { action } of changes) counts.set(action, (counts.get(action) ?? 0) + 1);
  return Object.entries(WORDS)
    .filter(([action]) => counts.has(action))
    .map(([action, words]) => `${figure(counts.get(action) ?? 0)} ${words[tense]}`)
    .join(', ');
}

/** As `changeCounts`, but it also has words for plans that touch no resource. */
export function planCounts(plans: readonly PlanDescription[]): string {
  const accepted = plans.reduce((sum, { drift }) => sum + drift.length, 0);
  const outputs = plans.reduce((sum, plan) => sum + plan.outputs.length, 0);
  return (
    changeCounts(plans.flatMap(({ changes }) => changes)) ||
    (accepted > 0 ? `${counted(accepted, 'outside change')} to accept` : '') ||
    (outputs > 0 ? `${counted(outputs, 'output')} to change` : '')
  );
}

/** Such as `2 failed, 1 blocked`, in the order of `words`. */
export function resultCounts<Result extends string>(
  units: readonly { result: Result }[],
  words: Partial<Record<Result, string>>,
): string {
  return Object.entries<string | undefined>(words)
    .map(([result, word]) => ({ word, count: units.filter((unit) => unit.result === result).length }))
    .flatMap(({ word, count }) => (word && count > 0 ? `${figure(count)} ${word}` : []))
    .join(', ');
}
