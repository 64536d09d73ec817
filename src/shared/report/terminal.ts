import { styleText } from 'node:util';
import type { ApplyReport } from '../apply/apply-report.ts';
import type { CheckReport, Finding } from '../checks/finding.ts';
import type { Problem, UnitSummary } from '../detect/detection.ts';
import type { UnitName } from '../detect/unit.ts';
import type { DriftReport } from '../drift/drift-report.ts';
import type { PlanReport } from '../plan/plan-report.ts';
import { APPLY_RESULTS, applyOutcome } from './apply.ts';
import { changeCounts, destroys, planCounts, resultCounts } from './changes.ts';
import { checksRun, checksVerdict } from './checks.ts';
import { affectedCount, statusCounts } from './detection.ts';
import { changeLine, diffLines } from './diff.ts';
import { DRIFT_RESULTS } from './drift.ts';
import { hidingAdvice } from './explanations.ts';
import { PLAN_RESULTS, costText } from './plan-units.ts';
import { errorsFirst, findingCounts, findingPlace } from './sections.ts';
import { counted, inert, linesOf, unitLabel } from './text.ts';

// The verdict comes last, where a terminal leaves the eye. No line starts with foreign text, because a
// runner takes one that starts with `::` for a command.

export interface Style {
  color: boolean;
}

type Color = 'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold';
/** Pieces of one line. */
type Line = [text: string, color?: Color][];

const COLORS: Partial<Record<string, Color>> = {
  '+': 'green',
  '-': 'red',
  '!': 'yellow',
  '#': 'dim',
  added: 'green',
  applied: 'green',
  removed: 'red',
  failed: 'red',
  cancelled: 'red',
  error: 'red',
  changed: 'yellow',
  changes: 'yellow',
  drifted: 'yellow',
  warning: 'yellow',
  problem: 'yellow',
  'no-changes': 'dim',
  skipped: 'dim',
};

const INDENT = ' '.repeat(4);

function print(lines: Line[], style: Style): string {
  const piece = ([text, color]: Line[number]) =>
    color && style.color ? styleText(color, inert(text), { validateStream: false }) : inert(text);
  return lines.map((line) => `${line.map(piece).join('')}\n`).join('');
}

function row(word: string, name: string, detail = ''): Line {
  return [[word.padEnd(11), COLORS[word] ?? 'cyan'], [name, 'bold'], [detail && `  ${detail}`]];
}

const unitRow = (word: string, unit: UnitName, detail?: string) => row(word, unitLabel(unit), detail);

const noteLine = (note: string): Line => [['note'.padEnd(11), 'dim'], [note]];

function quoted(text: string | undefined): Line[] {
  return text ? linesOf(text).map((line) => [[`${INDENT}│ `, 'dim'], [line]]) : [];
}

const diff = (lines: string[]) => lines.map((line): Line => [[INDENT + line, COLORS[line.charAt(0)]]]);

function findingLines(findings: readonly Finding[]): Line[] {
  return errorsFirst(findings).flatMap((finding) => [
    row(finding.severity, findingPlace(finding), `(${finding.check})`),
    ...quoted(finding.message),
  ]);
}

function withVerdict(lines: Line[], sentences: (string | false)[], style: Style): string {
  const verdict: Line = [[sentences.filter(Boolean).join(' '), 'bold']];
  return print([...lines, ...(lines.length > 0 ? [[]] : []), verdict], style);
}

export function detectionText(
  units: readonly UnitSummary[],
  problems: readonly Problem[],
  style: Style,
): string {
  const lines = [
    ...units.flatMap((unit) => [unitRow(unit.status, unit), ...unit.reasons.flatMap(quoted)]),
    ...problems.flatMap(({ path, message }) => [row('problem', path), ...quoted(message)]),
  ];
  const verdict = `${affectedCount(units)}${units.length > 0 ? `: ${statusCounts(units)}` : ''}.`;
  return withVerdict(
    lines,
    [verdict, problems.length > 0 && `${counted(problems.length, 'problem')}.`],
    style,
  );
}

export function planText({ units }: Pick<PlanReport, 'units'>, style: Style): string {
  const findings = units.flatMap((unit) => unit.findings);
  const destroyed = units.flatMap((unit) =>
    unit.changes.filter(destroys).map((change) => `${changeLine(change)}  # ${unitLabel(unit)}`),
  );
  const advice = hidingAdvice(units);
  const lines: Line[] = [
    ...units.flatMap((unit) => [
      unitRow(unit.result, unit, planCounts([unit])),
      ...quoted(unit.message),
      ...diff(diffLines(unit)),
    ]),
    ...findingLines(findings),
    ...(advice ? [noteLine(advice)] : []),
    ...(destroyed.length > 0 ? ([[], [['Destroys and replacements', 'bold']]] satisfies Line[]) : []),
    ...diff(destroyed),
  ];
  const [counts, cost] = [planCounts(units), costText(units)];
  const sentences = [
    units.length === 0
      ? 'No unit is affected.'
      : `${counted(units.length, 'unit')}: ${resultCounts(units, PLAN_RESULTS)}.`,
    counts && `Plan: ${counts}.`,
    findings.length > 0 && `Checks: ${findingCounts(findings)}.`,
    cost && `Cost: ${cost} a month.`,
  ];
  return withVerdict(lines, sentences, style);
}

export function applyText({ units }: Pick<ApplyReport, 'units'>, style: Style): string {
  const lines = units.flatMap((unit) => [
    unitRow(unit.result, unit, applyOutcome(unit)),
    ...quoted(unit.message),
  ]);
  const counts = changeCounts(
    units.flatMap(({ result, changes }) => (result === 'applied' ? changes : [])),
    'done',
  );
  const sentences = [
    units.length === 0
      ? 'Nothing to apply.'
      : `${counted(units.length, 'unit')}: ${resultCounts(units, APPLY_RESULTS)}.`,
    counts && `Resources: ${counts}.`,
    units.some(({ result }) => result === 'next-round') && 'Plan again to go on.',
  ];
  return withVerdict(lines, sentences, style);
}

export function driftText({ units }: Pick<DriftReport, 'units'>, style: Style): string {
  const lines = units
    .filter(({ result }) => result !== 'clean')
    .flatMap((unit) => [unitRow(unit.result, unit), ...quoted(unit.message), ...diff(diffLines(unit))]);
  const counts = resultCounts(units, DRIFT_RESULTS);
  return withVerdict(
    lines,
    [units.length === 0 ? 'No unit to check.' : `${counted(units.length, 'unit')}: ${counts}.`],
    style,
  );
}

export function checkText(report: CheckReport, style: Style): string {
  const counts = findingCounts(report.findings);
  const verdict = `${checksVerdict(report)}${counts && `: ${counts}`}.`;
  return withVerdict(
    [...findingLines(report.findings), ...(report.notes ?? []).map(noteLine)],
    [verdict, checksRun(report)],
    style,
  );
}
