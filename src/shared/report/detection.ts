import type { Problem, UnitStatus, UnitSummary } from '../detect/detection.ts';
import { resultCounts } from './changes.ts';
import { type Render, fit, tableListing } from './fit.ts';
import { code, paragraphs, tableRow } from './markdown.ts';
import { graphSection } from './mermaid.ts';
import { type RunDetails, footer, notesSection, problemsSection, reasonsCell } from './sections.ts';
import { counted, unitLabel } from './text.ts';

const STATUSES: Record<UnitStatus, string> = {
  removed: 'removed',
  added: 'added',
  changed: 'changed',
  dependent: 'dependent',
};
const ORDER = Object.keys(STATUSES);

export interface DetectionInput extends RunDetails {
  units: readonly UnitSummary[];
  problems?: readonly Problem[];
  /** The commit that was compared with. */
  base?: string;
}

export function statusCounts(units: readonly UnitSummary[]): string {
  return resultCounts(
    units.map(({ status }) => ({ result: status })),
    STATUSES,
  );
}

export function affectedCount(units: readonly UnitSummary[]): string {
  return units.length === 0
    ? 'No unit is affected'
    : `${counted(units.length, 'unit is', 'units are')} affected`;
}

export function selectionTable(units: readonly UnitSummary[]): Render {
  const sorted = units.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  const row = (unit: UnitSummary) =>
    tableRow([
      code(unitLabel(unit)),
      unit.status === 'removed' ? '**removed**' : unit.status,
      reasonsCell(unit.reasons),
    ]);
  return tableListing(['Unit', 'Status', 'Why'], sorted, row);
}

/** Which units were chosen, and why. */
export function renderDetection(input: DetectionInput, limit: number): string {
  const { units, base } = input;
  const since = base === undefined ? '' : ` since ${code(base.slice(0, 7))}`;
  return fit(
    paragraphs(`## ${affectedCount(units)}`, units.length > 0 && `${statusCounts(units)}${since}.`),
    [
      notesSection(input),
      problemsSection(input.problems),
      units.length > 0 && { share: 0.7, render: selectionTable(units) },
      graphSection(units.map((unit) => ({ ...unit, mark: unit.status }))),
      footer(input),
    ],
    limit,
  );
}
