import * as core from '@actions/core';
import { renderGate } from '../../src/shared/github/gate-summary.ts';
import { holdGate } from '../../src/shared/github/gate.ts';
import { loadOrder } from '../../src/shared/github/order.ts';
import { maxRounds } from '../inputs.ts';
import { workflowJob } from '../job.ts';
import { log, writeSummary } from '../output.ts';
import { runAction } from '../run-action.ts';

await runAction(async () => {
  const job = workflowJob();
  const order = await loadOrder(job, core.getInput('order'));
  const { legs, entries, notes, failures } = await holdGate(job, order, maxRounds());

  core.setOutput('count', legs.length);
  core.setOutput('matrix', { include: legs });
  for (const sentence of [...notes, ...entries.flatMap(({ reason, failed }) => (failed ? [] : reason))])
    log(sentence);
  await writeSummary(renderGate(job.run, entries, notes));
  for (const failure of failures) core.setFailed(failure);
});
