import type { PlanReport, UnitPlan } from '../plan/plan-report.ts';
import { renderComment } from '../report/comment.ts';
import { sizeOf, SUMMARY_LIMIT } from '../report/fit.ts';
import { paragraphs, prose } from '../report/markdown.ts';
import { renderPlanDifference } from '../report/plan-difference.ts';
import { attributePlans, type MergedPull } from './merged-pulls.ts';
import type { WorkflowRun } from './workflow-run.ts';

/** What the gate decided for one environment. */
export interface GateEntry {
  environment: string;
  reason: string;
  failed?: boolean;
  /** Absent when there is no plan worth showing. */
  units?: UnitPlan[];
  mode?: PlanReport['mode'];
  pulls?: MergedPull[];
}

const SMALLEST = 1000;

/** What the approver reads: each environment's plan, and how it differs from what was reviewed. */
export function renderGate(
  run: WorkflowRun,
  entries: readonly GateEntry[],
  notes: readonly string[],
): string {
  const planned = entries.filter(({ units }) => units?.length);
  const sentences = [...notes, ...entries.filter(({ units }) => !units?.length).map(({ reason }) => reason)];
  const preface =
    paragraphs(...sentences.map(prose)) || (planned.length === 0 && 'There is nothing to apply.');
  let left = SUMMARY_LIMIT - sizeOf(preface || '') - SMALLEST;
  const sections = planned.map(({ environment, reason, units = [], mode, pulls = [] }, index) => {
    const room = left / (planned.length - index);
    const compared = comparisons(pulls, units).slice(0, Math.floor(room / 3 / SMALLEST));
    const differences = paragraphs(
      ...compared.map((it) => renderPlanDifference(it, room / 3 / compared.length)),
    );
    const input = { commit: run.commit, runUrl: run.url, notes: [reason], units, mode, environment };
    const section = paragraphs(renderComment(input, room - sizeOf(differences) - 4), differences);
    left -= sizeOf(section) + 2;
    return section;
  });
  return `${paragraphs(preface, ...sections)}\n`;
}

/** A unit that no pull request lists is compared with the newest, where it shows as new. */
function comparisons(pulls: readonly MergedPull[], units: readonly UnitPlan[]) {
  const { shown, unshown } = attributePlans(pulls, units);
  if (shown.length === 0)
    return pulls.map(({ number, plan }) => ({ pullRequest: number, reviewed: plan && [], merged: units }));
  return shown.map(({ pull, pairs }, index) => ({
    pullRequest: pull.number,
    reviewed: pairs.map(({ reviewed }) => reviewed),
    merged: [...pairs.map(({ merged }) => merged), ...(index === 0 ? unshown : [])],
  }));
}
