import type { UnitApply } from '../apply/apply-report.ts';
import { groupBy } from '../group-by.ts';
import type { UnitPlan } from '../plan/plan-report.ts';
import { foldersUpFrom } from '../repo/paths.ts';
import { dispatchOf } from './dispatch.ts';
import type { LedgerRecord } from './ledger-record.ts';
import type { Ledger, NewRecord } from './ledger.ts';
import type { LedgerUnit, Release } from './order.ts';
import type { WorkflowJob } from './workflow-job.ts';

// What a release writes into the ledger, and what it does when the ledger is no longer as it was.

export type UnitResult = Pick<UnitApply, 'path' | 'result'>;

/** The record before an apply: whatever becomes of the job, every pending unit is planned again. */
export function startedRecord(release: Release, { record }: Ledger): NewRecord {
  return {
    kind: 'started',
    previous: release.position,
    ...unfinishedFields(release, release.pending),
    rules: release.rules,
    exports: record?.exports ?? [],
    imports: release.imports,
    emptied: release.emptied,
  };
}

/** The record after an apply, or in place of one. A unit is done only if `results` say so. */
export function closingRecord(
  release: Release,
  { record }: Ledger,
  { kind, previous }: Pick<NewRecord, 'kind' | 'previous'>,
  results: readonly UnitResult[],
): NewRecord {
  const known = new Set([...release.pending, ...release.exported].map(({ path }) => path));
  const byUnit = groupBy(results, ({ path }) => ownerOf(path, known));
  const isAll = (path: string, ...wanted: UnitResult['result'][]) =>
    byUnit.get(path)?.every(({ result }) => wanted.includes(result)) ?? false;
  const isDone = (path: string) => isAll(path, 'applied', 'no-changes');
  const changed = release.exported
    .filter(({ path, unsure }) => isDone(path) && (unsure || !isAll(path, 'no-changes')))
    .map(({ path }) => path);
  const left = release.pending.filter(({ path }) => !isDone(path));
  // A unit that stays broken must not keep the old rules in force for good.
  const binds = left.some(({ path, again }) => !again || !isAll(path, 'failed', 'blocked'));
  return {
    kind,
    previous,
    ...unfinishedFields(release, left),
    rules: binds ? release.rules : undefined,
    exports: stamped(record?.exports ?? [], changed, previous),
    imports: release.imports,
    emptied: release.emptied,
  };
}

/** What becomes of a plan in which nothing may be applied. Nobody approves such a plan, so no tool runs. */
export function withoutApply(plans: readonly UnitPlan[]): UnitApply[] {
  return plans.map(({ path, environment, result, message }) => {
    const unit = { path, environment, changes: [], replanned: false };
    if (result === 'no-changes' || result === 'skipped') return { ...unit, result: 'no-changes' };
    return { ...unit, message, result: result === 'failed' ? 'failed' : 'blocked' };
  });
}

/** A remote stack is detected as one unit, and planned as the many that it generates below its path. */
function ownerOf(path: string, known: ReadonlySet<string>): string {
  return foldersUpFrom(path).find((folder) => folder !== '.' && known.has(folder)) ?? path;
}

function unfinishedFields(
  { ignored }: Release,
  units: readonly LedgerUnit[],
): Pick<LedgerRecord, 'unfinished' | 'ignored'> {
  return { unfinished: byCommit(units), ...(ignored.length > 0 && { ignored: byCommit(ignored) }) };
}

function byCommit(units: readonly LedgerUnit[]): LedgerRecord['unfinished'] {
  return [...groupBy(units, ({ commit, since }) => [commit, since].join()).values()].map((group) => {
    const [{ commit, since }] = group;
    return { commit, since, units: group.map(({ path }) => path) };
  });
}

function stamped(
  exports: LedgerRecord['exports'],
  paths: string[],
  position: number,
): LedgerRecord['exports'] {
  const moved = new Set(paths);
  return exports
    .map(({ position, units }) => ({
      position,
      units: units === 'all' ? units : units.filter((it) => !moved.has(it)),
    }))
    .concat({ position, units: paths })
    .filter(({ units }) => units.length > 0);
}

/** Whether closing a release gives work to another run: to the environments downstream, or to held units. */
export function hasSequel({ run }: WorkflowJob, release: Release, record: NewRecord): boolean {
  const { awaited, held, base, pending } = release;
  const left = new Set(record.unfinished.flatMap(({ units }) => units));
  // Otherwise a unit that stays broken would start run after run for those that wait for it.
  const gained =
    base !== run.commit || left.size === 0 || pending.some(({ path, again }) => again && !left.has(path));
  const exports = record.exports.some(({ position }) => position === record.previous);
  return exports || (gained && (awaited || held.length > 0));
}

/** Whether a dispatch asked for units that may be in this environment. */
export function wasRequested({ run }: WorkflowJob, name: string): boolean {
  const { units, environment } = dispatchOf(run);
  return units.length > 0 && (environment === '' || environment === name);
}

/** A record is proven a moment after it is written, and a plan made in that moment did not see its apply. */
export function isAsPlanned({ position, doubt }: Ledger, release: Release): boolean {
  return position === release.position && (doubt !== undefined || !release.doubted);
}

/**
 * What is left to do when another run has written to the ledger since the plan. That run starts what must
 * follow it, so a failing unit is not tried again and again by the runs that were queued behind it.
 */
export function afterOvertaking(job: WorkflowJob, name: string, ledger: Ledger, tip: string) {
  const { record, doubt, applying } = ledger;
  const unfinished = !applying && Boolean(record?.unfinished.length);
  const retried = job.run.attempt > 1 && unfinished;
  const needsRun = retried || doubt !== undefined || record?.commit !== tip || wasRequested(job, name);
  const left = unfinished ? `, and left units unfinished` : '';
  const writer = record && !doubt ? `Run ${record.run}` : 'Another run';
  return {
    needsRun,
    /** With no run to take over, this one must not read as done. */
    unresolved: unfinished && !needsRun,
    reason: `${writer} has written to the ledger of \`${name}\` since this plan was made${left}. This plan is not applied.`,
  };
}
