import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { results, Scenario, unit, unitOf } from '../pipeline/scenario.ts';
import { temporaryFolder } from '../support/repository.ts';
import { lines, openRun, outline } from './planned-unit.ts';

const canaries = { file: 'Canary-7f3a91', key: 'Kestrel-55e0c2', id: 'Linnet-90b1d4' };
const md5 = (text) => createHash('md5').update(text).digest('hex');
const varFile = `extra_arguments "private" {
  commands           = get_terraform_commands_that_need_vars()
  optional_var_files = ["\${get_repo_root()}/private.tfvars"]
}`;

it('hides what comes from files that are not committed, and shows the inputs beside it', async () => {
  const keyFile = path.join(temporaryFolder(), 'account.pem');
  fs.writeFileSync(keyFile, canaries.key);
  const scenario = new Scenario({
    '.gitignore': 'private.*\n',
    'modules/app/main.tf': `variable "password" {}
variable "network" { type = object({ range = string, zone = optional(string, "north") }) }
resource "terraform_data" "this" {
  input = { password = var.password, range = var.network.range, zone = var.network.zone }
  provisioner "local-exec" { command = "echo \${md5(var.password)}; exit 1" }
}
output "url" { value = "user:\${var.password}@host" }
output "range" { value = var.network.range }`,
    'live/dev/app/terragrunt.hcl': unit(
      'inputs = { password = "unset", network = { range = md5("range") } }',
      'app',
      varFile,
    ),
    'modules/reader/banner.txt': 'welcome',
    'modules/reader/main.tf': `variable "key_file" {}
variable "keys" { type = map(string) }
resource "terraform_data" "this" {
  input = {
    given  = file(var.key_file)
    listed = var.keys["private.pem"]
    named  = file("\${path.module}/private.pem")
    hashed = filemd5("\${path.module}/private.pem")
    banner = file("\${path.module}/banner.txt")
  }
}`,
    'live/dev/reader/terragrunt.hcl': unit(
      `inputs = {
  key_file = "${keyFile}"
  keys     = { for name in fileset(".", "*.pem") : name => file(name) }
}`,
      'reader',
    ),
    'modules/strict/main.tf': `variable "password" {
  validation {
    condition     = length(var.password) > 20
    error_message = "The password is too short."
  }
}`,
    'live/broken/strict/terragrunt.hcl': unit('', 'strict', varFile),
  });
  const { root } = scenario.repository;
  fs.writeFileSync(path.join(root, 'private.tfvars'), `password = "${canaries.file}"\n`);
  fs.writeFileSync(path.join(root, 'live/dev/reader/private.pem'), canaries.key);

  // As for an upstream that a run does not plan.
  const unplanned = await (await openRun(scenario.repository, scenario.env)).forUnit('live/dev/app');
  expect(['url', 'range'].filter((name) => unplanned.isSecretOutput(name, undefined))).toEqual(['url']);

  const failed = await scenario.plan(undefined, { select: { environments: ['broken'] } });
  expect(unitOf(failed, 'strict').message).toMatch(/var.password is "\(hidden\)"[^]*too short/);

  const planned = await scenario.plan(undefined, { select: { environments: ['dev'] } });
  expect(Object.values(outline(unitOf(planned, 'app').changes))).toEqual([
    [`input.range: "${md5('range')}"`, 'input.zone: "north"', 'input.password: hidden'],
  ]);
  expect(Object.values(outline(unitOf(planned, 'reader').changes))).toEqual([
    [
      'input.banner: "welcome"',
      `input.hashed: "${md5(canaries.key)}"`,
      'input.given: hidden',
      'input.listed: hidden',
      'input.named: hidden',
    ],
  ]);

  const applied = await scenario.apply();
  expect(results(applied).app).toBe('failed');
  expect(unitOf(applied, 'app').message).toContain("'echo (hidden); exit 1'");
});

it('hides what a resource holds once it is imported by a secret id', async () => {
  const scenario = new Scenario(
    {
      'modules/app/inner/main.tf': `resource "terraform_data" "plain" { input = "visible" }
resource "random_string" "token" {
  for_each = toset(["a"])
  length   = ${canaries.id.length}
}
output "digest" { value = md5(random_string.token["a"].result) }
output "plain" { value = terraform_data.plain.input }`,
      'modules/app/main.tf': `variable "token" {}
module "inner" { source = "./inner" }
import {
  to = module.inner.random_string.token["a"]
  id = var.token
}
output "inner" { value = module.inner }`,
      'live/dev/app/terragrunt.hcl': unit('inputs = { token = get_env("CANARY") }', 'app'),
    },
    { env: { CANARY: canaries.id } },
  );
  expect(lines(unitOf(await scenario.plan(), 'app').outputs)).toEqual([
    'inner.digest: hidden',
    'inner.plain: "visible"',
  ]);
});
