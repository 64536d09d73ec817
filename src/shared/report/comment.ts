import { type CheckReport, type Finding, hasError } from '../checks/finding.ts';
import type { Problem, UnitSummary } from '../detect/detection.ts';
import { type PlanReport, type UnitPlan, planVerdict } from '../plan/plan-report.ts';
import { changeCounts, destroys, planCounts, resultCounts } from './changes.ts';
import { destroysSection } from './destroys.ts';
import { affectedCount, selectionTable, statusCounts } from './detection.ts';
import { explanations, hidingAdvice } from './explanations.ts';
import { fit, titled } from './fit.ts';
import { code, paragraphs, prose } from './markdown.ts';
import { type GraphUnit, graphSection } from './mermaid.ts';
import {
  PLAN_RESULTS,
  byAttention,
  costText,
  diffsSection,
  isQuiet,
  quietUnits,
  unitsTable,
} from './plan-units.ts';
import {
  type RunDetails,
  findingCounts,
  findingsSection,
  footer,
  jobFailuresSection,
  notesSection,
  problemsSection,
  unitFailuresSection,
} from './sections.ts';
import { clip, counted, figure } from './text.ts';

export interface CommentInput extends RunDetails {
  units: readonly UnitPlan[];
  /** Selected units that have no plan: all of them for a fork, or those of a job that failed. `notes` says why. */
  unplanned?: readonly UnitSummary[];
  checks?: CheckReport;
  problems?: readonly Problem[];
  /** An earlier commit of the pull request had something to report. */
  hadChanges?: boolean;
  /** Named in the heading, when the report covers only this one. */
  environment?: string;
  mode?: PlanReport['mode'];
}

function title(
  { units, unplanned = [], failures = [], hadChanges }: CommentInput,
  findings: Finding[],
): string {
  if (units.some(({ result }) => result === 'failed' || result === 'blocked')) return '❌ The plan failed';
  if (failures.length > 0) return '❌ The plan is incomplete';
  if (hasError(findings)) return '❌ Checks failed';
  if (unplanned.length > 0) return `🔍 ${affectedCount(unplanned)}, but not planned`;
  if (planVerdict(units) === 'no-changes') return hadChanges ? '✅ No changes any more' : '✅ No changes';
  const sign = units.some(({ changes }) => changes.some(destroys)) ? '⚠️' : '📋';
  return `${sign} ${planCounts(units) || 'Changes that cannot be shown yet'}`;
}

/** Holds every count of destroys and failures, since it is the one part that is never cut. */
function verdict(input: CommentInput, findings: Finding[]): string {
  const { units, unplanned = [], failures = [], environment, checks } = input;
  const heading = title(input, findings);
  const counts = changeCounts(units.flatMap(({ changes }) => changes));
  const cost = costText(units);
  const sentences = [
    units.length > 0 && `**${counted(units.length, 'unit')}:** ${resultCounts(units, PLAN_RESULTS)}.`,
    unplanned.length > 0 && `**${figure(unplanned.length)} not planned:** ${statusCounts(unplanned)}.`,
    units.length + unplanned.length + failures.length === 0 && 'No unit is affected.',
    !heading.includes(counts) && `**Resources:** ${counts}.`,
    failures.length > 0 && `**Jobs:** ${figure(failures.length)} did not finish.`,
    findings.length > 0 && `**Checks:** ${findingCounts(findings)}.`,
    findings.length === 0 && checks !== undefined && checks.ran.length > 0 && '**Checks:** passed.',
    cost && `**Cost:** ${cost} a month.`,
    heading.endsWith('any more') && 'What an earlier commit would have changed is gone.',
  ];
  const where = environment === undefined ? '' : ` in ${code(clip(environment, 30))}`;
  return paragraphs(`## ${heading}${where}`, sentences.filter(Boolean).join('<br>'));
}

function markOf({ result, changes }: UnitPlan): GraphUnit['mark'] {
  if (result !== 'changes' || !changes.some(destroys)) return result;
  return changes.some(({ action }) => action === 'delete') ? 'destroys' : 'replaces';
}

const REFRESH_ONLY = 'This plan is refresh-only: it records reality in the state, and changes no resource.';

/** The pull request comment, and a plan job's summary. `limit` is in bytes, and at least 1,000. */
export function renderComment(input: CommentInput, limit: number): string {
  const { unplanned = [], checks } = input;
  const units = byAttention(input.units);
  const findings = [...units.flatMap((unit) => unit.findings), ...(checks?.findings ?? [])];
  const graph = [
    ...input.units.map((unit) => ({ ...unit, mark: markOf(unit) })),
    ...unplanned.map((unit) => ({ ...unit, mark: unit.status })),
  ];
  return fit(
    verdict(input, findings),
    [
      input.mode === 'refresh-only' && prose(REFRESH_ONLY),
      notesSection(input, checks),
      destroysSection(units, 'planned'),
      jobFailuresSection(input),
      unitFailuresSection(units.filter(({ result }) => result === 'failed')),
      findingsSection(findings),
      problemsSection(input.problems),
      ...unitsTable(units.filter((unit) => !isQuiet(unit))),
      ...explanations(units),
      unplanned.length > 0 && titled('Not planned', 0.3, selectionTable(unplanned)),
      quietUnits(units.filter(isQuiet)),
      graphSection(graph),
      diffsSection(units),
      notesSection({ notes: [hidingAdvice(units)].filter(Boolean) }),
      footer(input),
    ],
    limit,
  );
}
