import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { pins } from '../../scripts/toolchain/pins.js';
import { projectRoot, temporaryFolder, TestRepository, writeFiles } from '../support/repository.ts';
import { found, only, runChecks, targets, unit } from './run-checks.ts';

const root = `
locals {
  secrets = yamldecode(sops_decrypt_file("\${get_repo_root()}/absent.yaml"))
}
remote_state {
  backend  = "s3"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { bucket = get_env("BUCKET"), key = path_relative_to_include(), use_lockfile = true }
}
generate "shared" {
  path      = "shared.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    terraform {
      required_providers {
        dice = { source = "hashicorp/random", version = "~> 3.0" }
      }
    }
    provider "dice" {
      alias = "loaded"
      token = "\${local.secrets.token}"
    }
    locals {
      unit = "\${path_relative_to_include()}"
    }
  EOT
}
`;
const include = 'include {\n  path = find_in_parent_folders("root.hcl")\n}\n';
const pasted = `${include}generate "pasted" {
  path      = "pasted.tf"
  if_exists = "overwrite"
  contents  = file("../../snippets/name.tf")
}
`;
const needsGenerated = `resource "random_pet" "this" {
  provider = dice.loaded
  prefix   = local.unit
}
module "label" {
  source = "../label"
}
`;
const withAliases = `terraform {
  required_providers {
    random = { source = "hashicorp/random", configuration_aliases = [random.other] }
  }
}
resource "random_pet" "this" {
  provider = random.other
}
`;

/** A mirror of zip files, from which the engines really unpack a provider, as they do from a registry. */
let packedMirror: string;
beforeAll(() => {
  const versions = path.join(projectRoot, '.tools/providers/registry.opentofu.org/hashicorp/random');
  const { version } = pins['provider-random'];
  const [platform] = fs.readdirSync(path.join(versions, version));
  const provider = new TestRepository(temporaryFolder());
  fs.cpSync(path.join(versions, version, platform), provider.root, { recursive: true });
  provider.git('init', '--quiet');
  provider.git('-c', 'core.compression=0', 'add', '.');
  const mirror = temporaryFolder();
  for (const registry of ['registry.opentofu.org', 'registry.terraform.io']) {
    const folder = path.join(mirror, registry, 'hashicorp/random');
    fs.mkdirSync(folder, { recursive: true });
    const zip = path.join(folder, `terraform-provider-random_${version}_${platform}.zip`);
    provider.git('archive', '-0', '--output', zip, provider.git('write-tree'));
  }
  writeFiles(mirror, { tofurc: `provider_installation {\n  filesystem_mirror { path = "${mirror}" }\n}\n` });
  packedMirror = path.join(mirror, 'tofurc');
});

describe.each(['tofu', 'terraform'])('%s', (engine) => {
  const env = { TG_TF_PATH: engine };

  test('validates a module once, with the files that Terragrunt generates and no secret', async () => {
    const units = ['a', 'b', 'c'].map((name) => [
      `live/${name}/terragrunt.hcl`,
      unit('../../my modules//app', include),
    ]);
    const repository = TestRepository.create({
      ...only({ validate: true }),
      ...Object.fromEntries(units),
      'live/root.hcl': root,
      'live/remote/terragrunt.hcl': unit('git::https://example.invalid/modules.git?ref=v1.0.0'),
      'my modules/app/main.tf': needsGenerated,
      'my modules/label/main.tf': 'output "name" {\n  value = "a"\n}\n',
      'my modules/peering/main.tf': withAliases,
      'live/d/terragrunt.hcl': unit('../../my modules//label', pasted),
      'snippets/name.tf': 'output "pasted" {\n  value = local.unit\n}\n',
      'fragments/provider.tf': 'provider "aws" {\n  region = var.region\n}\n',
    });
    const cache = temporaryFolder();
    const passing = await runChecks(repository, undefined, { env: { ...env, TF_PLUGIN_CACHE_DIR: cache } });
    expect(found(passing, 'validate')).toEqual([]);
    expect(targets(passing, 'validate')).toBe(3);
    expect(passing.notes).toEqual([expect.stringContaining('live/remote')]);
    expect(fs.readdirSync(cache)).toHaveLength(1);

    const failing = await runChecks(
      repository,
      {
        'my modules/label/main.tf': 'output "name" {\n  value = var.missing\n}\n',
        'my modules/unused/main.tf': '\nmodule "a" {\n  source = "../label"\n  nonsense = 1\n}\n',
      },
      { env },
    );
    expect(found(failing, 'validate')).toEqual([
      expect.stringMatching(/^error my modules\/label\/main.tf:2 Reference to undeclared input variable/),
      expect.stringMatching(/^error my modules\/unused\/main.tf:4 Unsupported argument/),
    ]);
  });

  test('modules that start at once share one copy of a provider', async () => {
    const modules = [1, 2, 3, 4, 5, 6].map((number) => [
      `m${number}/main.tf`,
      'resource "random_pet" "a" {}\n',
    ]);
    const repository = TestRepository.create({ ...only({ validate: true }), ...Object.fromEntries(modules) });
    const report = await runChecks(repository, undefined, {
      env: { ...env, TF_CLI_CONFIG_FILE: packedMirror },
    });
    expect(report).toMatchObject({
      findings: [],
      ran: expect.arrayContaining([{ check: 'validate', targets: 6 }]),
    });
  });

  test('reports what stops init, on its line', async () => {
    const repository = TestRepository.create({
      ...only({ validate: true }),
      'twice/main.tf': 'output "a" {\n  value = 1\n}\noutput "a" {\n  value = 2\n}\n',
      'unknown/main.tf': 'resource "nonesuch_thing" "a" {}\n',
    });
    expect(found(await runChecks(repository, undefined, { env }), 'validate')).toEqual([
      expect.stringMatching(/^error twice\/main.tf:4 Duplicate output definition: An output named "a"/),
      expect.stringMatching(/^error unknown Failed to query available provider packages: .*nonesuch/s),
    ]);
  });
});

test("a unit's own files and lock file count, and a foreign checksum only warns", async () => {
  const lock = (version: string) =>
    `provider "registry.opentofu.org/hashicorp/random" {\n  version = "${version}"\n  hashes = ["h1:${'A'.repeat(43)}="]\n}\n`;
  const repository = TestRepository.create({
    ...only({ validate: true }),
    'module/main.tf': 'resource "random_pet" "this" {}\n',
    'live/a/terragrunt.hcl': unit('../../module'),
    'live/a/extra.tf': 'output "a" {\n  value = random_pet.other.id\n}\n',
    'live/a/.terraform.lock.hcl': lock('3.9.0'),
    'live/b/terragrunt.hcl': unit('../../module'),
    'live/b/.terraform.lock.hcl': lock('0.0.1'),
  });
  fs.chmodSync(path.join(repository.root, 'live/a/.terraform.lock.hcl'), 0o444);
  const report = await runChecks(repository);
  expect(found(report, 'validate')).toEqual([
    expect.stringMatching(/^error live\/a\/extra.tf:2 Reference to undeclared resource/),
    expect.stringMatching(/^error module .*0\.0\.1/s),
  ]);
  expect(found(report, 'advice')).toContainEqual(
    expect.stringMatching(/^warning live\/a\/.terraform.lock.hcl:1 .*random has no checksum for \w+_\w+\./),
  );
});

test('an error that an unknown generated file may explain is left to the plan, and none is written outside', async () => {
  const outside = path.join(temporaryFolder(), 'outside.txt');
  const generate = (name: string, file: string, contents: string) =>
    `generate "${name}" {\n  path = "${file}"\n  if_exists = "overwrite"\n  contents = ${contents}\n}\n`;
  const repository = TestRepository.create({
    ...only({ validate: true }),
    'module/main.tf': 'output "a" {\n  value = local.made\n}\n',
    'live/a/terragrunt.hcl': unit(
      '../../module',
      generate('a', 'made.tf', 'run_cmd("make-locals")') +
        generate('b', outside, '"text"') +
        generate('c', '../module/main.tf', '"locals {}"'),
    ),
  });
  expect(found(await runChecks(repository), 'validate')).toEqual([
    expect.stringMatching(/^warning module\/main.tf:2 Reference to undeclared local.*the plan decides/s),
  ]);
  expect(fs.existsSync(outside)).toBe(false);
});

test('a module at the root, its nested example, a linked file and a module in git all resolve', async () => {
  const remote = TestRepository.create({ 'main.tf': 'variable "size" {}\n' });
  remote.git('tag', 'v1.0.0');
  const repository = TestRepository.create({
    ...only({ validate: true }),
    'main.tf': `module "a" {\n  source = "git::file://${remote.root}?ref=v1.0.0"\n  size = var.size\n}\n`,
    'shared/variables.tf': 'variable "size" {\n  default = 1\n}\n',
    'examples/small/main.tf': 'module "a" {\n  source = "../.."\n  size = var.missing\n}\n',
  });
  fs.symlinkSync('shared/variables.tf', path.join(repository.root, 'variables.tf'));
  repository.commit();
  const report = await runChecks(repository);
  expect(found(report, 'validate')).toEqual([
    expect.stringMatching(/^error examples\/small\/main.tf:3 Reference to undeclared input variable/),
  ]);
  expect(targets(report, 'validate')).toBe(2);
});

test('a file that a hook may add is left to the plan', async () => {
  const hook = 'before_hook "build" {\n    commands = ["plan"]\n    execute = ["make"]\n  }';
  const packed = 'output "hash" {\n  value = filesha256("${path.module}/code.zip")\n}\n';
  const repository = TestRepository.create({
    ...only({ validate: true }),
    'live/built/terragrunt.hcl': `terraform {\n  ${hook}\n}\n`,
    'live/built/main.tf': packed,
    'live/plain/terragrunt.hcl': '',
    'live/plain/main.tf': packed,
  });
  expect(found(await runChecks(repository), 'validate')).toEqual([
    expect.stringMatching(/^error live\/plain\/main.tf:2 .*code.zip/),
    expect.stringMatching(/^warning live\/built\/main.tf:2 .*the plan decides/s),
  ]);
});

test('a module that no unit uses is validated when one that it calls is changed or deleted', async () => {
  const repository = TestRepository.create({
    ...only({ validate: true }),
    'parent/main.tf': 'module "child" {\n  source = "../child"\n}\n',
    'child/main.tf': 'variable "size" {\n  default = 1\n}\n',
  });
  expect(found(await runChecks(repository, { 'child/main.tf': 'variable "size" {}\n' }), 'validate')).toEqual(
    [expect.stringMatching(/^error parent\/main.tf:1 Missing required argument/)],
  );
  expect(found(await runChecks(repository, { child: null }), 'validate')).toContainEqual(
    expect.stringMatching(/^error parent.* Unreadable module directory/),
  );
});

test('a generated value that only the plan knows fails nothing, and hides no other fault', async () => {
  const generating = (name: string, file: string, contents: string, main: string) => ({
    [`${name}/terragrunt.hcl`]: `generate "a" {\n path = "${file}"\n if_exists = "skip"\n contents = <<EOT\n${contents}\nEOT\n}\n`,
    [`${name}/main.tf`]: main,
  });
  const locals = 'locals {\n  size = "${get_env("SIZE")}"\n  all = ${run_cmd("settings")}\n  known = {}\n}';
  const repository = TestRepository.create({
    ...only({ validate: true }),
    ...generating('values', 'a.tf', locals, 'output "a" {\n  value = local.size + local.all.more\n}\n'),
    'either/main.tf': '',
    'either/terragrunt.hcl': ['==', '!=']
      .map(
        (is, at) =>
          `generate "f${at}" {\n path = "${at}.tf"\n if_exists = "skip"\n disable = get_env("A", "") ${is} ""\n contents = "locals { a = 1 }"\n}\n`,
      )
      .join(''),
    ...generating('typo', 'a.tf', locals, 'output "a" {\n  value = local.known.size\n}\n'),
    ...generating(
      'data',
      'a.json',
      '${run_cmd("settings")}',
      'output "a" {\n  value = jsondecode(file("a.json")).a\n}\n',
    ),
    ...generating(
      'alias',
      'a.tf',
      'provider "random" {\n  alias = "${get_env("REGION")}"\n}',
      'resource "random_pet" "a" {\n  provider = random.east\n}\n',
    ),
  });
  expect(found(await runChecks(repository), 'validate')).toEqual([
    expect.stringMatching(/^error typo\/main.tf:2 Unsupported attribute/),
    expect.stringMatching(/^warning alias .*the plan decides/s),
    expect.stringMatching(/^warning data\/main.tf:2 .*the plan decides/s),
  ]);
});
