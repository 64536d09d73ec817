import type { UnitName } from '../detect/unit.ts';
import { type DriftResult, type UnitDrift, driftVerdict } from '../drift/drift-report.ts';
import { planCounts, resultCounts } from './changes.ts';
import { diffBlock } from './diff.ts';
import { type Render, evenly, fit, framed, tableListing, titled } from './fit.ts';
import { code, folded, htmlCode, link, paragraphs, tableRow } from './markdown.ts';
import {
  type RunDetails,
  footer,
  jobFailuresSection,
  notesSection,
  unitFailuresSection,
} from './sections.ts';
import { counted, figure, unitLabel } from './text.ts';

export const DRIFT_RESULTS: Record<DriftResult, string> = {
  drifted: 'drifted',
  unapplied: 'unapplied',
  failed: 'failed',
  clean: 'clean',
};

type IssueOf = (unit: UnitName) => { number: number; url: string } | undefined;

function findings({ drift, ...unit }: UnitDrift): string {
  const [first, ...others] = drift;
  if (!first) return planCounts([{ ...unit, drift }]);
  return code(first.address) + (others.length > 0 ? ` and ${figure(others.length)} more` : '');
}

export function driftTable(units: readonly UnitDrift[], issueOf?: IssueOf): Render {
  const order = Object.keys(DRIFT_RESULTS);
  const sorted = units.toSorted((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
  const row = (unit: UnitDrift) => {
    const issue = issueOf?.(unit);
    const issueCell = issueOf ? [issue ? link(`#${issue.number}`, issue.url) : ''] : [];
    return tableRow([code(unitLabel(unit)), unit.result, findings(unit), ...issueCell]);
  };
  return tableListing(['Unit', 'Result', 'Findings', ...(issueOf ? ['Issue'] : [])], sorted, row);
}

export interface DriftInput extends RunDetails {
  units: readonly UnitDrift[];
  issueOf?: IssueOf;
}

/** A drift job's summary. */
export function renderDrift(input: DriftInput, limit: number): string {
  const { units, failures = [] } = input;
  const found = units.filter(({ result }) => result !== 'clean');
  const titles = {
    failed: '❌ The drift check failed',
    found: `⚠️ ${counted(found.length, 'unit differs', 'units differ')} from the code`,
    clean: units.length > 0 ? '✅ No drift' : 'No unit was checked for drift',
  };
  const diffs = found
    .filter(({ drift, changes, outputs }) => drift.length + changes.length + outputs.length > 0)
    .map((unit) =>
      framed((diff) => folded(`${htmlCode(unitLabel(unit))}: ${unit.result}`, diff), diffBlock(unit)),
    );
  return fit(
    paragraphs(
      `## ${titles[failures.length > 0 ? 'failed' : driftVerdict(units)]}`,
      units.length > 0 && `**${counted(units.length, 'unit')}:** ${resultCounts(units, DRIFT_RESULTS)}.`,
    ),
    [
      notesSection(input),
      jobFailuresSection(input),
      unitFailuresSection(units.filter(({ result }) => result === 'failed')),
      found.length > 0 && titled('Units', 0.35, driftTable(found, input.issueOf)),
      diffs.length > 0 && titled('Changes', 1, evenly(diffs, 1500, 8)),
      footer(input),
    ],
    limit,
  );
}
