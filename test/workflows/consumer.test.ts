// Another repository, with its units and what `terrace init` wrote, on a release of the reusable workflows.
// Each test goes on from the one before.
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startGitHub } from '../support/github/fake.ts';
import { refusal } from '../support/github/http.ts';
import { decodeToken } from '../support/github/runtime.ts';
import { makeAgeKey } from '../support/keys.ts';
import { startMinio } from '../support/minio.ts';
import { runProgram } from '../support/programs.ts';
import { TestRepository } from '../support/repository.ts';
import { consumerFiles } from './consumer.ts';
import { Pipeline, succeeded } from './pipeline.ts';
import { dist, release } from './project.ts';

const canary = 'canary-b81d06f5c3-never-published';
const review = { workflow: 'terrace-pull-request.yml' };
const apply = { workflow: 'terrace-apply.yml' };
const reviewJobs = succeeded('detect', 'check', 'plan', 'report');
const applyJobs = succeeded('detect', 'plan', 'gate', 'apply', 'report');
let repository, minio, github, pipeline, planKey, library, secrets, pull;

/** The size that an environment's app has in its state. Undefined when it has none. */
async function appliedSize(environment: string) {
  const response = await minio.request(`/${environment}/app/state`);
  return response.ok ? (await response.json()).outputs.size.value : undefined;
}

function propose(branch: string, change: () => void, options = {}) {
  repository.git('switch', '--quiet', '--create', branch, 'trunk');
  change();
  repository.commit();
  return github.pulls.open({ head: branch, ...options });
}

beforeAll(async () => {
  [minio, planKey] = await Promise.all([startMinio(), makeAgeKey()]);
  library = release('platform/terrace');
  repository = TestRepository.create(consumerFiles(minio));
  repository.git('branch', '--move', 'trunk');
  github = await startGitHub({ git: repository, defaultBranch: 'trunk' });
  github.deployments.requireReviewers('prod');
  const variables = Object.entries({ ...minio.env, APP_PASSWORD: canary }).map(
    (pair) => `${pair.join('=')}\n`,
  );
  secrets = {
    // As age-keygen writes it.
    TERRACE_PLAN_IDENTITY: `# created: 2026-01-01T00:00:00Z\n# public key: ${planKey.recipient}\n${planKey.identity}\n`,
    TERRACE_PLAN_VARIABLES: variables.join(''),
    TERRACE_APPLY_VARIABLES: variables.join(''),
  };
  pipeline = new Pipeline(github, { library, secrets, vars: { TERRACE_PLAN_RECIPIENT: planKey.recipient } });
});

afterAll(() => minio?.stop());

test('the pull request that adopts Terrace plans only what it changes', async () => {
  const args = [
    path.join(dist, 'terrace.js'),
    'init',
    '--source',
    library.source,
    '--approval',
    'stage=none',
  ];
  expect(await runProgram(process.execPath, args, { cwd: repository.root })).toMatchObject({ exitCode: 0 });
  pull = propose('adopt', () => repository.edit('live/prod/app/terragrunt.hcl', '"small"', '"medium"'));
  await pipeline.run({ ...review, pull }, reviewJobs);

  const [{ body }, ...more] = github.issues.commentsOn(pull.number);
  expect(body).toContain('live/prod/app');
  expect(body).toContain('medium');
  expect(body).not.toContain('live/stage');
  expect(more).toEqual([]);
});

test('its merge applies stage, while a rejected approval leaves prod alone and fails the run', async () => {
  github.pulls.merge(pull);
  await pipeline.run(
    apply,
    { ...applyJobs, apply: 'failure', report: 'failure' },
    { review: () => 'rejected' },
  );
  expect([await appliedSize('stage'), await appliedSize('prod')]).toEqual(['small', undefined]);
});

test('the next push, which touches no unit, applies what was rejected once that is approved', async () => {
  repository.commit({ 'README.md': 'Our infrastructure.\n' });
  await pipeline.run(apply, applyJobs);
  expect(await appliedSize('prod')).toBe('medium');
  const jobs = github.runs.jobsOf(github.runs.all.at(-1)).map(({ name }) => name);
  expect(jobs).toEqual(['Detect', 'Plan prod', 'Review', 'Apply prod', 'Result']);
});

test('with nothing to do, no job plans and nobody is asked', async () => {
  repository.commit({ 'README.md': 'All of our infrastructure.\n' });
  await pipeline.run(apply, succeeded('detect', 'gate', 'report'));
});

test('a plan that fails makes the required check fail, and the comment says why', async () => {
  const broken = propose('broken', () =>
    repository.edit('live/stage/app/terragrunt.hcl', '"small"', '"enormous"'),
  );
  await pipeline.run({ ...review, pull: broken }, { ...reviewJobs, plan: 'failure', report: 'failure' });
  expect(github.issues.commentsOn(broken.number)).toMatchObject([
    { body: expect.stringContaining('No such size') },
  ]);
});

test("a fork's pull request gets detection and a note, and none of its code runs", async () => {
  const change = () => repository.edit('live/stage/app/terragrunt.hcl', '"small"', '"medium"');
  const fork = propose('fork', change, { fork: true, author: 'visitor' });
  const { summaries } = await pipeline.run({ ...review, pull: fork }, succeeded('detect', 'report'), {
    secrets: {},
  });
  const { content } = summaries.find(({ job }) => job === 'report');
  expect(content).toContain('live/stage/app');
  expect(content).toContain('fork');
});

test('plan and apply jobs take roles of their own by OIDC, and an approved pull request is enough where that is the mode', async () => {
  const assumed = [];
  const subjects = {
    'stage-plan': /:(pull_request|ref:refs\/heads\/trunk)$/,
    'stage-apply': /:environment:stage$/,
  };
  const assumeRole = ({ params: { role }, headers }) => {
    assumed.push(role);
    const { sub } = decodeToken(headers.authorization);
    return subjects[role].test(sub) ? minio.env : refusal(403, `${role} does not trust ${sub}`);
  };
  github.addRoutes([['GET /cloud/roles/{role}', 'nothing', assumeRole]]);
  const cloud = 'cloud: { aws: { region: us-east-1, plan_role: stage-plan, apply_role: stage-apply } }';
  const password = `APP_PASSWORD=${canary}`;
  const setup = {
    secrets: { ...secrets, TERRACE_PLAN_VARIABLES: password, TERRACE_APPLY_VARIABLES: password },
  };
  const larger = propose('larger', () => {
    repository.edit('.terrace.yml', 'approval: none', `approval: pull-request\n    ${cloud}`);
    repository.edit('live/stage/app/terragrunt.hcl', '"small"', '"large"');
  });
  await pipeline.run({ ...review, pull: larger }, reviewJobs, setup);
  github.pulls.review(larger);
  github.pulls.merge(larger, 'rebase');
  await pipeline.run(apply, applyJobs, setup);

  expect(await appliedSize('stage')).toBe('large');
  expect(assumed).toEqual(['stage-plan', 'stage-plan', 'stage-apply']);
});

test("a push with no pull request waits for a maintainer's digest, and its apply starts the environment after it", async () => {
  repository.edit('.terrace.yml', 'approval: environment', 'approval: environment\n    after: [stage]');
  repository.edit('live/stage/app/terragrunt.hcl', '"large"', '"medium"');
  repository.edit('live/prod/app/terragrunt.hcl', '"medium"', '"large"');
  repository.commit();
  const { log } = await pipeline.run(apply, {
    ...succeeded('detect', 'plan'),
    gate: 'failure',
    report: 'failure',
  });
  expect(github.runs.dispatches).toEqual([]);

  const [, digest] = /`digest` `(\w+)`/.exec(log);
  await pipeline.run(
    { ...apply, event: 'workflow_dispatch', actor: 'maintainer', inputs: { digest } },
    applyJobs,
  );
  expect([await appliedSize('stage'), await appliedSize('prod')]).toEqual(['medium', 'medium']);

  await pipeline.run({ ...github.runs.dispatches[0], event: 'workflow_dispatch' }, applyJobs);
  expect(await appliedSize('prod')).toBe('large');
  expect(github.runs.dispatches).toHaveLength(1);
});

test('the sweep finds everything clean', async () => {
  await pipeline.run(
    { workflow: 'terrace-drift.yml', event: 'schedule' },
    succeeded('detect', 'plan', 'issues'),
  );
  expect(github.issues.plain).toEqual([]);
});

test('no secret is in anything that those runs published', async () => {
  expect(await (await minio.request('/prod/app/state')).text()).toContain(canary);
  expect(pipeline.leaks([canary, planKey.identity, minio.env.AWS_SECRET_ACCESS_KEY])).toEqual([]);
});
