import { type UnitName, unitId } from '../detect/unit.ts';
import { groupBy } from '../group-by.ts';
import type { Settings } from '../repo/settings.ts';
import type { UnitDrift } from './drift-report.ts';
import { GRAVITY, type IssueState, findingsDigest } from './issue-state.ts';
import { type Routing, mergeRouting, router } from './owners.ts';
import { WaitingList } from './waiting-list.ts';

export interface KnownIssue {
  number: number;
  open: boolean;
  state: IssueState;
}

export interface Sweep {
  /** When its first plan began. */
  time: string;
  checked: readonly UnitDrift[];
  /** Units with no result to trust: an apply was working on them, or their job gave no report. */
  unchecked: readonly UnitName[];
  covers: (environment: string) => boolean;
  isRemoved: (unit: UnitName) => boolean;
  settings: Settings['drift'];
}

export type CloseReason = 'clean' | 'removed' | 'duplicate' | 'emptied';

export type Decision<Issue = KnownIssue> =
  | { kind: 'report'; issue: Issue | undefined; state: IssueState; routing: Routing; unit: UnitDrift }
  | { kind: 'sum-up'; issue: Issue | undefined; state: IssueState; routing: Routing; units: UnitDrift[] }
  | { kind: 'close'; issue: Issue; state: IssueState; reason: CloseReason };

/** GitHub allows 500 writes an hour that create content, and the pipeline's other runs need some of them. */
export const MOST_WRITES = 300;
const issueKey = ({ environment, path = '' }: Pick<IssueState, 'environment' | 'path'>) =>
  unitId({ environment, path });

/** An open issue with findings says more than a failure would, so a failed check leaves it as it is. */
function isCurrent({ open, state }: KnownIssue, next: IssueState): boolean {
  if (state.changed > next.changed) return true;
  return (
    open &&
    (state.digest === next.digest ||
      (next.result === 'failed' && state.result !== 'failed' && state.result !== 'clean'))
  );
}

/** What to write to the issues, the most pressing first. A sweep makes the first `MOST_WRITES`. */
export function decideIssues<Issue extends KnownIssue>(
  sweep: Sweep,
  known: readonly Issue[],
): Decision<Issue>[] {
  const { time, settings } = sweep;
  const covered = known
    .filter(({ state }) => sweep.covers(state.environment))
    .sort((a, b) => Number(b.open) - Number(a.open) || a.number - b.number);
  const issues = groupBy(covered, ({ state }) => issueKey(state));
  const waiting = new WaitingList(covered.map(({ state }) => state));

  const route = router(settings.owners);
  const reports = sweep.checked
    .filter(({ result }) => result !== 'clean')
    .map((unit) => {
      const { environment, path, result } = unit;
      const issue = issues.get(issueKey(unit))?.[0];
      const since =
        issue?.state.result === result ? issue.state.since : (waiting.since(unit, result) ?? time);
      const state = { environment, path, result, digest: findingsDigest(unit), since, changed: time };
      return { kind: 'report' as const, issue, state, routing: route(path), unit };
    })
    .filter(({ issue, state }) => !issue || !isCurrent(issue, state))
    .sort(
      (a, b) =>
        Number(b.routing.urgent) - Number(a.routing.urgent) ||
        GRAVITY.indexOf(a.unit.result) - GRAVITY.indexOf(b.unit.result),
    );

  const newcomers = groupBy(
    reports.filter(({ issue }) => !issue?.open),
    ({ unit }) => unit.environment,
  );
  const withinCap = new Set(
    [...newcomers.values()].flatMap((group) => group.slice(0, settings.max_new_issues)),
  );
  // Each environment may need a write for its summing-up issue.
  const opened = new Set(
    reports.filter((report) => withinCap.has(report)).slice(0, Math.max(0, MOST_WRITES - newcomers.size)),
  );

  const unchecked = groupBy(
    sweep.unchecked.filter((unit) => !issues.get(issueKey(unit))?.[0].open),
    ({ environment }) => environment,
  );
  const overflowing = new Set<string>();
  const summaries = [...newcomers].flatMap(([environment, group]): Decision<Issue>[] => {
    const rest = group.filter((report) => !opened.has(report));
    if (rest.length === 0) return [];
    overflowing.add(environment);
    const issue = issues.get(issueKey({ environment }))?.[0];
    const state = waiting.summaryState(environment, rest, unchecked.get(environment) ?? [], time);
    if (issue && (issue.state.changed > time || (issue.open && issue.state.digest === state.digest)))
      return [];
    const routing = mergeRouting(rest.map((report) => report.routing).filter(({ urgent }) => urgent));
    return [{ kind: 'sum-up', issue, state, routing, units: rest.map(({ unit }) => unit) }];
  });

  const clean = new Set(sweep.checked.filter(({ result }) => result === 'clean').map(unitId));

  const closeReason = ({ environment, path }: IssueState): CloseReason | undefined => {
    if (path !== undefined) {
      if (clean.has(unitId({ environment, path }))) return 'clean';
      return sweep.isRemoved({ environment, path }) ? 'removed' : undefined;
    }
    return overflowing.has(environment) || unchecked.get(environment)?.some((unit) => waiting.holds(unit))
      ? undefined
      : 'emptied';
  };
  const closes = [...issues.values()].flatMap((group) =>
    group.flatMap((issue, index): Decision<Issue>[] => {
      if (!issue.open || issue.state.changed > time) return [];
      // A reply that was lost after GitHub had made the issue leads to a second one.
      const reason = index > 0 ? 'duplicate' : closeReason(issue.state);
      const state: IssueState = {
        ...issue.state,
        result: 'clean',
        digest: '',
        changed: time,
        waiting: undefined,
      };
      return reason ? [{ kind: 'close', issue, state, reason }] : [];
    }),
  );

  // Findings that change on every sweep must not keep the other edits, or the closes, waiting for ever.
  const edits = reports
    .filter(({ issue }) => issue?.open)
    .sort((a, b) => (a.issue?.state.changed ?? '').localeCompare(b.issue?.state.changed ?? ''));
  const urgentEdits = edits.filter(({ routing }) => routing.urgent);
  return [...new Set([...opened, ...summaries, ...urgentEdits, ...closes, ...edits])];
}
