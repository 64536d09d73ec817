import { type CheckReport, hasError } from '../checks/finding.ts';
import { fit } from './fit.ts';
import { paragraphs, prose } from './markdown.ts';
import { type RunDetails, findingCounts, findingsSection, footer, notesSection } from './sections.ts';
import { figure } from './text.ts';

export function checksVerdict({ ran, findings }: CheckReport): string {
  if (hasError(findings)) return 'Checks failed';
  return ran.length + findings.length > 0 ? 'Checks passed' : 'Nothing to check';
}

export function checksRun({ ran }: CheckReport): string {
  const checks = ran.map(({ check, targets }) => `${check} (${figure(targets)})`);
  return ran.length > 0 ? `Ran ${checks.join(', ')}.` : '';
}

/** The check job's summary. */
export function renderChecks(input: RunDetails & { checks: CheckReport }, limit: number): string {
  const { findings } = input.checks;
  const counts = findingCounts(findings);
  return fit(
    paragraphs(
      `## ${hasError(findings) ? '❌' : '✅'} ${checksVerdict(input.checks)}${counts && `: ${counts}`}`,
    ),
    [
      prose(checksRun(input.checks)),
      notesSection(input, input.checks),
      findingsSection(findings),
      footer(input),
    ],
    limit,
  );
}
