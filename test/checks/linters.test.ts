import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { check } from '../../src/shared/checks/check.ts';
import { detect } from '../../src/shared/detect/detect.ts';
import { TestRepository } from '../support/repository.ts';
import { contextFor, found, only, pathWith, runChecks, targets, unit } from './run-checks.ts';

const output = 'output "a" {\n  value = 1\n}\n';
const rules = (config: string, ...names: string[]) =>
  `config {\n  disabled_by_default = true\n  ${config}\n}\n${names.map((name) => `rule "terraform_${name}" { enabled = true }\n`).join('')}`;

test('tflint uses the nearest .tflint.hcl, and sees every module when that changes', async () => {
  const remote = TestRepository.create({ 'main.tf': output });
  const repository = TestRepository.create({
    ...only({ tflint: true }),
    '.tflint.hcl': rules('call_module_type = "all"', 'unused_declarations'),
    'modules/a b/main.tf': `module "a" {\n  source = "git::file://${remote.root}"\n}\n`,
    'modules/old/main.tf': `${output}variable "unused" {}\n`,
    'lenient/.tflint.hcl': rules('force = true', 'unused_declarations'),
    'lenient/m/main.tf': `${output}variable "unused" {}\n`,
  });
  const passing = await runChecks(repository, { 'modules/a b/outputs.tf': output });
  expect(found(passing, 'tflint')).toEqual([]);
  expect(targets(passing, 'tflint')).toBe(1);

  const failing = await runChecks(repository, { '.tflint.hcl': rules('', 'unused_declarations') });
  const unused = 'variable "unused" is declared but not used (terraform_unused_declarations)';
  expect(found(failing, 'tflint')).toEqual([
    `error modules/old/main.tf:4 ${unused}`,
    `warning lenient/m/main.tf:4 ${unused}`,
  ]);

  const missingPlugin = await runChecks(repository, {
    '.tflint.hcl': 'plugin "nonesuch" { enabled = true }\n',
  });
  expect(found(missingPlugin, 'tflint')).toContainEqual(
    expect.stringMatching(/^error .*Plugin "nonesuch" not found/s),
  );
});

test('Trivy fails on high findings in affected modules, and keeps to .trivyignore', async () => {
  const rule = (range: string) => `resource "aws_security_group_rule" "ssh" {
  type        = "ingress"
  from_port   = 22
  to_port     = 22
  protocol    = "tcp"
  cidr_blocks = ["${range}"]
}
`;
  const repository = TestRepository.create({
    ...only({ trivy: true }),
    'trivy.yaml': 'format: table\noutput: report.txt\nexit-code: 1\n',
    '.trivyignore': 'AWS-0124\n',
    'modules/untouched/main.tf': rule('0.0.0.0/0'),
  });
  const passing = await runChecks(repository, { 'modules/a/main.tf': rule('10.0.0.0/24') });
  expect(found(passing, 'trivy')).toEqual([]);
  expect(targets(passing, 'trivy')).toBe(1);

  const change = { 'modules/a/main.tf': rule('0.0.0.0/0'), 'modules/b/main.tf': 'resource "a" "b" {\n' };
  expect(found(await runChecks(repository, change), 'trivy')).toEqual([
    expect.stringMatching(/^error modules\/a\/main.tf:6 .*unrestricted ingress.*\(AWS-0107, high\)$/),
    expect.stringMatching(/^error modules\/b\/main.tf Trivy left out part of a module/),
  ]);
});

test('commands run once in each place, with no shell and no sops key, and their output is redacted', async () => {
  const commands = ['module', 'unit', 'repository'].map((place) => ({
    name: place,
    in: place,
    run: ['scripts/lint', '$HOME; *'],
  }));
  const repository = TestRepository.create({
    ...only({ commands }),
    'scripts/lint': `#!/bin/sh\n[ -e "$TERRACE_ROOT/fail" ] || exit 0\necho "$1 key=$SOPS_AGE_KEY token=$NPM_TOKEN" >&2\nexit 3\n`,
    'modules/m/main.tf': output,
    'live/prod/a/terragrunt.hcl': unit('../../../modules/m'),
    'live/prod/b/terragrunt.hcl': unit('../../../modules/m'),
  });
  fs.chmodSync(path.join(repository.root, 'scripts/lint'), 0o755);
  const passing = await runChecks(repository, { 'modules/m/main.tf': output.replace('1', '2') });
  expect(passing.findings).toEqual([]);
  expect(commands.map(({ name }) => targets(passing, name))).toEqual([1, 2, 1]);

  const env = { SOPS_AGE_KEY: 'AGE-SECRET-KEY-1ABC', NPM_TOKEN: 'correct-horse-battery' };
  const failing = await runChecks(repository, { fail: '', 'modules/m/main.tf': output }, { env });
  expect(failing.findings.map(({ check, path }) => `${check} ${path}`)).toEqual([
    'repository .',
    'unit live/prod/a',
    'unit live/prod/b',
    'module modules/m',
  ]);
  expect(failing.findings[0].message).toMatch(
    /^scripts\/lint failed with exit code 3.\n\$HOME; \* key= token=./,
  );
  expect(JSON.stringify(failing)).not.toContain('horse');
});

test('a check whose program is missing fails, and one with nothing to do needs no program', async () => {
  const commands = [{ name: 'checkov', run: ['checkov'] }];
  const repository = TestRepository.create({
    '.terrace.yml': JSON.stringify({
      policies: ['policies'],
      checks: { tflint: true, trivy: true, commands },
    }),
    'policies/main.rego': 'package main\n',
    'm/main.tf': output,
    'm/a.tftest.hcl': 'run "a" {}\n',
  });
  const env = { PATH: pathWith() };
  const { findings } = await runChecks(repository, undefined, { env });
  expect(findings.map(({ check }) => check).sort()).toEqual(
    ['checkov', 'fmt', 'policy', 'test', 'tflint', 'trivy', 'validate'].sort(),
  );
  for (const { severity, message } of findings)
    expect(`${severity} ${message}`).toMatch(/^error Cannot find/);

  expect(await runChecks(repository, { 'm/README.md': 'Text' }, { env })).toEqual({
    ran: [],
    findings: [],
    notes: [],
  });
});

test('a cancelled run ends its tools, and is no pass', async () => {
  const commands = [{ name: 'slow', in: 'repository', run: ['sh', '-c', 'touch started; exec sleep 600'] }];
  const repository = TestRepository.create(only({ commands }));
  const controller = new AbortController();
  const context = { ...(await contextFor(repository)), signal: controller.signal };
  const checking = check(context, {
    detection: await detect(context.git, { base: undefined, head: undefined }),
  });
  await vi.waitUntil(() => fs.existsSync(path.join(repository.root, 'started')), 60_000);
  controller.abort();
  await expect(checking).rejects.toThrow('cancelled');
});

test('a deletion runs a command on the repository, and a script that is not executable says so', async () => {
  const commands = [{ name: 'docs', in: 'repository', run: ['./lint'] }];
  const repository = TestRepository.create({ ...only({ commands }), lint: 'exit 0\n', 'a.txt': 'Text' });
  expect(found(await runChecks(repository, { 'a.txt': null }), 'docs')).toEqual([
    expect.stringContaining('./lint is not executable'),
  ]);
});
