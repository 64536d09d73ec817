import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { runProgram } from '../support/programs.ts';
import { temporaryFolder } from '../support/repository.ts';
import { dependency, engines, MODULE, results, ROOT, Scenario, unit, unitOf } from './scenario.ts';

const byId = ({ units }) =>
  Object.fromEntries(units.map((one) => [`${one.environment}:${path.basename(one.path)}`, one.result]));

describe.each(engines)('layouts with %s', (engine) => {
  test('plain roots take var files, backend settings and workspaces, and follow terraform_remote_state', async () => {
    const states = temporaryFolder();
    const backend = 'terraform {\n  backend "local" {}\n}\n';
    const scenario = new Scenario(
      {
        '.terrace.yml': `roots:
  - path: roots/net
    backend_config: [path=${states}/net]
    var_files: [net.tfvars]
  - path: roots/app
    backend_config: [workspace_dir=${states}/app]
    environments:
      blue: { workspace: blue, var_files: [blue.tfvars] }
      green: { workspace: green, var_files: [green.tfvars] }
`,
        'roots/net/main.tf': backend + MODULE,
        'roots/net/net.tfvars': 'name = "net"',
        'roots/app/blue.tfvars': 'colour = "blue"',
        'roots/app/green.tfvars': 'colour = "green"',
        'roots/app/main.tf': `${backend}variable "colour" {}
data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "${states}/net" }
}
output "name" { value = "\${data.terraform_remote_state.net.outputs.name}-\${var.colour}" }`,
      },
      { engine },
    );
    expect(byId(await scenario.plan())).toEqual({
      'default:net': 'changes',
      'blue:app': 'deferred',
      'green:app': 'deferred',
    });
    expect(Object.values(byId(await scenario.apply()))).toEqual(['applied', 'next-round', 'next-round']);
    await scenario.plan();
    expect(Object.values(byId(await scenario.apply()))).toEqual(['no-changes', 'applied', 'applied']);
    expect(scenario.repository.git('status', '--porcelain')).toBe('');

    for (const colour of ['blue', 'green']) {
      const options = {
        cwd: path.join(scenario.repository.clone().root, 'roots/app'),
        env: { TF_WORKSPACE: colour },
      };
      await runProgram(engine, ['init', `-backend-config=workspace_dir=${states}/app`], options);
      expect(
        (await runProgram(engine, ['plan', '-detailed-exitcode', `-var-file=${colour}.tfvars`], options))
          .exitCode,
      ).toBe(0);
    }
    const report = await scenario.change({ 'roots/net/net.tfvars': 'name = "newer"' });
    expect(Object.values(byId(report))).toEqual(['changes', 'preview', 'preview']);
  });

  test('one folder in two environments keeps two states, and each reads its own upstream', async () => {
    const scenario = new Scenario(
      {
        '.terrace.yml': `environments:
  blue: { paths: [live/shared], variables: { COLOUR: blue } }
  green: { paths: [live/shared], variables: { COLOUR: green } }
`,
        'live/root.hcl': ROOT.replace('}/$', '}/${get_env("COLOUR")}/$$'),
        'live/shared/up/terragrunt.hcl': unit('inputs = { name = get_env("COLOUR") }'),
        'live/shared/down/terragrunt.hcl': unit(
          `${dependency('up')}inputs = { name = dependency.up.outputs.name, note = "first" }`,
        ),
      },
      { engine },
    );
    await scenario.plan();
    expect(Object.values(byId(await scenario.apply()))).toEqual(['applied', 'applied', 'applied', 'applied']);
    // This checkout still has the folders of whichever environment came last.
    scenario.repository.edit('live/shared/down/terragrunt.hcl', 'first', 'second');
    expect(byId(await scenario.change())).toEqual({ 'blue:down': 'changes', 'green:down': 'changes' });
    await scenario.apply({ repository: scenario.repository });
    for (const COLOUR of ['blue', 'green']) {
      expect(scenario.outputs(`${COLOUR}/shared/down`).name).toBe(COLOUR);
      await scenario.expectSettled({ COLOUR });
    }
  });

  test('drift is seen against real outputs, and refresh-only accepts it', async () => {
    const file = path.join(temporaryFolder(), 'managed');
    const scenario = await new Scenario(
      {
        'modules/file/main.tf': `${MODULE}resource "local_file" "this" {\n filename = "${file}"\n content = "text"\n}`,
        'live/dev/up/terragrunt.hcl': unit(
          'inputs = { name = "one" }',
          'file',
          'extra_arguments "quick" {\n commands = ["plan"]\n arguments = ["-refresh=false"]\n}',
        ),
        'live/dev/down/terragrunt.hcl': unit(
          `${dependency('up')}inputs = { name = dependency.up.outputs.name }`,
        ),
      },
      { engine },
    ).deploy();
    fs.rmSync(file);
    const select = { named: ['live/dev/up'] };
    expect(results(await scenario.plan('HEAD', { mode: 'refresh-only', select }))).toEqual({
      up: 'changes',
      down: 'skipped',
    });

    const accepting = scenario.bundle;
    const edited = scenario.repository.clone();
    edited.edit('live/dev/up/terragrunt.hcl', '"one"', '"two"');
    const drift = await scenario.plan(undefined, { mode: 'drift', repository: edited });
    expect(results(drift)).toEqual({ up: 'changes', down: 'no-changes' });
    expect(unitOf(drift, 'up').drift).toMatchObject([{ address: 'local_file.this' }]);
    expect(fs.existsSync(scenario.bundle)).toBe(false);

    expect(results(await scenario.apply({ file: accepting }))).toEqual({ up: 'applied', down: 'no-changes' });
    expect(scenario.state('dev/up')).not.toContain('local_file');
    expect(fs.existsSync(file)).toBe(false);
  });
});

test.each(['terragrunt', 'terragrunt-oldest'])(
  '%s generates stacks, and honours exclude and terraform_binary',
  async (terragrunt) => {
    const scenario = new Scenario(
      {
        'catalog/up/terragrunt.hcl': unit('inputs = { name = values.name }'),
        'catalog/down/terragrunt.hcl': unit(
          `${dependency('up')}inputs = { name = dependency.up.outputs.name }`,
        ),
        'live/dev/stack/terragrunt.stack.hcl': ['up', 'down']
          .map(
            (name) =>
              `unit "${name}" {\n source = "\${get_repo_root()}/catalog/${name}"\n path = "${name}"\n values = { name = "stacked" }\n}\n`,
          )
          .join(''),
        'live/dev/off/terragrunt.hcl': unit(
          'exclude {\n if = get_env("OFF", "no") == "yes"\n actions = ["all"]\n}',
        ),
        'live/dev/ünï code/terragrunt.hcl': unit('terraform_binary = get_env("BINARY", "tofu")'),
      },
      { terragrunt, env: { TG_TF_PATH: undefined, OFF: 'yes', BINARY: 'terraform' } },
    );
    expect(results(await scenario.plan())).toEqual({
      up: 'changes',
      down: 'changes',
      off: 'skipped',
      'ünï code': 'changes',
    });
    await scenario.applyAll();
    expect(scenario.outputs('dev/stack/.terragrunt-stack/down').name).toBe('stacked');
    expect(scenario.state('dev/off')).toBe('');
    const versions = ['dev/ünï code', 'dev/stack/.terragrunt-stack/up'].map(
      (name) => JSON.parse(scenario.state(name)).terraform_version,
    );
    expect(versions[0]).not.toBe(versions[1]);
  },
);

test('a stack with a remote source is expanded when it is planned, and again when it is applied', async () => {
  const remote = new Scenario({ 'units/app/terragrunt.hcl': unit('inputs = { name = values.name }') })
    .repository;
  const scenario = new Scenario({
    'live/dev/terragrunt.stack.hcl': `unit "app" {\n source = "git::file://${remote.root}//units/app?ref=main"\n path = "app"\n values = { name = "remote" }\n}\n`,
  });
  await scenario.deploy();
  expect(scenario.outputs('dev/.terragrunt-stack/app').name).toBe('remote');
});

test('an encrypted state is planned through and applied, with a passphrase that only Terragrunt has', async () => {
  const scenario = new Scenario({
    'modules/thing/encryption.tf': `variable "passphrase" { sensitive = true }
terraform {
  encryption {
    key_provider "pbkdf2" "key" {
      passphrase = var.passphrase
      iterations = 200000
    }
    method "aes_gcm" "it" { keys = key_provider.pbkdf2.key }
    state { method = method.aes_gcm.it }
    plan { method = method.aes_gcm.it }
  }
}`,
    'live/root.hcl': `${ROOT.replace('backend  =', 'disable_dependency_optimization = true\n  backend =')}inputs = { passphrase = "a-passphrase-for-the-test" }
terraform {
  extra_arguments "key" {
    commands = ["output"]
    env_vars = { TF_VAR_passphrase = "a-passphrase-for-the-test" }
  }
}`,
    'live/dev/up/terragrunt.hcl': unit(''),
    'live/dev/down/terragrunt.hcl': unit(`${dependency('up')}inputs = { name = dependency.up.outputs.id }`),
  });
  await scenario.deploy();
  expect(scenario.state('dev/down')).toContain('encrypted_data');
});

test('no more engines run than the parallelism allows, and units with no hooks share one Terragrunt', async () => {
  const bin = temporaryFolder();
  const log = path.join(bin, 'log');
  const wrapper = (name, program) => {
    // The first plan waits for a second, which shows that they do overlap.
    const meet = `[ "$1" = plan ] && for i in $(seq 600); do [ $(grep -c 'engine plan' ${log}) -gt 1 ] && break; sleep 0.1; done`;
    const script = `#!/bin/sh\necho "${name} $1" >>${log}\n${meet}\n${program} "$@"\ncode=$?\necho "end ${name}" >>${log}\nexit $code\n`;
    fs.writeFileSync(path.join(bin, name), script, { mode: 0o755 });
  };
  const module = `${MODULE}resource "random_id" "this" { byte_length = 2 }`;
  const units = Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((name) => [`live/dev/${name}/terragrunt.hcl`, unit('')]),
  );
  const scenario = new Scenario({ ...units, 'modules/thing/main.tf': module });
  wrapper('engine', 'terraform');
  wrapper('terragrunt', `${scenario.env.PATH.split(':')[0]}/terragrunt`);
  const env = {
    TG_TF_PATH: path.join(bin, 'engine'),
    PATH: `${bin}:${scenario.env.PATH}`,
    TF_PLUGIN_CACHE_DIR: temporaryFolder(),
  };
  expect(Object.values(results(await scenario.plan(undefined, { env })))).toEqual(Array(4).fill('changes'));

  const lines = fs.readFileSync(log, 'utf8').trim().split('\n');
  const count = (line) => lines.filter((other) => other === line).length;
  expect(
    ['terragrunt run', 'engine -version', 'engine init', 'engine plan', 'engine show'].map(count),
  ).toEqual([1, 1, 4, 4, 4]);
  expect(lines.lastIndexOf('engine plan', lines.indexOf('engine show'))).toBeGreaterThan(
    lines.indexOf('engine plan'),
  );
  let running = 0;
  const levels = lines.map(
    (line) => (running += Number(line.startsWith('engine')) - Number(line === 'end engine')),
  );
  expect(Math.max(...levels)).toBe(scenario.parallelism);
});

test.each(engines)('%s leaves a cached provider in place for a unit with no lock file', async (engine) => {
  const cache = temporaryFolder();
  const scenario = new Scenario(
    {
      'modules/thing/main.tf': 'resource "random_id" "this" { byte_length = 2 }',
      'live/dev/a/terragrunt.hcl': unit(''),
    },
    { engine, env: { TF_PLUGIN_CACHE_DIR: cache } },
  );
  const written = () =>
    fs.globSync(`${cache}/*/hashicorp/random/*/*_*`).map((entry) => fs.lstatSync(entry).ctimeMs);
  await scenario.plan();
  const before = written();
  expect(before).not.toEqual([]);
  expect(results(await scenario.apply())).toEqual({ a: 'applied' });
  await scenario.plan(undefined, { repository: scenario.repository.clone() });
  expect(written()).toEqual(before);
});
