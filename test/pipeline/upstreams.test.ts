import { describe, expect, test } from 'vitest';
import { dependency, engines, MODULE, results, Scenario, unit, unitOf } from './scenario.ts';

const NEXT = 'live/dev/next/terragrunt.hcl';
const up = { 'live/dev/up/terragrunt.hcl': unit('inputs = { name = "real", note = "first" }') };

describe.each(engines)('upstream values with %s', (engine) => {
  test('mocks that are merged or stand for an unapplied upstream never reach a state; constants do', async () => {
    const merged = (strategy, mocks, value) =>
      unit(
        `${dependency('up', `mock_outputs = ${mocks}\n  mock_outputs_merge_strategy_with_state = "${strategy}"`)}inputs = { name = dependency.up.outputs.${value} }`,
      );
    const scenario = new Scenario(
      {
        ...up,
        '.terrace.yml': 'ignore: [live/dev/ignored]\n',
        'modules/thing/map.tf': 'output "map" { value = { real = "value" } }',
        'live/dev/ignored/terragrunt.hcl': unit(''),
        'live/dev/shallow/terragrunt.hcl': merged('shallow', '{ absent = "MOCK" }', 'absent'),
        'live/dev/deep/terragrunt.hcl': merged(
          'deep_map_only',
          '{ map = { absent = "MOCK" } }',
          'map.absent',
        ),
        'live/dev/unused/terragrunt.hcl': merged('shallow', '{ name = "MOCK", absent = "MOCK" }', 'name'),
        'live/dev/orphan/terragrunt.hcl': unit(
          `${dependency('ignored', 'mock_outputs = { name = "MOCK" }')}inputs = { name = dependency.ignored.outputs.name }`,
        ),
        'live/dev/constant/terragrunt.hcl': unit(
          `${dependency('ignored', 'skip_outputs = true\n  mock_outputs = { name = "skipped" }')}${dependency('up', 'enabled = false\n  mock_outputs = { name = "disabled" }')}inputs = { name = "\${dependency.ignored.outputs.name}-\${dependency.up.outputs.name}" }`,
        ),
      },
      { engine },
    );
    const planned = { up: 'changes', unused: 'changes', constant: 'changes' };
    expect(results(await scenario.plan())).toEqual({
      ...planned,
      shallow: 'preview',
      deep: 'preview',
      orphan: 'preview',
    });
    const report = await scenario.apply();
    expect(results(report)).toMatchObject({
      unused: 'applied',
      shallow: 'failed',
      deep: 'failed',
      orphan: 'next-round',
    });
    expect(unitOf(report, 'shallow').message).toContain(
      'mock_outputs, which are never applied, for absent of live/dev/up',
    );
    expect(['shallow', 'deep', 'orphan'].map((name) => scenario.state(`dev/${name}`))).toEqual(['', '', '']);
    expect(scenario.outputs('dev/unused').name).toBe('real');
    expect(scenario.outputs('dev/constant').name).toBe('skipped-disabled');
  });

  test('what cannot be planned yet is deferred, and the next round from the same base finishes it', async () => {
    const scenario = new Scenario({}, { engine });
    const strict = (rule) => `${MODULE}variable "checked" {
  validation {
    condition     = can(regex("${rule}", var.checked))
    error_message = "Not an id."
  }
}`;
    const report = await scenario.change({
      ...up,
      'modules/strict/main.tf': strict('^[0-9a-f-]{36}$'),
      [NEXT]: unit(`${dependency('up')}inputs = { checked = dependency.up.outputs.id }`, 'strict'),
      'live/dev/last/terragrunt.hcl': unit(
        `${dependency('next')}inputs = { name = dependency.next.outputs.name }`,
      ),
      'live/dev/mocked/terragrunt.hcl': unit(
        `${dependency('up', 'mock_outputs = { id = "00000000-0000-0000-0000-000000000000" }')}inputs = { checked = dependency.up.outputs.id, note = dependency.up.outputs.id }`,
        'strict',
      ),
    });
    expect(results(report)).toEqual({ up: 'changes', next: 'deferred', last: 'deferred', mocked: 'preview' });
    expect(results(await scenario.apply())).toEqual({
      up: 'applied',
      next: 'next-round',
      last: 'next-round',
      mocked: 'applied',
    });
    expect(scenario.state('dev/mocked')).toContain(scenario.outputs('dev/up').id);
    expect(results(await scenario.plan('HEAD~1'))).toMatchObject({
      up: 'no-changes',
      next: 'changes',
      last: 'changes',
    });
    await scenario.applyAll();
  });

  test('a mistake in the code fails the plan, though the unit also has a placeholder', async () => {
    const taking = (inputs, module = 'thing') =>
      unit(`${dependency('up')}inputs = { name = dependency.up.outputs.id, ${inputs} }`, module);
    const sized = `${MODULE}variable "size" { type = number }`;
    const scenario = new Scenario(
      {
        ...up,
        'modules/typo/main.tf': `${MODULE}output "wrong" { value = var.nmae }`,
        'modules/sized/main.tf': sized,
        'live/dev/typo/terragrunt.hcl': taking('', 'typo'),
        'live/dev/unset/terragrunt.hcl': taking('', 'sized'),
        'live/dev/absent/terragrunt.hcl': taking('note = dependency.up.outputs.absent'),
        'live/dev/unknown/terragrunt.hcl': taking('size = dependency.up.outputs.id', 'sized'),
      },
      { engine },
    );
    expect(results(await scenario.plan())).toEqual({
      up: 'changes',
      typo: 'failed',
      unset: 'failed',
      absent: 'failed',
      unknown: 'deferred',
    });
  });

  test('a coupling that no output shows is caught at apply, and planned in the next round', async () => {
    const scenario = new Scenario(
      {
        ...up,
        'modules/reader/main.tf': `variable "state" {}
data "terraform_remote_state" "up" {
  backend  = "local"
  config   = { path = var.state }
}
resource "terraform_data" "copy" { input = data.terraform_remote_state.up.outputs.name }`,
        [NEXT]: unit(
          'dependencies { paths = ["../up"] }\ninputs = { state = "${get_env("STATE_DIR")}/dev/up/tfstate" }',
          'reader',
        ),
      },
      { engine },
    );
    expect(results(await scenario.plan())).toEqual({ up: 'changes', next: 'deferred' });
    await scenario.apply();
    await scenario.plan();
    await scenario.apply();

    scenario.repository.edit('live/dev/up/terragrunt.hcl', '"real"', '"newer"');
    expect(results(await scenario.change())).toEqual({ up: 'changes', next: 'skipped' });
    expect(results(await scenario.apply())).toEqual({ up: 'applied', next: 'next-round' });
    expect(results(await scenario.plan('HEAD~1'))).toEqual({ up: 'no-changes', next: 'changes' });
    await scenario.applyAll();
  });

  test('values keep their types and digits, through a backend and credentials that only Terragrunt knows', async () => {
    const scenario = new Scenario(
      {
        // With no remote_state block, Terragrunt reads an upstream in that unit's own working folder.
        'live/root.hcl': `generate "backend" {
  path      = "backend.tf"
  if_exists = "overwrite"
  contents  = "terraform {\\n backend \\"local\\" {}\\n}"
}
download_dir = "\${get_repo_root()}/.terragrunt-cache"
terraform {
  extra_arguments "state" {
    commands = ["init", "plan", "apply", "output"]
    env_vars = { TF_CLI_ARGS_init = "-backend-config=path=\${get_env("STATE_DIR")}/\${path_relative_to_include()}/tfstate" }
  }
}`,
        'modules/source/main.tf': `output "big" { value = 1234567890123456789 }
output "set" { value = toset(["b", "it's \\"a\\"\\n"]) }
output "map" { value = { list = [1, 2], flag = true } }
output "nothing" { value = null }`,
        'modules/sink/main.tf': `variable "big" { type = string }
variable "set" { type = set(string) }
variable "map" { type = object({ list = list(number), flag = bool }) }
variable "with-hyphen" { default = "lost" }
variable "note" {}
resource "terraform_data" "this" { input = [var.big, var.set, var.map, var.with-hyphen, var.note] }`,
        'live/dev/up/terragrunt.hcl': unit('', 'source'),
        [NEXT]: unit(
          `${dependency('up')}inputs = merge(dependency.up.outputs, { big = tostring(dependency.up.outputs.big), with-hyphen = "kept", note = "first" })`,
          'sink',
        ),
      },
      { engine },
    );
    expect(results(await scenario.plan())).toEqual({ up: 'changes', next: 'changes' });
    expect((await scenario.apply()).units.map(({ replanned }) => replanned)).toEqual([false, false]);
    expect(scenario.state('dev/next')).toMatch(/1234567890123456789.*kept/s);

    scenario.repository.edit(NEXT, '"first"', '"second"');
    scenario.repository.commit();
    scenario.repository = scenario.repository.clone();
    expect(results(await scenario.plan('HEAD~1'))).toEqual({ next: 'changes' });
    expect((await scenario.applyAll()).units).toMatchObject([{ result: 'applied', replanned: false }]);
  });
});

test.each(['terragrunt', 'terragrunt-oldest'])(
  '%s gets planned outputs for a path that only a command gives, in units with hooks and no source',
  async (terragrunt) => {
    const include = 'include "root" { path = find_in_parent_folders("root.hcl") }\n';
    const hook =
      'terraform {\n before_hook "first" {\n commands = ["plan", "apply"]\n execute = ["true"]\n }\n}\n';
    const scenario = new Scenario(
      {
        'live/dev/up/main.tf': MODULE,
        'live/dev/up/terragrunt.hcl': `${include}inputs = { name = "real" }`,
        'live/dev/next/main.tf': MODULE,
        [NEXT]: `${include}${hook}dependency "up" {
  config_path  = run_cmd("--terragrunt-quiet", "echo", "../up")
  mock_outputs = { name = "MOCK" }
}
inputs = { name = dependency.up.outputs.name, note = "first" }`,
      },
      { terragrunt },
    );
    const { repository } = scenario;
    expect(results(await scenario.plan())).toEqual({ up: 'changes', next: 'changes' });
    expect(results(await scenario.apply({ repository }))).toEqual({ up: 'applied', next: 'applied' });

    // The same checkout, with all that the first run has left in it.
    repository.commit();
    repository.edit(NEXT, 'note = "first"', 'note = "second"');
    expect(results(await scenario.change())).toEqual({ next: 'changes' });
    await scenario.applyAll({ repository });
    expect(scenario.outputs('dev/next').name).toBe('real');
  },
);

test('an error that no placeholder explains is a failure, and run_cmd can start another Terragrunt', async () => {
  const scenario = new Scenario({
    ...up,
    'live/dev/indexed/terragrunt.hcl': unit(
      `${dependency('up')}inputs = { name = split("-", dependency.up.outputs.id)[4] }`,
    ),
    'live/dev/broken/terragrunt.hcl': unit(
      `${dependency('up')}inputs = {\n name = dependency.up.outputs.id\n note = file("absent")\n}`,
    ),
  });
  expect(results(await scenario.plan())).toEqual({ up: 'changes', indexed: 'deferred', broken: 'failed' });
  await scenario.apply();

  scenario.repository = scenario.repository.clone();
  const command = '"--terragrunt-quiet", "terragrunt", "output", "--working-dir", "../up", "-raw", "name"';
  await scenario.change({ [NEXT]: unit(`inputs = { name = run_cmd(${command}) }`) });
  expect(results(await scenario.apply())).toEqual({ next: 'applied' });
  expect(scenario.outputs('dev/next').name).toBe('real');
});

test('an upstream that was never applied is named in one sentence', async () => {
  const scenario = new Scenario(up);
  const report = await scenario.change({
    [NEXT]: unit(`${dependency('up')}inputs = { name = dependency.up.outputs.name }`),
  });
  expect(unitOf(report, 'next')).toMatchObject({
    result: 'failed',
    message: expect.stringMatching(/^It needs the outputs of live\/dev\/up, and the state has none.*$/),
  });
});
