import path from 'node:path';
import { Job } from './action.ts';
import { startGitHub } from './github/fake.ts';
import { makeAgeKey } from './keys.ts';

/**
 * Takes the branch `change` through the built actions, each in a job of its own, and returns their seconds by name.
 * With `merge`, it goes on to the apply and a drift sweep.
 */
export async function timePipeline({ repository, dist, env, merge }) {
  const github = await startGitHub({ git: repository });
  const { recipient, identity } = await makeAgeKey();
  const seconds = {};
  const step = async (run, action, inputs = {}) => {
    const job = new Job({ github, run, env });
    job.checkout();
    const start = performance.now();
    const result = await job.step(action, inputs, { entry: path.join(dist, `actions/${action}.js`) });
    seconds[action] ??= (performance.now() - start) / 1000;
    if (result.exitCode !== 0) throw new Error(`${action} failed:\n${result.log.slice(-4000)}`);
    return result.outputs;
  };

  const pull = github.pulls.open({ head: 'change' });
  const review = github.runs.start({ pull });
  const { order } = await step(review, 'detect-units');
  await step(review, 'check', { order });
  await step(review, 'plan', { order, job: '1', recipient });
  await step(review, 'report', { order, results: 'detect=success check=success plan=success' });
  if (merge) {
    github.deployments.requireReviewers('prod');
    const run = github.runs.start({ sha: github.pulls.merge(pull, 'squash') });
    const merged = await step(run, 'detect-units');
    await step(run, 'plan', { order: merged.order, job: '1', recipient });
    const [{ bundles }] = JSON.parse((await step(run, 'gate', { order: merged.order })).matrix).include;
    github.runs.review(run, 'prod');
    await step(run, 'apply', { bundles, identity });
    github.runs.finish(run);
    await step(github.runs.start({ event: 'schedule' }), 'drift');
  }
  await github.stop();
  return seconds;
}
