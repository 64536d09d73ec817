import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder, TestRepository } from '../support/repository.ts';
import { found, only, runChecks, targets, unit } from './run-checks.ts';

const run = (name: string, command: string, expected: string) => `run "${name}" {
  command = ${command}
  assert {
    condition     = local_file.this.content == "${expected}"
    error_message = "The greeting is wrong."
  }
}
`;
const greeting = (text: string) => `output "text" {\n  value = "${text}"\n}\n`;

test.each(['tofu', 'terraform'])('%s runs the harmless tests of changed modules', async (engine) => {
  const env = { TG_TF_PATH: engine };
  // The test destroys its file, but the folder above it stays.
  const trace = path.join(temporaryFolder(), 'applied');
  const repository = TestRepository.create({
    ...only({ test: true }),
    'modules/greeting/main.tf': greeting('hello'),
    'modules/file/main.tf': `
      module "greeting" { source = "../greeting" }
      resource "local_file" "this" {
        filename = "${trace}/file"
        content  = module.greeting.text
      }`,
    'modules/file/tests/plans.tftest.hcl': run('plans', 'plan', 'hello'),
    'modules/file/tests/applies.tftest.hcl': run('applies', 'apply', 'hello'),
    'modules/other/main.tf': greeting('other'),
    'modules/other/broken.tftest.hcl': 'run "a" {\n',
  });

  const mocked = {
    'modules/file/mocked.tftest.hcl': `mock_provider "local" {}\n${run('mocked', 'apply', 'hello')}`,
  };
  const passing = await runChecks(repository, mocked, { env });
  expect(found(passing, 'test')).toEqual([]);
  expect(targets(passing, 'test')).toBe(1);
  expect(passing.notes).toEqual([
    'These tests were not run: modules/file/tests/applies.tftest.hcl (run "applies" applies and the provider local is not mocked).',
  ]);
  expect(fs.existsSync(trace)).toBe(false);

  const change = {
    'modules/file/.terraform.lock.hcl': '# Init adds to this.\n',
    'modules/greeting/main.tf': greeting('bye'),
    'modules/other/main.tf': greeting(''),
  };
  expect(found(await runChecks(repository, change, { env, applyingTests: true }), 'test')).toEqual([
    expect.stringMatching(
      /^error modules\/file\/mocked.tftest.hcl:5 run "mocked": .*greeting is wrong.*"bye"/s,
    ),
    expect.stringMatching(/^error modules\/file\/tests\/applies.tftest.hcl:4 run "applies": /),
    expect.stringMatching(/^error modules\/file\/tests\/plans.tftest.hcl:4 run "plans": /),
    expect.stringMatching(/^error modules\/other\/broken.tftest.hcl:2 /),
  ]);
  expect(fs.existsSync(trace)).toBe(true);
});

test("an edited test runs though it selects no unit, but not another environment's", async () => {
  const failing =
    'run "a" {\n  assert {\n    condition = output.text == "bye"\n    error_message = "No."\n  }\n}\n';
  const repository = TestRepository.create({
    ...only({ test: true }),
    'live/dev/a/terragrunt.hcl': 'inputs = {}\n',
    'live/dev/a/main.tf': greeting('dev'),
    'live/prod/a/terragrunt.hcl': unit('../../../modules/prod'),
    'modules/prod/main.tf': greeting('prod'),
  });
  const change = { 'live/dev/a/a.tftest.hcl': failing, 'modules/prod/a.tftest.hcl': failing };
  expect(found(await runChecks(repository, change, { environments: ['dev'] }), 'test')).toEqual([
    expect.stringMatching(/^error live\/dev\/a\/a.tftest.hcl:3 /),
  ]);
});

test('a link hides no test that applies', async () => {
  const trace = path.join(temporaryFolder(), 'applied');
  const outside = path.join(temporaryFolder(), 'outside.tftest.hcl');
  fs.writeFileSync(outside, 'run "applies" {}\n');
  const repository = TestRepository.create({
    ...only({ test: true }),
    'm/main.tf': `resource "local_file" "this" {\n  filename = "${trace}/file"\n  content = "hello"\n}\n`,
    'm/plans.tftest.hcl': run('plans', 'plan', 'hello'),
    'shared/applies.tftest.hcl': run('applies', 'apply', 'hello'),
    'shared/fails.tftest.hcl': run('fails', 'plan', 'bye'),
  });
  fs.symlinkSync('../shared', path.join(repository.root, 'm/tests'));
  fs.symlinkSync(outside, path.join(repository.root, 'm/outside.tftest.hcl'));
  const report = await runChecks(repository, {});
  expect(fs.existsSync(trace)).toBe(false);
  expect(found(report, 'test')).toEqual([expect.stringContaining('run "fails": ')]);
  expect(report.notes).toEqual([
    expect.stringMatching(/m\/outside.tftest.hcl.*m\/tests\/applies.tftest.hcl/),
  ]);
});
