import { type UnitName, unitId } from '../detect/unit.ts';
import type { ResourceChange, UnitPlan } from '../plan/plan-report.ts';
import { changeCounts, destroys } from './changes.ts';
import { changeLine } from './diff.ts';
import { evenly, fenced, fit, framed } from './fit.ts';
import { code, paragraphs } from './markdown.ts';
import { counted, unitLabel } from './text.ts';

/** What must be kept of a plan to compare another with it. With `changes`, resources are named too. */
export type ComparedPlan = UnitName &
  Pick<UnitPlan, 'result' | 'digest' | 'edit'> &
  Partial<Pick<UnitPlan, 'changes'>>;

export interface PlanDifference extends UnitName {
  /** `unknown`: one of the two could not be planned. */
  kind: 'new' | 'gone' | 'different' | 'unknown';
  reviewed?: ComparedPlan;
  merged?: ComparedPlan;
}

/** The units whose merged plan is not the reviewed one. A unit with nothing to do equals one that is absent. */
export function planDifferences(
  reviewed: readonly ComparedPlan[],
  merged: readonly ComparedPlan[],
): PlanDifference[] {
  const active = (units: readonly ComparedPlan[]) =>
    new Map(
      units
        .filter(({ result }) => result !== 'no-changes' && result !== 'skipped')
        .map((unit) => [unitId(unit), unit]),
    );
  const [before, after] = [active(reviewed), active(merged)];
  return [...new Map([...before, ...after])].flatMap(([id, { path, environment }]) => {
    const pair = { reviewed: before.get(id), merged: after.get(id) };
    const kind = kindOf(pair.reviewed, pair.merged);
    return kind ? { path, environment, kind, ...pair } : [];
  });
}

/** Hidden values cannot be compared, so the code that is still to be applied must be the reviewed change. */
export function isSamePlan(reviewed: ComparedPlan, merged: ComparedPlan): boolean {
  const isSameEdit = merged.edit === undefined || merged.edit === reviewed.edit;
  return merged.digest !== undefined && merged.digest === reviewed.digest && isSameEdit;
}

function kindOf(reviewed?: ComparedPlan, merged?: ComparedPlan): PlanDifference['kind'] | undefined {
  if (!reviewed) return 'new';
  if (!merged) return 'gone';
  if (reviewed.digest === undefined || merged.digest === undefined) return 'unknown';
  return isSamePlan(reviewed, merged) ? undefined : 'different';
}

const KINDS: Record<PlanDifference['kind'], string> = {
  new: 'had no changes in the pull request',
  different: 'has other changes than in the pull request',
  unknown: 'cannot be compared, because one of the two plans was not made',
  gone: 'has no changes any more',
};

function resourceLines({ kind, reviewed, merged }: PlanDifference): string[] {
  if (kind === 'gone' || (reviewed && !reviewed.changes)) return (merged?.changes ?? []).map(changeLine);
  const keyOf = ({ action, address }: ResourceChange) => `${action} ${address}`;
  const earlier = new Map((reviewed?.changes ?? []).map((change) => [keyOf(change), change]));
  const now = (merged?.changes ?? []).toSorted((a, b) => Number(destroys(b)) - Number(destroys(a)));
  const lines = now.flatMap((change) => {
    const old = earlier.get(keyOf(change));
    earlier.delete(keyOf(change));
    if (!old) return `${changeLine(change)}  # not in the pull request`;
    const same = JSON.stringify(old.attributes) === JSON.stringify(change.attributes);
    return same ? [] : `${changeLine(change)}  # with other values`;
  });
  const dropped = [...earlier.values()].map((change) => `# no longer: ${changeLine(change).slice(2)}`);
  const hidden = kind === 'different' && lines.length + dropped.length === 0;
  return hidden
    ? ['# The difference is in an output, or in a hidden value or its code.']
    : [...lines, ...dropped];
}

export interface PlanDifferenceInput {
  pullRequest: number;
  /** The same environments' units in the pull request's last plan. Undefined when that cannot be found. */
  reviewed: readonly ComparedPlan[] | undefined;
  merged: readonly ComparedPlan[];
}

/** For the approver: what this plan does that the reviewers of the pull request did not see. */
export function renderPlanDifference(
  { pullRequest, reviewed, merged }: PlanDifferenceInput,
  limit: number,
): string {
  if (!reviewed) return `### ⚠️ No plan of #${pullRequest} was found to compare with\n`;
  const order = Object.keys(KINDS);
  const differences = planDifferences(reviewed, merged).sort(
    (a, b) => order.indexOf(a.kind) - order.indexOf(b.kind),
  );
  if (differences.length === 0) return `### ✅ This is the plan that #${pullRequest} showed\n`;
  const blocks = differences.map((difference) => {
    const sentence = `${code(unitLabel(difference))} ${KINDS[difference.kind]}.`;
    const lines = resourceLines(difference);
    return lines.length === 0
      ? () => sentence
      : framed((diff) => paragraphs(sentence, diff), fenced('diff', lines));
  });
  const destroyed = changeCounts(
    differences.flatMap((difference) => difference.merged?.changes?.filter(destroys) ?? []),
  );
  const heading = `### ⚠️ This plan differs from that of #${pullRequest} in ${counted(differences.length, 'unit')}`;
  return fit(
    paragraphs(heading, destroyed && `Among them: **${destroyed}**.`),
    [{ share: 1, render: evenly(blocks, 800, 8) }],
    limit,
  );
}
