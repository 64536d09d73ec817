import * as core from '@actions/core';
import { jsonFile } from '../../src/shared/github/artifacts.ts';
import { detectOutputs, renderOrder } from '../../src/shared/github/detect-outputs.ts';
import { openDetector } from '../../src/shared/github/detector.ts';
import { notesOf, saveOrder } from '../../src/shared/github/order.ts';
import { detectionText } from '../../src/shared/report/terminal.ts';
import { choiceInput, countInput } from '../inputs.ts';
import { openCheckout, workflowJob } from '../job.ts';
import { log, writeSummary } from '../output.ts';
import { runAction } from '../run-action.ts';
import { takeOrder } from '../take-order.ts';

await runAction(async () => {
  const purpose = choiceInput('purpose', ['review', 'apply', 'drift']);
  const unitsPerJob = countInput('units-per-job');
  const job = workflowJob();
  const order = await takeOrder(job, openDetector(job, await openCheckout(job)), purpose, unitsPerJob);

  const units = order.environments.flatMap((environment) => environment.units);
  log(detectionText(units, order.problems, { color: false }));
  for (const note of notesOf(order)) core.notice(note);
  await writeSummary(renderOrder(job.run, order));
  core.setOutput('order', await saveOrder(job, order));
  core.setOutput('units-file', jsonFile(job.artifacts, 'units', units));
  for (const [name, value] of Object.entries(detectOutputs(order))) core.setOutput(name, value);
});
