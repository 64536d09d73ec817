import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Job } from '../support/action.ts';
import { startGitHub } from '../support/github/fake.ts';
import { makeAgeKey } from '../support/keys.ts';
import { projectRoot, temporaryFolder, TestRepository } from '../support/repository.ts';
import { settingsFile } from './world.ts';

// The real entries on real Terragrunt and OpenTofu. Each job has a fresh shallow clone and its workflow's permissions.

const state = temporaryFolder();
const [net, app, added] = ['net', 'app', 'added'].map((name) => `live/prod/${name}`);
const attack = `echo '::add-mask::prod'; echo '::error::forged'; echo ' ##[warning]forged'; exit 1`;
const module = `
variable "value" {}
variable "then" { default = "true" }
resource "terraform_data" "first" { input = var.value }
resource "terraform_data" "second" {
  depends_on = [terraform_data.first]
  provisioner "local-exec" { command = var.then }
}
output "value" { value = var.value }
`;
const root = `
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "${state}/\${basename(get_terragrunt_dir())}.tfstate" }
}
terraform {
  source = "\${get_repo_root()}/module"
}
`;
const unit = (folder, body) => ({
  [`${folder}/terragrunt.hcl`]: `include { path = find_in_parent_folders("root.hcl") }\n${body}\n`,
});
const netUnit = (value) => unit(net, `inputs = { value = "${value}" }`);
const appUnit = unit(
  app,
  'dependency "net" { config_path = "../net" }\ninputs = { value = "on ${dependency.net.outputs.value}" }',
);
const stateOf = (name) => JSON.parse(fs.readFileSync(path.join(state, `${name}.tfstate`), 'utf8'));

let repository, github, key;

beforeAll(async () => {
  key = await makeAgeKey();
  repository = TestRepository.create({ 'root.hcl': root, 'module/main.tf': module, ...netUnit('one') });
  github = await startGitHub({ git: repository });
  github.deployments.requireReviewers('prod');
});

/** Runs one job of a reusable workflow, as far as its last step goes. */
async function runJob(workflow, id, run, inputs) {
  const file = path.join(projectRoot, `.github/workflows/terrace-${workflow}.yml`);
  const { permissions, steps } = parse(fs.readFileSync(file, 'utf8')).jobs[id];
  const job = new Job({ github, run, permissions });
  if (steps[0].uses.startsWith('actions/checkout')) job.checkout();
  const step = await job.step(/actions\/([\w-]+)@v1/.exec(steps.at(-1).uses)[1], inputs);
  expect(step.commands.filter(({ message }) => message === 'forged')).toEqual([]);
  expect(job.masks.apply('prod')).toBe('prod');
  return { ...step, result: step.exitCode === 0 ? 'success' : 'failure' };
}

async function applyRun(run) {
  const { order } = (await runJob('apply', 'detect', run, { purpose: 'apply' })).jobOutputs;
  const plan = await runJob('apply', 'plan', run, { order, job: '1', recipient: key.recipient });
  expect(plan.errors).toEqual([]);
  const gate = await runJob('apply', 'gate', run, { order });
  expect(gate.errors).toEqual([]);
  const [{ bundles, 'pull-requests': pulls }] = JSON.parse(gate.jobOutputs.matrix).include;
  github.runs.review(run, 'prod');
  const identity = `# public key: ${key.recipient}\r\n${key.identity}\r\n`;
  const apply = await runJob('apply', 'apply', run, { bundles, 'pull-requests': pulls, identity });
  github.runs.finish(run, apply.result);
  const results = `detect=success plan=success gate=success apply=${apply.result}`;
  const conclude = () => runJob('apply', 'report', run, { order, results, applies: gate.jobOutputs.matrix });
  return { gate, apply, conclude };
}

function propose(head, files) {
  repository.git('switch', '--quiet', '--create', head);
  repository.commit(files);
  repository.git('switch', '--quiet', 'main');
  return github.pulls.open({ head });
}

it('plans and applies a first commit with two hand-composed steps', async () => {
  const run = github.runs.start();
  const planning = new Job({ github, run });
  planning.checkout();
  expect((await planning.step('plan')).errors).toEqual([
    expect.stringContaining('never uploaded unencrypted'),
  ]);
  const planned = await planning.step('plan', {}, { env: { TERRACE_PLAN_RECIPIENT: key.recipient } });
  expect(planned.errors).toEqual([]);

  github.runs.review(run, 'prod');
  const applying = new Job({ github, run });
  applying.checkout();
  const { errors, outputs } = await applying.step('apply', {
    bundles: planned.jobOutputs.bundles,
    identity: key.identity,
  });
  github.runs.finish(run);
  expect([errors, outputs.result, stateOf('net').outputs.value.value]).toEqual([[], 'done', 'one']);
});

it('takes a pull request from its comment, through the merge and the approval, to its outcome', async () => {
  const pull = propose('change', { ...netUnit('two'), ...appUnit });
  const run = github.runs.start({ pull, workflow: 'review.yml' });
  const { order } = (await runJob('pull-request', 'detect', run, { purpose: 'review' })).jobOutputs;
  const plan = await runJob('pull-request', 'plan', run, { order, job: '1', recipient: key.recipient });
  expect([plan.exitCode, plan.outputs.result]).toEqual([0, 'changes']);

  const check = await runJob('pull-request', 'report', run, {
    order,
    results: 'detect=success plan=success',
  });
  expect([check.exitCode, check.outputs.result]).toEqual([0, 'changes']);
  expect(github.issues.commentsOn(pull.number)).toMatchObject([
    { body: expect.stringContaining('"on two"') },
  ]);

  const merged = github.runs.start({ sha: github.pulls.merge(pull, 'squash') });
  const [reviewed] = JSON.parse(plan.outputs.bundles);
  const { id } = github.artifacts.add(
    merged,
    'copy',
    github.artifacts.all.find((it) => it.id === reviewed.artifact).blob.bytes,
  );
  const replay = await runJob('apply', 'apply', merged, {
    bundles: JSON.stringify([{ ...reviewed, artifact: id }]),
    identity: key.identity,
  });
  expect(replay.errors).toEqual([
    expect.stringContaining('made for review, and such a plan is never applied'),
  ]);

  const { gate, apply, conclude } = await applyRun(merged);
  const report = await conclude();
  expect(gate.summary).toContain(`This is the plan that #${pull.number} showed`);
  expect([apply.errors, report.outputs.result, stateOf('app').outputs.value.value]).toEqual([
    [],
    'done',
    'on two',
  ]);
  expect(github.issues.commentsOn(pull.number)[1].body).toContain('✅ Applied in `prod`');
  const bundles = github.artifacts.all.filter(({ name }) => name.includes('bundle'));
  expect(bundles.map(({ blob }) => blob.bytes.includes('age-encryption.org/v1'))).toEqual([true, true, true]);

  github.artifacts.all.find((it) => it.id === reviewed.artifact).expired = true;
  const gone = await runJob('apply', 'apply', github.runs.start(), {
    bundles: JSON.stringify([{ ...reviewed, run: run.id }]),
    identity: key.identity,
  });
  expect(gone.outputs.result).toBe('expired');
});

it('plans a merge group and gives the required check, with no comment', async () => {
  const pull = propose('queued', netUnit('queued'));
  const branch = `gh-readonly-queue/main/pr-${pull.number}-${pull.base.sha}`;
  const run = github.runs.start({ event: 'merge_group', branch, sha: pull.merge_commit_sha });
  const { order } = (await runJob('pull-request', 'detect', run, { purpose: 'review' })).jobOutputs;
  await runJob('pull-request', 'plan', run, { order, job: '1' });
  const results = 'detect=success plan=success';
  const check = await runJob('pull-request', 'report', run, { order, results });
  expect([check.exitCode, check.outputs.result]).toEqual([0, 'changes']);
  expect(check.summary).toContain('"on queued"');
  expect([github.issues.commentsOn(pull.number), stateOf('net').outputs.value.value]).toEqual([[], 'two']);
});

it('destroys what a half-failed apply made, once the change is reverted', async () => {
  const pull = propose('broken', unit(added, `inputs = { value = "new", then = "${attack}" }`));
  const alone = new Job({
    github,
    run: github.runs.start({ pull }),
    permissions: { contents: 'read', 'pull-requests': 'write' },
  });
  alone.checkout();
  const { exitCode, summary, outputs } = await alone.step('plan', { recipient: key.recipient });
  expect([exitCode, summary, JSON.parse(outputs.bundles).length]).toEqual([
    0,
    expect.stringContaining('2 to add'),
    1,
  ]);
  expect(github.issues.commentsOn(pull.number)).toMatchObject([
    { body: expect.stringContaining('2 to add') },
  ]);

  const failed = await applyRun(github.runs.start({ sha: github.pulls.merge(pull) }));
  expect([failed.apply.outputs.result, failed.apply.exitCode]).toEqual(['failed', 1]);
  expect(stateOf('added').resources).toHaveLength(2);
  expect(failed.apply.log).toContain('::error::forged');

  const sha = repository.commit({ [added]: null, ...settingsFile({ destroy: [added] }) });
  const { apply } = await applyRun(github.runs.start({ sha }));
  expect([apply.errors, stateOf('added').resources]).toEqual([[], []]);
  expect(github.deployments.all.at(-1).payload).toMatchObject({
    kind: 'finished',
    commit: sha,
    unfinished: [],
  });
});

it("withholds a plan whose hidden value holds more than the approved pull request's change", async () => {
  const secret = (text) => `inputs = { value = "\${get_env("PATH")} ${text}" }`;
  const hidden = (first, second) => ({
    [`${added}/terragrunt.hcl`]: `include { path = find_in_parent_folders("root.hcl") }
      locals {
        first = "${first}"
        # Apart, so that both edits merge.
        second = "${second}"
      }
      ${secret('${local.first} ${local.second}')}`,
  });
  const settings = settingsFile({ environments: { prod: { approval: 'pull-request' } } });
  await applyRun(github.runs.start({ sha: repository.commit({ ...hidden('a', 'a'), ...settings }) }));

  const pull = propose('reviewed', hidden('b', 'a'));
  const planning = new Job({ github, run: github.runs.start({ pull }) });
  planning.checkout();
  expect((await planning.step('plan')).summary).toContain('(hidden)');
  github.pulls.review(pull);
  repository.commit(hidden('a', 'unreviewed'));

  const run = github.runs.start({ sha: github.pulls.merge(pull) });
  const { order } = (await runJob('apply', 'detect', run, { purpose: 'apply' })).jobOutputs;
  await runJob('apply', 'plan', run, { order, job: '1', recipient: key.recipient });
  expect((await runJob('apply', 'gate', run, { order })).errors).toEqual([
    expect.stringContaining(`differs from that of pull request ${pull.number} in 1 unit`),
  ]);
});
