import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openPlanGate } from '../../src/shared/checks/plan-gate.ts';
import { readCatalog } from '../../src/shared/detect/catalog.ts';
import { openSecrets } from '../../src/shared/runner/open-secrets.ts';
import { type Files, temporaryFolder, TestRepository } from '../support/repository.ts';
import { contextFor, found, pathWith, runChecks } from './run-checks.ts';

const policies = { '.terrace.yml': 'policies: [policies]\n' };
const sizes = `package team.sizes

deny_large contains message if {
	some resource in input.resource_changes
	resource.change.after.input > data.limit
	message := sprintf("%s is too large", [resource.address])
}

warn contains {"msg": sprintf("Mind %s", [opa.runtime().env.TERRACE_ENVIRONMENT])} if input.resource_changes
`;
const limited = { ...policies, 'policies/sizes.rego': sizes, 'policies/limits.yaml': 'limit: 5\n' };

/** The gate between two commits, and a way to show it a plan that sets one resource's size. */
async function gateFor(before: Files, change: Files = {}, env: NodeJS.ProcessEnv = {}) {
  const repository = TestRepository.create({
    'live/prod/a/terragrunt.hcl': 'inputs = {}',
    'live/prod/a/main.tf': '',
    ...before,
  });
  const commits = [repository.git('rev-parse', 'HEAD'), repository.commit(change)];
  const context = await contextFor(repository, env);
  const [base, head] = await Promise.all(commits.map((commit) => readCatalog(context.git, commit)));
  const gate = await openPlanGate(context, { base, head }, { cost: true });
  const [unit] = head.units();
  const secrets = await openSecrets(context, { head, base }).forUnit(unit);
  const review = async (input: number, action = 'create') => {
    const change = { actions: [action], after: { input } };
    const resource = {
      address: 'terraform_data.a',
      mode: 'managed',
      type: 'terraform_data',
      name: 'a',
      change,
    };
    const plan = { format_version: '1.2', resource_changes: [resource] };
    const { findings, cost } = await gate.review({
      unit,
      plan,
      json: JSON.stringify(plan),
      secrets,
      changes: [],
    });
    return { cost, lines: findings.map(({ severity, message }) => `${severity} ${message}`) };
  };
  return { gate, review };
}

test('with nothing switched on, the gate needs no program', async () => {
  const { gate, review } = await gateFor({}, {}, { PATH: pathWith() });
  expect(gate.needsUnchangedPlans).toBe(false);
  expect(await review(9, 'delete')).toEqual({ lines: [] });
});

describe('policies', () => {
  test('a deny in any namespace fails and a warn is shown, whatever the variables and conftest.toml say', async () => {
    const settings = { 'conftest.toml': 'combine = true\n', 'policies/testdata/list.json': '[]' };
    const saved = { 'policies/sizes.rego': `\uFEFF${sizes.replaceAll('\n', '\r\n')}` };
    const { review } = await gateFor({ ...limited, ...settings, ...saved }, {}, { CONFTEST_COMBINE: 'true' });
    expect((await review(5)).lines).toEqual(['warning Mind prod (team.sizes.warn)']);
    expect((await review(6)).lines).toContain('error terraform_data.a is too large (team.sizes.deny_large)');
  });

  test.each([
    ['switching them off', { '.terrace.yml': '', policies: null }],
    ['raising a limit', { 'policies/limits.yaml': 'limit: 50\n' }],
    [
      'adding an exception',
      { 'policies/but.rego': 'package team.sizes\n\nexception contains ["large"] if true\n' },
    ],
  ])('a change cannot pass by %s', async (_, change) => {
    const { review } = await gateFor(limited, change);
    expect((await review(6)).lines).toContainEqual(
      expect.stringMatching(/^error .*too large.*before this change/s),
    );
  });

  test.each([
    ['missing', {}, 'The policy folder policies is missing'],
    ['without policies', { 'policies/README.md': '' }, 'holds no policy'],
    [
      'not compiling',
      { 'policies/a.rego': 'package a\n\ndeny contains m if m := nope(1)\n' },
      'policies/a.rego:3',
    ],
    [
      'without rules',
      { 'policies/a.rego': 'package a\n\ndenied contains "a" if true\n' },
      'they check nothing',
    ],
    [
      'with a rule that cannot fail',
      { 'policies/a.rego': 'package a\n\ndeny if true\n' },
      'gives no message',
    ],
  ])('a folder %s fails', async (_, files, message) => {
    await expect(gateFor({}, { ...policies, ...files })).rejects.toThrow(message);
  });

  test('`check` refuses broken policies, and a change may mend them', async () => {
    const broken = { 'policies/sizes.rego': 'package' };
    const repository = TestRepository.create({ ...policies, ...broken });
    expect(found(await runChecks(repository), 'policy')).toEqual([
      expect.stringMatching(/^error .*sizes.rego/s),
    ]);
    expect((await runChecks(repository, limited)).findings).toEqual([]);

    const { review } = await gateFor({ ...policies, ...broken }, limited);
    expect((await review(1)).lines[0]).toMatch(/^warning The policies from before this change are broken/);
  });

  test('a policy that breaks on a plan fails it, and so does a missing Conftest', async () => {
    const clash =
      'package a\n\nx := 1 if input.format_version\nx := 2 if input.format_version\ndeny contains "a" if x == 3\n';
    const { review } = await gateFor({ ...policies, 'policies/a.rego': clash }, { '.terrace.yml': '' });
    expect((await review(1)).lines).toEqual([expect.stringMatching(/^error conftest failed/)]);
    await expect(gateFor(limited, {}, { PATH: pathWith() })).rejects.toThrow(
      'Cannot find the program conftest',
    );
  });

  test('the old Rego syntax is read when conftest.toml asks for it', async () => {
    const old = {
      'policies/a.rego': 'package a\n\ndeny[m] { m := "old" }\n',
      'conftest.toml': 'rego-version = "v0"\n',
    };
    const { review } = await gateFor({ ...policies, ...old });
    expect((await review(1)).lines).toEqual(['error old (a.deny)']);
  });
});

describe('Infracost, as a program that prints its documented JSON', () => {
  const settings = { '.terrace.yml': 'checks: { infracost: true }\n' };

  async function reviewWith(output: object | string, exitCode = 0, action = 'create') {
    const folder = temporaryFolder();
    const script = `#!/bin/sh
[ "$*" = "diff --path plan.json --format json --no-color" ] && grep -q terraform_data.a plan.json || exit 9
pwd > ${folder}/cwd
echo '${typeof output === 'string' ? output : JSON.stringify(output)}'
exit ${exitCode}
`;
    fs.writeFileSync(path.join(folder, 'infracost'), script, { mode: 0o755 });
    const { review } = await gateFor(settings, {}, { PATH: `${folder}:${process.env.PATH}` });
    const result = await review(1, action);
    if (action !== 'no-op')
      expect(fs.existsSync(fs.readFileSync(`${folder}/cwd`, 'utf8').trim())).toBe(false);
    return result;
  }

  test('gives the monthly difference of a plan with changes', async () => {
    const output = {
      version: '0.2',
      currency: 'EUR',
      diffTotalMonthlyCost: '-12.5',
      projects: [{ metadata: {} }],
    };
    expect(await reviewWith(output)).toEqual({
      lines: [],
      cost: { currency: 'EUR', monthlyDifference: -12.5 },
    });
    expect((await reviewWith({ ...output, diffTotalMonthlyCost: null })).cost?.monthlyDifference).toBe(0);
    expect(await reviewWith(output, 0, 'no-op')).toEqual({ lines: [] });
  });

  test.each([
    ['No INFRACOST_API_KEY environment variable is set.', 1, 'exit code 1'],
    [
      {
        currency: 'USD',
        diffTotalMonthlyCost: '0',
        projects: [{ metadata: { errors: [{ message: 'unreadable' }] } }],
      },
      0,
      'unreadable',
    ],
    [{ cost: 1 }, 0, 'Use version 0.10'],
    ['A table', 0, 'no JSON'],
  ])('fails on %j', async (output, exitCode, message) => {
    expect(await reviewWith(output, exitCode)).toEqual({
      lines: [expect.stringMatching(`^error .*${message}`)],
    });
  });

  test('fails when it is not installed', async () => {
    await expect(gateFor(settings, {}, { PATH: pathWith() })).rejects.toThrow(
      'Cannot find the program infracost',
    );
  });
});
