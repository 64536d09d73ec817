import { expect, test } from 'vitest';
import { planVerdict } from '../../src/shared/plan/plan-report.ts';
import { dependency, results, Scenario, unit, unitOf } from '../pipeline/scenario.ts';
import { makeAgeKey, sopsEncrypt } from '../support/keys.ts';
import type { Files } from '../support/repository.ts';

const policy = (rules: string) => ({
  '.terrace.yml': 'policies: [policies]\n',
  'policies/main.rego': `package main

planned contains [one.address, one.change.after.input] if some one in input.resource_changes
${rules}
`,
});

test('a denied plan cannot be applied, and no message shows a secret in any form', async () => {
  const { identity, recipient } = await makeAgeKey();
  const scenario = new Scenario(
    {
      ...policy(`
deny_short contains sprintf("%s has %s", [address, replace(strings.reverse(value), "-", " ")]) if {
	some [address, value] in planned
	address == "terraform_data.secret"
}

warn contains sprintf("%s is %s", [address, value]) if {
	some [address, value] in planned
	address == "terraform_data.public"
}`),
      // Reversed, it is plain words, which no search for a secret or for odd text would stop.
      'live/a/secrets.yaml': sopsEncrypt('secrets.yaml', 'password: eht-ton-si\n', recipient),
      'live/a/terragrunt.hcl': unit('inputs = yamldecode(sops_decrypt_file("secrets.yaml"))', 'login'),
      'modules/login/main.tf': `variable "password" {}
        resource "terraform_data" "secret" { input = var.password }
        resource "terraform_data" "public" { input = "small" }`,
      'live/b/terragrunt.hcl': unit(''),
    },
    { env: { SOPS_AGE_KEY: identity } },
  );
  const report = await scenario.plan();
  expect(planVerdict(report.units)).toBe('failed');
  expect(unitOf(report, 'a').findings.map(({ message }) => message)).toEqual([
    'The message about terraform_data.secret is withheld, because it depends on a hidden value (main.deny_short)',
    'terraform_data.public is small (main.warn)',
  ]);
  expect(JSON.stringify([report, scenario.events])).not.toContain('is not the');

  await expect(scenario.apply()).rejects.toThrow('Nothing was applied');
  expect([scenario.state('a'), scenario.state('b')]).toEqual(['', '']);
});

test('a plan that is made again during apply meets the same policies', async () => {
  const scenario = new Scenario({
    ...policy(`
deny contains "No public range" if {
	some [_, value] in planned
	value.name == "0.0.0.0/0"
}`),
    'live/network/terragrunt.hcl': unit('', 'network'),
    // The range is known only once this is applied.
    'modules/network/main.tf': `resource "terraform_data" "a" {}
      output "range" { value = terraform_data.a.id == "" ? "10.0.0.0/8" : "0.0.0.0/0" }`,
    'live/rule/terragrunt.hcl': unit(
      `${dependency('network')}inputs = { name = dependency.network.outputs.range }`,
    ),
  });
  const report = await scenario.plan();
  expect(results(report)).toEqual({ network: 'changes', rule: 'preview' });
  expect(planVerdict(report.units)).toBe('changes');

  const applied = await scenario.apply();
  expect(results(applied)).toEqual({ network: 'applied', rule: 'failed' });
  expect(unitOf(applied, 'rule').message).toContain('No public range');
  expect(scenario.state('rule')).toBe('');
});

test('a protected resource outlives its pattern, a move and its unit, until it is allowed by name', async () => {
  const guard = 'protected: [{ resources: [terraform_data.this] }]\n';
  const scenario = new Scenario({ '.terrace.yml': guard, 'live/a/terragrunt.hcl': unit('') });
  const base = scenario.repository.git('rev-parse', 'HEAD');
  await scenario.plan();
  await scenario.apply();
  const verdict = async (change: Files) => {
    scenario.repository.commit(change);
    const { units } = await scenario.plan(base);
    return `${planVerdict(units)}: ${units[0].findings.map(({ message }) => message).join()}`;
  };

  const moved =
    'resource "terraform_data" "x" { triggers_replace = "1" }\nmoved {\n  from = terraform_data.this\n  to = terraform_data.x\n}\n';
  expect(await verdict({ 'modules/thing/main.tf': moved })).toMatch(/^failed: .*moved to terraform_data.x/);
  const destroy = 'destroy: [live/a]\n';
  expect(await verdict({ 'live/a': null, '.terrace.yml': destroy })).toMatch(/^failed: .*would be deleted/);
  const allowed = `${guard}${destroy}allow_delete: [{ unit: live/a, address: terraform_data.this }]\n`;
  expect(await verdict({ '.terrace.yml': allowed })).toMatch(/^changes: .*will be deleted/);
  await scenario.apply();
  expect(JSON.parse(scenario.state('a')).resources).toEqual([]);
});
