import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { packArchive } from '../../src/shared/plan/archive.ts';
import { openBundle } from '../../src/shared/plan/bundle.ts';
import { parseManifest } from '../../src/shared/plan/manifest.ts';
import { showBundle } from '../../src/shared/plan/show.ts';
import { temporaryFolder } from '../support/repository.ts';
import { engines, results, Scenario, unit, unitOf } from './scenario.ts';

const APP = 'live/dev/app/terragrunt.hcl';

async function altered(file: string, alter) {
  const bundle = await openBundle(file, []);
  alter(bundle.manifest, bundle.folder);
  fs.writeFileSync(path.join(bundle.folder, 'manifest.json'), JSON.stringify(bundle.manifest));
  const copy = path.join(temporaryFolder(), 'bundle');
  await packArchive(bundle.folder, copy, []);
  bundle.close();
  return copy;
}

describe.each(engines)('a bundle from %s', (engine) => {
  const scenario = new Scenario({ [APP]: unit('inputs = { name = "visible" }') }, { engine });
  beforeAll(() => scenario.plan(undefined, { bundle: { repository: 'acme/infra' } }));

  test('is refused, with nothing applied, unless it is for this place and time', async () => {
    const refusal = (options) => expect(scenario.apply(options)).rejects;
    const alter = async (change) => refusal({ file: await altered(scenario.bundle, change) });
    await refusal({ request: { repository: 'acme/other' } }).toThrow('is for acme/infra, not for acme/other');
    await refusal({ request: { environments: ['prod'] } }).toThrow('environment dev');
    await refusal({ env: { TG_TF_PATH: engines.find((other) => other !== engine) } }).toThrow(
      'was planned with',
    );

    const later = scenario.repository.clone();
    later.edit(APP, 'visible', 'edited');
    await refusal({ repository: later }).toThrow(`${APP} is not as it was`);
    later.commit();
    await refusal({ repository: later }).toThrow('is for commit');

    const sixDaysAgo = new Date(Date.now() - 6 * 86_400_000).toISOString();
    await (await alter((manifest) => (manifest.createdAt = sixDaysAgo))).toThrow('older than 5 days');
    await (await alter((manifest) => (manifest.version = 2))).toThrow('format version 2');
    await (await alter((manifest) => (manifest.terragrunt = 'v0.1.0'))).toThrow('Terragrunt version v0.1.0');
    await (await alter((manifest) => (manifest.units[0].id = 'dev:live/dev/other'))).toThrow('other units');
    await (await alter((manifest) => (manifest.units[0].number = '../..'))).toThrow('units.0.number');
    await (await alter((_, folder) => fs.rmSync(path.join(folder, 'units/0/plan')))).toThrow('damaged');
    await (
      await alter(({ report }) => report.units[0].findings.push({ severity: 'error' }))
    ).toThrow('checks');

    const cut = path.join(temporaryFolder(), 'cut');
    fs.writeFileSync(cut, fs.readFileSync(scenario.bundle).subarray(0, -700));
    await refusal({ file: cut }).toThrow(/damaged|whole/);
    expect(scenario.state('dev/app')).toBe('');
  });

  test('writes no file outside the checkout, and into no other backend', async () => {
    const outside = path.join(temporaryFolder(), 'escaped');
    const file = await altered(scenario.bundle, (manifest, folder) => {
      manifest.units[0].planned.files = [{ path: `${'../'.repeat(30)}${outside}`, named: true }];
      fs.writeFileSync(path.join(folder, 'units/0/built-0'), 'text');
    });
    expect(results(await scenario.apply({ file }))).toEqual({ app: 'failed' });
    expect(fs.existsSync(outside)).toBe(false);

    const moved = await scenario.apply({ env: { STATE_DIR: temporaryFolder() } });
    expect(unitOf(moved, 'app').message).toContain('backend or workspace is not the one');
    expect(scenario.state('dev/app')).toBe('');
  });

  test('shows its whole plan, and is applied once even though it was made on an empty state', async () => {
    const bundle = await openBundle(scenario.bundle, []);
    expect([...showBundle(bundle)].join('')).toMatch(
      /live\/dev\/app \(dev\): changes.*will be created.*"visible"/s,
    );
    bundle.close();
    await scenario.applyAll({ request: { repository: 'Acme/Infra', environments: ['dev'] } });

    // Some backends leave the serial at 0 on their first write, and then the engine sees nothing stale.
    const state = JSON.stringify({ ...JSON.parse(scenario.state('dev/app')), serial: 0 });
    fs.writeFileSync(path.join(scenario.states, 'dev/app/tfstate'), state);
    expect(results(await scenario.apply({ request: { whenStale: 'next-round' } }))).toEqual({
      app: 'next-round',
    });
    expect(scenario.state('dev/app')).toBe(state);
  });

  test('carries lock files and built files, keeps its own variables, and leaves the checkout clean', async () => {
    const log = path.join(temporaryFolder(), 'log');
    const built = new Scenario(
      {
        'modules/zip/src/index.js': 'export {};',
        'modules/zip/terraform.tfvars': 'sizes = { app = [1] }',
        'live/dev/app/large.tfvars': 'sizes = { app = [2, 3] }',
        'modules/zip/main.tf': `variable "role" {}
variable "sizes" { type = map(list(number)) }
variable "tags" { type = map(string) }
variable "zones" { type = list(string) }
data "archive_file" "code" {
  type        = "zip"
  source_dir  = "\${path.module}/src"
  output_path = "\${path.module}/../build/code.zip"
}
resource "terraform_data" "upload" {
  input = [var.tags, var.zones, var.sizes]
  provisioner "local-exec" {
    command = "test -s \${data.archive_file.code.output_path} && cat hooked.txt >>${log} && echo \${var.role} >>${log}"
  }
}`,
        [APP]: unit(
          'inputs = { role = get_env("ROLE", "none"), tags = { a = "b" }, zones = ["x", "y"] }',
          'zip',
          `extra_arguments "sizes" {
    commands           = ["plan", "apply"]
    required_var_files = ["large.tfvars"]
    arguments          = ["-var", "zones=[1]", "-parallelism", "2"]
  }
  before_hook "build" {
    commands = ["plan"]
    execute  = ["sh", "-c", "echo hooked >hooked.txt"]
  }
  after_hook "done" {
    commands = ["apply"]
    execute  = ["sh", "-c", "$TG_CTX_TF_PATH state list >>${log}"]
  }`,
        ),
      },
      { engine },
    );
    expect(results(await built.plan(undefined, { env: { ROLE: 'reader' } }))).toEqual({ app: 'changes' });
    expect(built.repository.git('status', '--porcelain')).toBe('');
    const bundle = await openBundle(built.bundle, []);
    expect(fs.readFileSync(path.join(bundle.folder, 'units/0/lock.hcl'), 'utf8')).toContain(
      'hashicorp/archive',
    );
    bundle.close();

    const repository = built.repository.clone();
    await built.applyAll({ repository, env: { ROLE: 'writer' } });
    expect(fs.readFileSync(log, 'utf8')).toMatch(/^hooked\nreader\n.*terraform_data.upload\n$/s);
    expect(repository.git('status', '--porcelain')).toBe('');
  });
});

test('a plan of uncommitted work applies only where that work is', async () => {
  const scenario = new Scenario({ [APP]: unit('') });
  scenario.repository.write({
    'modules/thing/extra.tf': 'output "extra" { value = 1 }',
    'notes.log': 'text',
  });
  await scenario.plan('HEAD');
  await expect(scenario.apply()).rejects.toThrow('modules/thing/extra.tf is not as it was');
  scenario.repository.write({ 'notes.log': null, 'credentials.json': '{}' });
  expect(results(await scenario.apply({ repository: scenario.repository }))).toEqual({ app: 'applied' });
  scenario.repository.commit();
  await scenario.expectSettled();
});

test('a manifest of format version 1 opens whole', () => {
  const text = fs.readFileSync(new URL('manifest-v1.json', import.meta.url), 'utf8');
  expect(parseManifest(text, 'bundle')).toEqual(JSON.parse(text));
});
