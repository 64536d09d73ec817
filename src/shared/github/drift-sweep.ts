import type { Catalog } from '../detect/detection.ts';
import { type UnitName, unitId } from '../detect/unit.ts';
import type { UnitDrift } from '../drift/drift-report.ts';
import { removalTest } from '../drift/removed.ts';
import type { DriftInput } from '../report/drift.ts';
import { counted, figure, unitLabel } from '../report/text.ts';
import { defaultBranch } from './commits.ts';
import { appliedSince } from './drift-applies.ts';
import { keepDriftIssues } from './drift-issues.ts';
import type { Order, Shard } from './order.ts';
import type { WorkflowJob } from './workflow-job.ts';

export interface SweepResults {
  order: Order;
  catalog: Catalog;
  units: UnitDrift[];
  /** The jobs that gave no report. */
  lost: Shard[];
  applyWorkflow: string;
}

/** Keeps the issues after a sweep, and returns what there is to say about it. */
export async function concludeSweep(job: WorkflowJob, results: SweepResults): Promise<DriftInput> {
  const { order, catalog, units, lost, applyWorkflow } = results;
  const { run } = job;
  const details = { commit: order.commit, runUrl: run.url };
  const failures = lost.map(
    ({ name, units }) =>
      `The job for ${name} gave no report, so ${counted(units.length, 'unit')} went unchecked.`,
  );
  if (run.ref !== `refs/heads/${await defaultBranch(job)}` || order.commit !== run.commit) {
    return {
      ...details,
      units,
      failures,
      notes: ['This is not the code of the default branch, so no issue was touched.'],
    };
  }

  // The run's commit was fixed at this time. A re-run keeps both, so it cannot undo what a later sweep wrote.
  const { api, repo } = await job.github();
  const time = (await api.rest.actions.getWorkflowRun({ ...repo, run_id: run.id })).data.created_at;
  const applied = new Map<string, (path: string) => boolean>();
  for (const { environment, result } of units) {
    if (result === 'clean' || applied.has(environment)) continue;
    applied.set(environment, await appliedSince(job, environment, time));
  }
  const isBusy = ({ environment, path, result }: UnitDrift) =>
    result !== 'clean' && applied.get(environment)?.(path);
  const busy = units.filter(isBusy);
  const checked = units.filter((unit) => !isBusy(unit));
  const lostIds = new Set(lost.flatMap((shard) => shard.units));
  const unreported = order.environments
    .flatMap((each) => each.units)
    .filter((unit) => lostIds.has(unitId(unit)));

  const repositoryUrl = `${run.serverUrl}/${run.repository}`;
  const outcome = await keepDriftIssues(
    job,
    {
      time,
      checked,
      unchecked: [...busy, ...unreported],
      covers: (environment) => order.scope.length === 0 || order.scope.includes(environment),
      isRemoved: removalTest(catalog, units, lostIds),
      settings: catalog.settings.drift,
    },
    { ...details, repository: run.repository, repositoryUrl, applyWorkflow },
  );

  const { opened, edited, closed, postponed } = outcome;
  const busyNames = busy.slice(0, 5).map(unitLabel).join(', ') + (busy.length > 5 ? ' and more' : '');
  const notes = [
    `Issues: ${figure(opened)} opened, ${figure(edited)} edited, ${figure(closed)} closed.`,
    postponed > 0 && `${counted(postponed, 'write')} to issues will wait for the next sweep.`,
    busy.length > 0 &&
      `An apply has worked on ${counted(busy.length, 'unit')} since this run began, so the next sweep will tell: ${busyNames}.`,
  ];
  const issueOf = (unit: UnitName) => {
    const number = outcome.numbers.get(unitId(unit));
    return number === undefined ? undefined : { number, url: `${repositoryUrl}/issues/${number}` };
  };
  return {
    ...details,
    units: checked,
    issueOf,
    failures: [...failures, ...outcome.refusals],
    notes: notes.filter((note) => note !== false),
  };
}
