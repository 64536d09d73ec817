import { type ApplyResult, type ApplyVerdict, type UnitApply, applyVerdict } from '../apply/apply-report.ts';
import { changeCounts, resultCounts } from './changes.ts';
import { destroysSection } from './destroys.ts';
import { diffBlock } from './diff.ts';
import { evenly, fit, framed, tableListing, titled } from './fit.ts';
import { code, folded, htmlCode, paragraphs, prose, tableRow } from './markdown.ts';
import {
  type RunDetails,
  footer,
  jobFailuresSection,
  notesSection,
  unitFailuresSection,
} from './sections.ts';
import { clip, counted, unitLabel } from './text.ts';

export interface ApplyInput extends RunDetails {
  units: readonly UnitApply[];
  /** Named in the heading. */
  environment?: string;
  /** For when the units do not tell, as when the apply was refused before it began. */
  verdict?: ApplyVerdict;
}

export const APPLY_RESULTS: Record<ApplyResult, string> = {
  failed: 'failed',
  cancelled: 'cancelled',
  blocked: 'blocked',
  'next-round': 'left for the next round',
  applied: 'applied',
  'no-changes': 'with no changes',
};

/** What is true of the unit's resources now. */
export function applyOutcome({ result, changes, replanned }: UnitApply): string {
  const partly =
    changes.length > 0 ? `may be partly applied (${changeCounts(changes)})` : 'nothing was applied';
  const outcomes: Record<ApplyResult, string> = {
    applied:
      (changeCounts(changes, 'done') || 'state updated') +
      (replanned ? '; planned again on real values' : ''),
    'no-changes': 'nothing to do',
    'next-round': 'needs a new plan and a new approval',
    blocked: 'an upstream was not applied',
    failed: partly,
    cancelled: partly,
  };
  return outcomes[result];
}

function title({
  units,
  failures = [],
  verdict = failures.length > 0 ? 'failed' : applyVerdict(units),
}: ApplyInput): string {
  const some = units.some(({ result }) => result === 'applied');
  if (verdict === 'failed') return some ? '❌ The apply failed part of the way' : '❌ The apply failed';
  if (verdict === 'next-round') return some ? '⏳ Partly applied' : '⏳ Not applied yet';
  return some ? '✅ Applied' : '✅ Nothing to apply';
}

/** What was and was not applied: for the job's summary and for the merged pull request. */
export function renderApply(input: ApplyInput, limit: number): string {
  const { units, environment } = input;
  const order = Object.keys(APPLY_RESULTS);
  const applied = units.filter(({ result }) => result === 'applied');
  const undone = units
    .filter(({ result }) => result !== 'applied' && result !== 'no-changes')
    .sort((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
  const counts = changeCounts(
    applied.flatMap(({ changes }) => changes),
    'done',
  );
  const row = (unit: UnitApply) => {
    const why = unit.result !== 'failed' && unit.message ? `<br>${prose(unit.message)}` : '';
    return tableRow([code(unitLabel(unit)), unit.result.replace('-', ' '), applyOutcome(unit) + why]);
  };
  const diffs = applied.map((unit) => {
    const summary = `${htmlCode(unitLabel(unit))} ${applyOutcome(unit)}`;
    if (unit.changes.length === 0) return () => `<p>${summary}</p>`;
    return framed((diff) => folded(summary, diff), diffBlock({ changes: unit.changes }));
  });
  const sentences = [
    units.length > 0 && `**${counted(units.length, 'unit')}:** ${resultCounts(units, APPLY_RESULTS)}.`,
    counts && `**Resources:** ${counts}.`,
  ];
  return fit(
    paragraphs(
      `## ${title(input)}${environment === undefined ? '' : ` in ${code(clip(environment, 30))}`}`,
      sentences.filter(Boolean).join('<br>'),
    ),
    [
      notesSection(input),
      jobFailuresSection(input),
      unitFailuresSection(units.filter(({ result }) => result === 'failed')),
      undone.length > 0 &&
        titled('Not applied', 0.25, tableListing(['Unit', 'Result', 'State'], undone, row)),
      destroysSection(applied, 'done'),
      applied.length > 0 && titled('Applied', 1, evenly(diffs, 1500, 12)),
      footer(input),
    ],
    limit,
  );
}
