import type { UnitName } from '../detect/unit.ts';
import type { DriftResult, UnitDrift } from '../drift/drift-report.ts';
import { type IgnorableResource, ignorable } from '../drift/ignore-changes.ts';
import type { CloseReason } from '../drift/issue-decisions.ts';
import type { IssueState } from '../drift/issue-state.ts';
import { shellWord } from '../shell.ts';
import { changeCounts, destroys, planCounts, resultCounts } from './changes.ts';
import { diffBlock } from './diff.ts';
import { DRIFT_RESULTS, driftTable } from './drift.ts';
import { type Section, fenced, fit, framed, titled } from './fit.ts';
import { alert, code, fence, link, paragraphs } from './markdown.ts';
import { type RunDetails, footer, messageBlock, unitFailuresSection } from './sections.ts';
import { clipMiddle, counted, figure, unitLabel } from './text.ts';

export interface IssueDetails extends RunDetails {
  /** `owner/name`. */
  repository: string;
  repositoryUrl: string;
  /** The file name of the workflow that applies. */
  applyWorkflow: string;
}

const TITLES = { drifted: 'Drift in', unapplied: 'Unapplied changes in', failed: 'Drift check failed in' };

/** A title has no code spans that stop a mention or a link, so it keeps only a path's usual characters. */
export function issueTitle({
  environment,
  path,
  result,
}: Pick<IssueState, 'environment' | 'path' | 'result'>): string {
  const name = clipMiddle(path === undefined ? environment : unitLabel({ path, environment }), 180)
    .replace(/[^\p{L}\p{N} ()._/…-]/gu, '_')
    .replace(/(gh)-(?=\d)/gi, '$1_');
  if (path === undefined) return `Drift in ${name}: units without an issue of their own`;
  return `${TITLES[result === 'clean' ? 'drifted' : result]} ${name}`;
}

function timeText(time: string): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

function dispatch(unit: UnitName, details: IssueDetails, ...more: string[]): string {
  const fields = [`environment=${unit.environment}`, `units=${unit.path}`, ...more];
  const words = (...all: string[]) => all.map(shellWord).join(' ');
  return fence('sh', [
    `${words('gh', 'workflow', 'run', details.applyWorkflow, '--repo', details.repository)} \\`,
    `  ${words(...fields.flatMap((field) => ['-f', field]))}`,
  ]);
}

function howDispatchWorks({ repositoryUrl, applyWorkflow }: IssueDetails): string {
  const page = link(
    "the workflow's page",
    `${repositoryUrl}/actions/workflows/${encodeURIComponent(applyWorkflow)}`,
  );
  return `A dispatch makes a new plan, which waits for the usual approval. You can also start it from ${page}.`;
}

function lifecycleLines({ module, type, name, attributes }: IgnorableResource): string[] {
  const sets = new Set(attributes.flatMap((path) => /^([^"]*?)\[\d+\]/.exec(path)?.[1] ?? []));
  return [
    `# In resource "${type}" "${name}"${module && ` of ${module}`}`,
    'lifecycle {',
    ...[...sets].map((block) => `  # If ${block} is a set, it can only be ignored whole.`),
    '  ignore_changes = [',
    ...attributes.map((path) => `    ${path},`),
    '  ]',
    '}',
  ];
}

function waysOut(unit: UnitDrift, details: IssueDetails): (Section | string)[] {
  const destroyed = changeCounts(unit.changes.filter(destroys));
  const resources = ignorable(unit.drift);
  const ignore = '**3. Ignore the field,** if something else is meant to manage it.';
  return [
    paragraphs(
      '### Ways out',
      `**1. Revert to the code.** This undoes the change${destroyed && `, with **${destroyed}**`}.`,
      dispatch(unit, details),
      '**2. Accept reality.** This records the change in the state. Then bring the code in line, or the next apply will undo it.',
      dispatch(unit, details, 'refresh-only=true'),
    ),
    resources.length === 0
      ? `${ignore} That does not help here: \`ignore_changes\` cannot ignore a deletion.`
      : {
          share: 0.15,
          render: framed(
            (lines) => paragraphs(`${ignore} Add this to the module:`, lines),
            fenced('hcl', resources.flatMap(lifecycleLines)),
          ),
        },
    howDispatchWorks(details),
  ];
}

const KEPT = 'Terrace rewrites this text when the findings change, and closes the issue after a clean plan.';

function ending(details: IssueDetails): string {
  return `<sub>${KEPT}</sub><br>${footer(details)}`;
}

export function renderDriftIssue(
  unit: UnitDrift,
  { since }: IssueState,
  details: IssueDetails,
  limit: number,
): string {
  const name = code(clipMiddle(unitLabel(unit), 100));
  const seen = `First seen on **${timeText(since)}**.`;
  const counts = planCounts([{ ...unit, drift: [] }]);
  const plan = (title: string) =>
    counts && titled(`${title}: ${counts}`, 0.3, diffBlock({ changes: unit.changes, outputs: unit.outputs }));
  if (unit.result === 'failed') {
    return fit(
      `The plan of ${name} failed, so nobody knows whether it has drifted. ${seen}`,
      [{ share: 1, render: messageBlock(unit.message) }, ending(details)],
      limit,
    );
  }
  if (unit.result === 'drifted') {
    return fit(
      `${counted(unit.drift.length, 'resource')} of ${name} changed outside the code. ${seen}`,
      [
        titled('What changed', 0.45, diffBlock({ drift: unit.drift })),
        plan('What an apply would do'),
        ...waysOut(unit, details),
        ending(details),
      ],
      limit,
    );
  }
  return fit(
    `The plan of ${name} has changes that no drift explains: its code is merged but not applied, or a value that it reads has changed. ${seen}`,
    [
      unit.message !== undefined && { share: 0.1, render: messageBlock(unit.message) },
      plan('What an apply would do'),
      paragraphs(
        '### Ways out',
        '**Apply the code.** Look for an apply that failed or is waiting for approval, or start one:',
        dispatch(unit, details),
        howDispatchWorks(details),
        '**Or change the code,** if what is running now is right, as it is after a refresh-only apply.',
      ),
      ending(details),
    ],
    limit,
  );
}

/** The units that the cap on new issues left out. */
export function renderSummaryIssue(
  units: readonly UnitDrift[],
  state: IssueState,
  details: IssueDetails,
  limit: number,
): string {
  const where = code(clipMiddle(state.environment, 60));
  const failed = units.filter(({ result }) => result === 'failed');
  return fit(
    paragraphs(
      `**${figure(units.length)} more in ${where}:** ${resultCounts<DriftResult>(units, DRIFT_RESULTS)}. The first was seen on **${timeText(state.since)}**.`,
      'One sweep opens only as many issues as `drift.max_new_issues` in `.terrace.yml` allows. Later sweeps open more, urgent units first. So many at once often have one cause.',
    ),
    [unitFailuresSection(failed), titled('Units', 0.7, driftTable(units)), footer(details)],
    limit,
  );
}

const CLOSINGS: Record<CloseReason, string> = {
  clean: 'The plan is clean. This issue reopens if the drift returns.',
  removed: 'The unit is no longer in this environment, so nothing checks it any more.',
  duplicate: 'An older issue covers the same unit.',
  emptied: 'Every unit is now clean, or has an issue of its own.',
};

/** Goes above the last findings, which stay as a record. */
export function closingNotice(reason: CloseReason, time: string): string {
  return alert('NOTE', `Closed on ${timeText(time)}. ${CLOSINGS[reason]}`);
}
