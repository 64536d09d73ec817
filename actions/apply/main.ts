import * as core from '@actions/core';
import { apply } from '../../src/shared/apply/apply.ts';
import { hasExpired } from '../../src/shared/apply/verify.ts';
import { TerraceError } from '../../src/shared/errors.ts';
import { applyEnvironment, renderOutcome } from '../../src/shared/github/apply-job.ts';
import { jsonFile } from '../../src/shared/github/artifacts.ts';
import { publishOutcome } from '../../src/shared/github/conclusion.ts';
import { openDetector } from '../../src/shared/github/detector.ts';
import { parseBundles } from '../../src/shared/github/saved-plans.ts';
import { orWarn } from '../../src/shared/github/workflow-job.ts';
import { openBundle } from '../../src/shared/plan/bundle.ts';
import { SUMMARY_LIMIT } from '../../src/shared/report/fit.ts';
import { applyText } from '../../src/shared/report/terminal.ts';
import { keysInput, maxRounds } from '../inputs.ts';
import { openCheckout, runContext, workflowJob } from '../job.ts';
import { log, writeSummary } from '../output.ts';
import { runAction } from '../run-action.ts';

await runAction(async () => {
  const identities = keysInput('identity', 'TERRACE_PLAN_IDENTITY');
  for (const identity of identities) core.setSecret(identity);
  if (identities.length === 0) {
    throw new TerraceError(
      'There is no key to open the saved plan. Put the private half of the plan key in the secret TERRACE_PLAN_IDENTITY, and pass it on from the calling workflow (the input `identity` of actions/apply).',
    );
  }
  const bundles = parseBundles(core.getInput('bundles'), core.getInput('environment'));
  const [{ environment }] = bundles;
  const pulls = core.getInput('pull-requests');
  const job = workflowJob();
  const { repository, commit } = job.run;
  const git = await openCheckout(job);
  const context = await runContext(job, git);

  const outcome = await applyEnvironment(job, openDetector(job, git), {
    bundles,
    pullRequests: pulls ? (pulls.match(/\d+/g) ?? []).map(Number) : undefined,
    maxRounds: maxRounds(),
    open: (file) => openBundle(file, identities),
    hasExpired: ({ manifest }) => hasExpired(manifest),
    apply: (opened) =>
      apply(context, { bundles: opened, repository, environments: [environment], whenStale: 'next-round' }),
  });

  const { result, units, notes } = outcome;
  if (units.length > 0) log(applyText({ units }, { color: false }));
  core.setOutput('result', result);
  core.setOutput('report-file', jsonFile(job.artifacts, 'apply', { commit, units }));
  await writeSummary(renderOutcome(job, environment, outcome, SUMMARY_LIMIT));
  await orWarn(job, 'hand on the result', publishOutcome(job, environment, result));
  if (result !== 'done' && result !== 'superseded') {
    core.setFailed([`Not everything is applied to \`${environment}\`.`, ...notes].join(' '));
  } else if (notes.length > 0) {
    core.notice(notes.join(' '));
  }
});
