import * as core from '@actions/core';
import { check } from '../../src/shared/checks/check.ts';
import { type Finding, hasError } from '../../src/shared/checks/finding.ts';
import { TerraceError } from '../../src/shared/errors.ts';
import { jsonFile } from '../../src/shared/github/artifacts.ts';
import { detectWhole, openDetector } from '../../src/shared/github/detector.ts';
import { publishResult } from '../../src/shared/github/hand-off.ts';
import { renderChecks } from '../../src/shared/report/checks.ts';
import { SUMMARY_LIMIT } from '../../src/shared/report/fit.ts';
import { findingCounts } from '../../src/shared/report/sections.ts';
import { checkText } from '../../src/shared/report/terminal.ts';
import { inert, linesOf } from '../../src/shared/report/text.ts';
import { openCheckout, runContext, workflowJob } from '../job.ts';
import { log, writeSummary } from '../output.ts';
import { runAction } from '../run-action.ts';
import { takeOrder } from '../take-order.ts';

/** GitHub keeps ten annotations of each kind for a step, and the step's own failure is one of the errors. */
const MOST_ANNOTATIONS = { error: 9, warning: 10 };

await runAction(async () => {
  const hasOrder = core.getInput('order') !== '';
  const all = core.getBooleanInput('all');
  const applyingTests = core.getBooleanInput('applying-tests');
  if (all && (hasOrder || core.getInput('base')))
    throw new TerraceError('The input `all` checks everything, so leave out `order` and `base`.');

  const job = workflowJob();
  const git = await openCheckout(job);
  const detector = openDetector(job, git);
  // A drift sweep is the purpose that selects every unit.
  const order = await takeOrder(job, detector, all ? 'drift' : 'review');
  const detection = await detectWhole(detector, order);
  const report = await check(await runContext(job, git), {
    detection,
    environments: order.scope,
    applyingTests,
  });
  const failed = hasError(report.findings);

  log(checkText(report, { color: false }));
  annotate(report.findings);
  core.setOutput('result', failed ? 'failed' : 'passed');
  core.setOutput('report-file', jsonFile(job.artifacts, 'checks', report));
  await writeSummary(renderChecks({ commit: order.commit, checks: report }, SUMMARY_LIMIT));
  if (hasOrder) await publishResult(job, 'check', order, 'all', report);
  if (failed) core.setFailed(`Checks failed: ${findingCounts(report.findings)}. The job summary lists them.`);
});

function annotate(findings: readonly Finding[]): void {
  for (const severity of ['error', 'warning'] as const) {
    const shown = findings.filter((one) => one.severity === severity).slice(0, MOST_ANNOTATIONS[severity]);
    for (const { check: name, message, path: file, line } of shown) {
      const text = linesOf(message).map(inert).join('\n');
      core[severity](text, { title: inert(`${name}: ${file}`), file: inert(file), startLine: line });
    }
  }
}
