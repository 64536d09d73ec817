import * as core from '@actions/core';
import type { UnitId } from '../../src/shared/detect/unit.ts';
import { type DriftReport, driftVerdict } from '../../src/shared/drift/drift-report.ts';
import { TerraceError } from '../../src/shared/errors.ts';
import { type Detector, detectWhole, openDetector, shardOf } from '../../src/shared/github/detector.ts';
import { collectResults, publishResult } from '../../src/shared/github/hand-off.ts';
import { type Order, loadOrder } from '../../src/shared/github/order.ts';
import type { WorkflowJob } from '../../src/shared/github/workflow-job.ts';
import { type DriftInput, renderDrift } from '../../src/shared/report/drift.ts';
import { SUMMARY_LIMIT } from '../../src/shared/report/fit.ts';
import { driftText } from '../../src/shared/report/terminal.ts';
import { counted } from '../../src/shared/report/text.ts';
import { choiceInput } from '../inputs.ts';
import { openCheckout, runContext, workflowJob } from '../job.ts';
import { log, writeSummary } from '../output.ts';
import { runAction } from '../run-action.ts';
import { takeOrder } from '../take-order.ts';

async function planUnits(
  job: WorkflowJob,
  detector: Detector,
  order: Order,
  units?: UnitId[],
): Promise<DriftReport> {
  const { drift } = await import('../../src/shared/drift/drift.ts');
  const report = await drift(await runContext(job, detector.git), {
    detection: await detectWhole(detector, order),
    units,
  });
  log(driftText(report, { color: false }));
  return report;
}

async function planShard(job: WorkflowJob, detector: Detector, order: Order): Promise<DriftInput> {
  const shard = shardOf(order, core.getInput('job'));
  const report = await planUnits(job, detector, order, shard.units);
  await publishResult(job, 'drift', order, shard.id, report);
  return { ...report, runUrl: job.run.url };
}

async function gatherShards(job: WorkflowJob, order: Order) {
  const reports = await collectResults<DriftReport>(job, 'drift', order);
  return {
    units: order.shards.flatMap(({ id }) => reports.get(id)?.units ?? []),
    lost: order.shards.filter(({ id }) => !reports.has(id)),
  };
}

async function sweep(): Promise<DriftInput> {
  const mode = choiceInput('mode', ['all', 'plan', 'issues']) ?? 'all';
  const job = workflowJob();
  const detector = openDetector(job, await openCheckout(job));
  const order = await (mode === 'all'
    ? takeOrder(job, detector, 'drift')
    : loadOrder(job, core.getInput('order')));
  if (order.purpose !== 'drift') {
    throw new TerraceError(
      `The order is for the purpose \`${order.purpose}\`. Give actions/detect-units \`purpose: drift\`.`,
    );
  }
  if (mode === 'plan') return planShard(job, detector, order);

  const results =
    mode === 'all'
      ? { ...(await planUnits(job, detector, order)), lost: [] }
      : await gatherShards(job, order);
  const { concludeSweep } = await import('../../src/shared/github/drift-sweep.ts');
  const catalog = await detector.catalog(order.commit);
  return concludeSweep(job, { ...results, order, catalog, applyWorkflow: core.getInput('apply-workflow') });
}

await runAction(async () => {
  const outcome = await sweep();
  const { units, notes = [], failures = [] } = outcome;
  const count = (result: string) => units.filter((unit) => unit.result === result).length;
  for (const note of notes) log(note);
  await writeSummary(renderDrift(outcome, SUMMARY_LIMIT));
  core.setOutput('result', failures.length > 0 ? 'failed' : driftVerdict(units));
  for (const result of ['drifted', 'unapplied', 'failed']) core.setOutput(result, count(result));
  const failed =
    count('failed') > 0
      ? [`The plan of ${counted(count('failed'), 'unit')} failed. The summary says why.`]
      : [];
  if (failed.length + failures.length > 0) throw new TerraceError([...failed, ...failures].join('\n'));
});
