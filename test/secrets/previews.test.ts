import { describe, expect, it } from 'vitest';
import { beyondApproval } from '../../src/shared/apply/within-approval.ts';
import { describePlan } from '../../src/shared/plan/describe.ts';
import { makePlaceholder, markPlaceholders } from '../../src/shared/plan/placeholder.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';
import { engines, lines, planUnit, unitFile } from './planned-unit.ts';

const unit = 'live/dev/app';
const real = { id: 'net-1', port: 80, zones: ['b'], size: 'small' };

// Mocks serve the upstream's outputs here, so that each plan is one plain Terragrunt run.
const files = (outputs) => ({
  [`${unit}/terragrunt.hcl`]: unitFile(
    'app',
    `dependency "net" {
  config_path  = "../net"
  mock_outputs = jsondecode(file("outputs.json"))
}
inputs = { ${Object.keys(real)
      .map((name) => `${name} = dependency.net.outputs.${name}`)
      .join(', ')} }`,
  ),
  [`${unit}/outputs.json`]: JSON.stringify(outputs),
});

describe.each(engines)('a preview by %s', (engine) => {
  it('shows what rests on placeholders as unknown, and approves nothing else', async () => {
    const repository = TestRepository.create({
      ...files(real),
      'live/dev/net/terragrunt.hcl': unitFile('net', ''),
      'modules/net/main.tf': Object.keys(real)
        .map((name) => `output "${name}" { value = 1 }\n`)
        .join(''),
      'modules/app/main.tf': `variable "id" {}
variable "port" { type = number }
variable "zones" { type = list(string) }
variable "size" {}
resource "terraform_data" "app" {
  input = {
    url   = "https://\${upper(var.id)}/path"
    hash  = md5(var.id)
    port  = var.port
    size  = var.size
    zones = var.zones
    rules = toset([{ name = var.id }, { name = "other" }])
  }
}
resource "terraform_data" "follower" { triggers_replace = var.id }
output "id" { value = var.id }`,
    });
    const env = { TG_TF_PATH: engine, STATE_DIR: temporaryFolder() };
    const planWith = (outputs) => {
      repository.write(files({ ...real, ...outputs }));
      return planUnit(repository, unit, env);
    };
    await (await planWith({})).apply();

    const unknown = ['id', 'port', 'zones'];
    const { plan, secrets } = await planWith(
      Object.fromEntries(unknown.map((name) => [name, makePlaceholder(name, { value: real[name] })])),
    );
    const standIns = unknown.map((output) => ({ unit: 'dev:live/dev/net', output }));
    const approved = markPlaceholders(plan, secrets, standIns);
    const { changes, outputs } = describePlan(approved, secrets);
    expect(lines(changes[0].attributes)).toEqual([
      'input.url: "https://NET-1/path" -> "https://(known after apply)/path"',
      'input.hash: hidden -> unknown',
      'input.port: 80 -> unknown',
      'input.rules[1].name: "net-1" -> unknown',
      'input.zones: ["b"] -> unknown',
      'output: hidden -> unknown',
    ]);
    expect(changes[1]).toMatchObject({ action: 'replace', possible: true });
    expect(lines(outputs)).toEqual(['id: "net-1" -> unknown']);

    const fresh = (await planWith({ id: 'net-2', port: 443, zones: ['a', 'b', 'c'] })).plan;
    expect(beyondApproval(approved, fresh, secrets)).toEqual([]);
    fresh.resource_changes[0].change.after.input.size = 'huge';
    expect(beyondApproval(approved, fresh, secrets)).toEqual([
      'terraform_data.app: input would not change as approved.',
    ]);
  });
});
