import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { describePlan } from '../../src/shared/plan/describe.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';
import { engines, lines, outline, planUnit, unitFile } from './planned-unit.ts';

const unit = 'live/dev/app';
const policy = (action) => `jsonencode({ Statement = [{ Effect = "Allow", Action = "${action}" }] })`;

describe.each(engines)('describing a plan of %s', (engine) => {
  it('names every kind of change, and the attributes that make it', async () => {
    const folder = temporaryFolder();
    const file = `resource "local_file" "note" {\n  filename = "${folder}/note"\n  content = "text"\n}\n`;
    const repository = TestRepository.create({
      [`${unit}/terragrunt.hcl`]: unitFile('app', ''),
      'modules/app/main.tf': `${file}
resource "terraform_data" "updated" {
  input = { size = 1, tags = { "a.b" = "old", gone = "soon" }, zones = ["a", "b", "c"], policy = ${policy('read')} }
}
resource "random_pet" "replaced" { keepers = { stays = "same", version = "one" } }
resource "terraform_data" "deleted" { input = "farewell" }
resource "terraform_data" "old_name" {}
resource "terraform_data" "forgotten" {}
output "changed" { value = "first" }
output "dropped" { value = 3 }
output "steady" { value = "same" }`,
    });
    const env = { TG_TF_PATH: engine, STATE_DIR: temporaryFolder() };
    await (await planUnit(repository, unit, env)).apply();
    fs.rmSync(path.join(folder, 'note'));
    repository.commit({
      'modules/app/main.tf': `${file}
resource "terraform_data" "updated" {
  input = { size = 2, tags = { "a.b" = "new" }, zones = ["first", "a", "c", "b"], policy = ${policy('write')} }
}
resource "random_pet" "replaced" { keepers = { stays = "same", version = "two" } }
resource "terraform_data" "created" { input = { list = [1, 2], later = random_pet.replaced.id, empty = [] } }
resource "terraform_data" "new_name" {}
moved {
  from = terraform_data.old_name
  to   = terraform_data.new_name
}
removed {
  from = terraform_data.forgotten
  lifecycle { destroy = false }
}
resource "terraform_data" "imported" {}
import {
  to = terraform_data.imported
  id = "existing"
}
output "changed" { value = "second" }
output "steady" { value = "same" }
output "unknown" { value = random_pet.replaced.id }
output "marked" {
  value     = "text"
  sensitive = true
}`,
    });

    const { description, plan, secrets } = await planUnit(repository, unit, env);
    expect(outline(description.changes)).toEqual({
      'create local_file.note': expect.arrayContaining(['content: "text"', 'file_permission: "0777"']),
      'create terraform_data.created': ['input.list: [1,2]'],
      'update terraform_data.updated': [
        'input.policy.Statement[0].Action: "read" -> "write"',
        'input.size: 1 -> 2',
        'input.tags["a.b"]: "old" -> "new"',
        'input.tags.gone: "soon" -> none',
        'input.zones[0]: "first"',
      ],
      'replace random_pet.replaced': ['keepers.version: "one" -> "two" !'],
      'delete terraform_data.deleted': [
        'input: "farewell" -> none',
        'output: "farewell" -> none',
        'id: hidden -> none',
      ],
      'move terraform_data.new_name': [],
      'forget terraform_data.forgotten': [],
      'import terraform_data.imported': [],
    });
    const named = (name) => description.changes.find(({ address }) => address.endsWith(name));
    expect(named('new_name').previousAddress).toBe('terraform_data.old_name');
    expect(named('imported').imported).toBe(true);
    expect(named('updated').attributes[0].within).toBe('input.policy');
    expect(lines(named('created').attributes)).toContain('input.later: unknown');
    expect(lines(description.outputs)).toEqual([
      'changed: "first" -> "second"',
      'dropped: 3 -> none',
      'marked: hidden',
      'unknown: unknown',
    ]);
    expect(outline(description.drift)).toEqual({ 'delete local_file.note': [] });

    // Neither the time of planning nor what a refresh noticed is a change.
    const later = { ...plan, timestamp: 'later', resource_drift: [] };
    expect(describePlan(later, secrets).digest).toBe(description.digest);
    const other = JSON.parse(JSON.stringify(plan).replaceAll('"second"', '"third"'));
    expect(describePlan(other, secrets).digest).not.toBe(description.digest);
  });
});
