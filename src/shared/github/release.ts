import type { UnitApply } from '../apply/apply-report.ts';
import { groupBy } from '../group-by.ts';
import type { LedgerRecord } from './ledger-record.ts';
import type { Ledger, NewRecord } from './ledger.ts';
import type { Release } from './order.ts';
import type { WorkflowJob } from './workflow-job.ts';
import { dispatchOf } from './workflow-run.ts';

// What a release writes into the ledger, and what it does when the ledger is no longer as it was.

export type UnitResult = Pick<UnitApply, 'path' | 'result'>;

/** The record before an apply: whatever becomes of the job, every pending unit is planned again. */
export function startedRecord(release: Release, { record }: Ledger): NewRecord {
  return {
    kind: 'started',
    previous: release.position,
    ...unfinishedFields(release, release.pending),
    exports: record?.exports ?? [],
    imports: release.imports,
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
  const isDone = (path: string) =>
    byUnit.get(path)?.every(({ result }) => result === 'applied' || result === 'no-changes') ?? false;
  const changed = release.exported
    .filter(({ path, unsure }) => unsure || byUnit.get(path)?.some(({ result }) => result === 'applied'))
    .map(({ path }) => path);
  return {
    kind,
    previous,
    ...unfinishedFields(
      release,
      release.pending.filter(({ path }) => !isDone(path)),
    ),
    exports: stamped(record?.exports ?? [], changed, previous),
    imports: release.imports,
  };
}

/** A remote stack is detected as one unit, and planned as the many that it generates below its path. */
function ownerOf(path: string, known: ReadonlySet<string>): string {
  let folder = path;
  while (!known.has(folder) && folder.includes('/')) folder = folder.slice(0, folder.lastIndexOf('/'));
  return known.has(folder) ? folder : path;
}

function unfinishedFields(
  release: Release,
  units: Release['pending'],
): Pick<NewRecord, 'unfinished' | 'rules'> {
  const unfinished = [...groupBy(units, ({ commit }) => commit)].map(([commit, group]) => {
    return { commit, units: group.map(({ path }) => path) };
  });
  return { unfinished, rules: units.length > 0 ? release.rules : undefined };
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

/** Whether closing a release can give work to another run: to the environments downstream, or to held units. */
export function hasSequel({ awaited, held }: Release, { exports, previous }: NewRecord): boolean {
  return awaited || held.length > 0 || exports.some(({ position }) => position === previous);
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
