import { beforeAll, describe, expect, it, vi } from 'vitest';
import { Job, runStep } from '../support/action.ts';
import { startGitHub } from '../support/github/fake.ts';
import { TestRepository } from '../support/repository.ts';
import { unitFile } from './model-cloud.ts';
import { settingsFile } from './world.ts';

// The real entries, each on the one commit that actions/checkout fetches.

const [a, b, c] = ['live/prod/a', 'live/prod/b', 'live/dev/c'];
const aws = { region: 'eu-west-1', plan_role: 'reader', apply_role: 'writer' };
let repository, github, pull, first;

beforeAll(async () => {
  const settings = settingsFile({
    environments: { prod: { plan_environment: 'prod-plan', cloud: { aws } } },
  });
  repository = TestRepository.create({
    ...unitFile(a, '1'),
    ...unitFile(b, '1', a),
    ...unitFile(c, '1'),
    ...settings,
  });
  github = await startGitHub({ git: repository });
  first = repository.git('rev-parse', 'HEAD');
  repository.git('switch', '--quiet', '--create', 'change');
  repository.commit(unitFile(a, '2'));
  repository.commit({ 'README.md': 'docs' });
  repository.git('switch', '--quiet', 'main');
  pull = github.pulls.open({ head: 'change' });
  // The event's base is now older than the test merge's first parent.
  repository.commit(unitFile(c, '2'));
  github.pulls.synchronize(pull);
});

async function detect(runOptions, inputs = {}, prepare = (checkout) => checkout) {
  const permissions = { contents: 'read', actions: 'read', deployments: 'read' };
  const job = new Job({ github, run: github.runs.start(runOptions), permissions });
  prepare(job.checkout());
  const step = await job.step('detect-units', inputs);
  return { ...step, run: job.run, paths: JSON.parse(step.outputs.units ?? '[]').map(({ path }) => path) };
}

const report = ({ run, jobOutputs }, results) =>
  runStep(
    'report',
    { order: jobOutputs.order, results },
    { github, run, permissions: { 'pull-requests': 'write' } },
  );

describe('actions/detect-units', () => {
  it('compares a pull request with the first parent of its test merge, and hands plan jobs the plan role', async () => {
    const { paths, jobOutputs, summary } = await detect({ pull });
    expect(paths).toEqual([a, b]);
    expect(jobOutputs).toMatchObject({ count: '2', plan: 'true', check: 'true' });
    const cloud = { 'aws-role': 'reader', 'aws-region': 'eu-west-1' };
    expect(JSON.parse(jobOutputs.matrix).include).toEqual([
      { job: '1', name: 'prod', environment: 'prod', 'github-environment': 'prod-plan', cloud, tools: '' },
    ]);
    expect(summary).toContain('inputs.value');
  });

  it("compares a branch, or a pull request's own head, with the merge base", async () => {
    expect((await detect({ branch: 'change' })).paths).toEqual([a, b]);
    expect((await detect({ pull, sha: pull.head.sha })).paths).toEqual([a, b]);
  });

  it('compares a merge group with its own base, and takes an explicit one', async () => {
    const branch = `gh-readonly-queue/main/pr-1-${first}`;
    expect((await detect({ event: 'merge_group', branch, sha: pull.merge_commit_sha })).paths).toEqual([
      a,
      b,
    ]);
    expect((await detect({}, { base: first })).paths).toEqual([c]);
  });

  it('selects every unit on a schedule, and starts from the ledger on the default branch', async () => {
    expect((await detect({ event: 'schedule' }, { environments: 'dev' })).paths).toEqual([c]);
    const { paths, notices } = await detect({ event: 'workflow_dispatch' }, { environments: ' prod,\r\n' });
    expect([paths, notices]).toEqual([[a, b], ['`prod` has no ledger yet, so every unit is planned.']]);
  });

  it('fails with the fix when it cannot fetch the base, and gives no empty set', async () => {
    const { exitCode, errors, outputs } = await detect({ pull }, {}, (checkout) =>
      checkout.git('remote', 'remove', 'origin'),
    );
    expect([exitCode, outputs]).toEqual([1, {}]);
    expect(errors).toEqual([expect.stringContaining('check out with `fetch-depth: 0`')]);
  });

  it.each([
    [{ event: 'pull_request_target' }, {}, 'would give a fork your secrets'],

    [{}, { environments: 'prdo' }, 'names `prdo`, which is no environment'],
    [{}, { 'units-per-job': 'many' }, 'must be a whole number'],
  ])('refuses %j with %j', async (runOptions, inputs, message) => {
    const { exitCode, errors } = await detect(runOptions, inputs);
    expect([exitCode, errors]).toEqual([1, [expect.stringContaining(message)]]);
  });

  it('calls, uploads and loads nothing more when no unit is affected, and the required check passes', async () => {
    github.requests = [];
    const hook = `import { registerHooks } from 'node:module';
      registerHooks({ resolve: (name, context, next) => (console.error('loads', name), next(name, context)) });`;
    vi.stubEnv('NODE_OPTIONS', `--import=data:text/javascript,${encodeURIComponent(hook)}`);
    const detected = await detect({ event: 'merge_group' }, { environments: 'prod' });
    const { exitCode, outputs, stderr } = await report(detected, 'detect=success plan=skipped');
    vi.unstubAllEnvs();
    const heavy = /(?<=^loads )(@actions\/(artifact|github)|@octokit|age-encryption|tar$|zod$|yaml$)/gm;
    // Only detection reads .terrace.yml.
    expect([new Set(detected.stderr.match(heavy)), stderr.match(heavy)]).toEqual([
      new Set(['yaml', 'zod']),
      null,
    ]);
    expect(detected.outputs).toMatchObject({ count: '0', plan: 'false' });
    expect([exitCode, outputs.result, github.requests]).toEqual([0, 'no-changes', []]);
  });
});

it('fails actions/plan, standing alone, for an environment that no run will take up', async () => {
  const circle = settingsFile({ environments: { dev: { after: ['prod'] }, prod: { after: ['dev'] } } });
  const git = TestRepository.create({ ...unitFile(a, '1'), ...unitFile(c, '1'), ...circle });
  const { outputs, errors } = await runStep(
    'plan',
    {},
    { github: await startGitHub({ git }), workspace: git.root },
  );
  expect([outputs.result, errors]).toEqual(['failed', [expect.stringContaining('for a circle')]]);
});

describe('the required check', () => {
  it('gives a fork detection and a note, and no plan job', async () => {
    const fork = github.pulls.open({ head: 'change', fork: true, author: 'stranger' });
    const detected = await detect({ pull: fork });
    expect(detected.outputs).toMatchObject({ count: '2', plan: 'false', check: 'false' });
    const { exitCode, outputs, summary, warnings } = await report(
      detected,
      'detect=success plan=skipped check=skipped',
    );
    expect([exitCode, outputs.result]).toEqual([0, 'not-planned']);
    expect([summary, warnings]).toEqual([
      expect.stringContaining(a),
      [expect.stringContaining('comes from a fork')],
    ]);
  });

  it('tells Dependabot the same in a comment', async () => {
    const own = github.pulls.open({ head: 'change', author: 'dependabot[bot]' });
    await report(await detect({ pull: own, actor: 'dependabot[bot]' }), 'detect=success plan=skipped');
    expect(github.issues.commentsOn(own.number)).toMatchObject([
      { body: expect.stringContaining('comes from Dependabot') },
    ]);
  });

  it('fails when a job failed, was skipped with work to do, or lost its output', async () => {
    const detected = await detect({ pull });
    const noOrder = { run: detected.run, jobOutputs: {} };
    for (const [from, results, message] of [
      [detected, 'detect=success plan=skipped check=skipped', /plan job `prod` failed.*check job failed/],
      [noOrder, 'detect=success plan=skipped', /drops a job's output that holds a masked value/],
      [noOrder, 'detect=cancelled plan=skipped', /`detect` was cancelled/],
      [detected, 'detect=success plan=', /holds "plan="/],
    ]) {
      const { exitCode, errors } = await report(from, results);
      expect([exitCode, errors]).toEqual([1, [expect.stringMatching(message)]]);
    }
    expect(github.issues.commentsOn(pull.number)).toMatchObject([{ body: expect.stringContaining('❌') }]);
  });
});
