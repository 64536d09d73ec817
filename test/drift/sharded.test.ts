import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Job } from '../support/action.ts';
import { startGitHub } from '../support/github/fake.ts';
import { startMinio } from '../support/minio.ts';
import { runProgram, terrace } from '../support/programs.ts';
import { TestRepository } from '../support/repository.ts';
import { found, sweeper } from './sweeps.ts';

const reading = { contents: 'read', actions: 'read', deployments: 'read' };
const include = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
const unit = (path, input, configuration = '') => ({
  [`${path}/terragrunt.hcl`]: include + configuration,
  [`${path}/main.tf`]: `resource "terraform_data" "this" {\n  input = ${input}\n}\noutput "id" {\n  value = terraform_data.this.id\n}\n`,
});

let minio, repository;
beforeAll(async () => {
  minio = await startMinio();
  repository = TestRepository.create({
    '.terrace.yml': 'ignore: [live/prod/ignored]\n',
    'root.hcl': `
remote_state {
  backend      = "s3"
  disable_init = true
  generate     = { path = "backend.tf", if_exists = "overwrite" }
  config = {
    bucket                      = "${minio.bucket}"
    key                         = "\${path_relative_to_include()}/tfstate"
    region                      = "us-east-1"
    endpoints                   = { s3 = "${minio.endpoint}" }
    use_lockfile                = true
    use_path_style              = true
    skip_credentials_validation = true
    skip_requesting_account_id  = true
    skip_metadata_api_check     = true
  }
}
`,
    ...unit('live/prod/clean', '1'),
    ...unit('live/prod/new', '1'),
    ...unit(
      'live/prod/new-dependent',
      '1',
      'dependency "up" {\n  config_path = "../new"\n}\ninputs = { id = dependency.up.outputs.id }\n',
    ),
    ...unit('live/prod/broken', 'var.undeclared'),
    ...unit('live/prod/lost', '1'),
    ...unit('live/prod/ignored', '1'),
    ...unit('live/dev/app', '1'),
  });
  const cwd = `${repository.clone().root}/live/prod/clean`;
  const applied = await runProgram('terragrunt', ['run', '--', 'apply', '-auto-approve'], {
    cwd,
    env: minio.env,
  });
  expect(applied.exitCode, applied.stderr).toBe(0);
  await minio.request('/live/prod/clean/tfstate.tflock', {
    method: 'PUT',
    body: '{"ID":"held by someone else"}',
  });
});
afterAll(() => minio.stop());

describe('a sweep in several jobs', () => {
  let github, run, order;
  const step = (action, inputs, permissions = reading, env = {}) => {
    const job = new Job({ github, run, permissions, env });
    job.checkout();
    return job.step(action, inputs);
  };
  const keepIssues = (env = {}) =>
    step('drift', { mode: 'issues', order }, { ...reading, issues: 'write' }, env);
  const issueStates = () =>
    Object.fromEntries(
      github.issues.all.map(({ title, state, state_reason }) => [title, state_reason ?? state]),
    );

  /** What an apply writes to the ledger, and the artifact that proves it. */
  function record(apply, kind, units) {
    const commit = apply.head_sha;
    const unfinished = units.length > 0 ? [{ commit, units }] : [];
    const payload = {
      version: 1,
      run: apply.id,
      attempt: 1,
      kind,
      previous: 0,
      commit,
      unfinished,
      exports: [],
      imports: [],
    };
    const { id } = github.deployments.create({
      ref: commit,
      task: 'terrace:prod',
      environment: 'terrace-ledger',
      payload,
    });
    github.artifacts.add(apply, `terrace-ledger-${id}`, Buffer.from('{}'));
  }

  beforeAll(async () => {
    github = await startGitHub({ git: repository });
    const earlier = ['clean', 'broken', 'lost', 'ignored', 'removed'].map((name) =>
      found(`live/prod/${name}`, 'drifted'),
    );
    await sweeper(github).sweep([...earlier, found('live/dev/removed', 'drifted', 2, 'dev')], {
      time: '2020-01-01T00:00:00Z',
    });
    run = github.runs.start({ event: 'schedule' });
    const { outputs } = await step('detect-units', { environments: 'prod', 'units-per-job': 1 });
    order = outputs.order;
    const jobs = JSON.parse(outputs.matrix).include.map(({ job }) => job);
    expect(jobs).toHaveLength(4);
    await Promise.all(
      jobs
        .slice(0, -1)
        .map((job) => step('drift', { mode: 'plan', order, job }, { contents: 'read' }, minio.env)),
    );
  });

  test('touches no issue from another branch', async () => {
    github.requests = [];
    const { summary } = await keepIssues({ GITHUB_REF: 'refs/heads/experiment' });
    expect(summary).toContain('no issue was touched');
    expect(github.writes).toEqual([]);
  });

  test('reports no unit that an apply is working on, or has worked on since the run began', async () => {
    const apply = github.runs.start();
    github.runs.addJob(apply, 'Apply');
    github.passTime(60);
    record(apply, 'started', ['live/prod/new']);
    expect((await keepIssues()).outputs.unapplied).toBe('1');
    record(apply, 'finished', []);
    github.runs.finish(apply);
    const { outputs, summary } = await keepIssues();
    expect(outputs.unapplied).toBe('1');
    expect(summary).toMatch(/An apply has worked on 1 unit.*`live\/prod\/new`/);
    expect(issueStates()).not.toHaveProperty(['Unapplied changes in live/prod/new']);
    for (const deployment of github.deployments.all) deployment.created_at = '2020-01-01T00:00:00Z';
  });

  test('tells clean, unapplied and failed apart, past a held lock, and retires only what was removed', async () => {
    const { exitCode, outputs, errors, summary } = await keepIssues();
    expect([exitCode, outputs]).toEqual([1, { result: 'failed', drifted: '0', unapplied: '2', failed: '1' }]);
    expect(errors.join()).toMatch(/plan of 1 unit failed[^]*gave no report, so 1 unit went unchecked/);
    expect(summary).toContain('Reference to undeclared input variable');
    expect(issueStates()).toEqual({
      'Drift in live/prod/clean': 'completed',
      'Drift in live/prod/removed': 'not_planned',
      'Drift in live/prod/broken': 'open',
      'Drift in live/prod/lost': 'open',
      'Drift in live/prod/ignored': 'open',
      'Drift in live/dev/removed': 'open',
      'Unapplied changes in live/prod/new': 'open',
      'Unapplied changes in live/prod/new-dependent': 'open',
    });
  });
});

test('the command exits 2 for what it found', async () => {
  const { exitCode, stdout } = await terrace(['drift', '--environment', 'dev', '--json'], {
    cwd: repository.clone().root,
    env: minio.env,
  });
  expect([exitCode, JSON.parse(stdout).units]).toMatchObject([
    2,
    [{ path: 'live/dev/app', result: 'unapplied' }],
  ]);
});
