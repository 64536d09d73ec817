import type { Finding } from '../checks/finding.ts';
import type { Problem } from '../detect/detection.ts';
import type { UnitName } from '../detect/unit.ts';
import { groupBy } from '../group-by.ts';
import { type Render, type Section, evenly, fenced, framed, listing, titled } from './fit.ts';
import { code, link, paragraphs, prose } from './markdown.ts';
import { clip, counted, figure, linesOf, unitLabel } from './text.ts';

// The parts that several documents share.

/** What any report says about the run that made it. */
export interface RunDetails {
  commit: string;
  runUrl?: string;
  /** Plain sentences, shown under the verdict. Backticks mark code. */
  notes?: readonly string[];
  /** A sentence for each job that failed, was cancelled or lost its output. One is enough to fail the verdict. */
  failures?: readonly string[];
}

export function footer({ commit, runUrl }: RunDetails): string {
  const run = runUrl === undefined ? '' : ` · ${link('Run and logs', runUrl)}`;
  return `<sub>Terrace · commit ${code(commit.slice(0, 7))}${run}</sub>`;
}

export function notesSection(...sources: ({ notes?: readonly string[] } | undefined)[]): Section | false {
  const notes = sources.flatMap((source) => source?.notes ?? []);
  return notes.length > 0 && { share: 0.05, render: listing(notes, prose, (rows) => rows.join('\n\n')) };
}

export function jobFailuresSection({ failures = [] }: RunDetails): Section | false {
  const list = listing(failures, (failure) => `- ${prose(failure)}`);
  return failures.length > 0 && titled('❌ What went wrong', 0.05, list);
}

/** The first few units by name, and a count of the rest. */
export function unitNames(units: readonly UnitName[]): string {
  const names = units.slice(0, 3).map((unit) => code(unitLabel(unit)));
  return names.join(', ') + (units.length > 3 ? ` and ${figure(units.length - 3)} more` : '');
}

export function messageBlock(message: string | undefined): Render {
  return fenced(
    'text',
    linesOf(message ?? 'It gave no message.').map((line) => clip(line, 300)),
  );
}

/** Units that fail in the same words share one block: an expired credential fails hundreds. */
export function unitFailuresSection(units: readonly (UnitName & { message?: string })[]): Section | false {
  const blocks = [...groupBy(units, ({ message }) => message ?? '').values()].map((group) =>
    framed((message) => paragraphs(unitNames(group), message), messageBlock(group[0].message)),
  );
  return (
    units.length > 0 && titled(`❌ ${counted(units.length, 'unit')} failed`, 0.25, evenly(blocks, 800, 3))
  );
}

export function findingCounts(findings: readonly Finding[]): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.length - errors;
  return [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')]
    .filter(Boolean)
    .join(', ');
}

export function errorsFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
}

export function findingPlace({ path, line }: Finding): string {
  return line === undefined ? path : `${path}:${line}`;
}

/** A list item that ends in a message: its first line as a sentence, and any others as they are. */
export function messageItem(start: string, message: string): string {
  const [first = '', ...rest] = linesOf(message.trimStart());
  const item = `- ${start}: ${prose(first)}`;
  return rest.length === 0 ? item : `${item}\n${messageBlock(rest.join('\n'))(1200).replace(/^/gm, '  ')}`;
}

function findingItem(finding: Finding): string {
  const sign = finding.severity === 'error' ? '❌' : '⚠️';
  return messageItem(`${sign} ${code(findingPlace(finding))} (${prose(finding.check)})`, finding.message);
}

export function findingsSection(findings: readonly Finding[]): Section | false {
  const list = listing(errorsFirst(findings), findingItem, undefined, 8);
  return findings.length > 0 && titled(`Checks: ${findingCounts(findings)}`, 0.15, list);
}

export function problemsSection(problems: readonly Problem[] = []): Section | false {
  const list = listing(problems, ({ path, message }) => messageItem(code(path), message), undefined, 4);
  return (
    problems.length > 0 &&
    titled(`⚠️ ${counted(problems.length, 'problem')} in reading the configuration`, 0.05, list)
  );
}

export function reasonsCell(reasons: readonly string[]): string {
  const more = reasons.length > 3 ? [`and ${figure(reasons.length - 2)} more`] : [];
  return [...reasons.slice(0, 3 - more.length).map(prose), ...more].join('<br>');
}
