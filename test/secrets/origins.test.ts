import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { maskPlan } from '../../src/shared/runner/masked-plan.ts';
import { makeAgeKey, sopsEncrypt } from '../support/keys.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';
import {
  awkwardInputs,
  awkwardModule,
  awkwardTerraformBlock,
  hidden,
  innerModule,
  shown,
} from './awkward-module.ts';
import { engines, lines, openRun, outline, planUnit, unitFile } from './planned-unit.ts';

const key = await makeAgeKey();
const sopsFile = (password) => sopsEncrypt('secrets.yaml', `password: ${password}\n`, key.recipient);
const md5 = (text) => createHash('md5').update(text).digest('hex');
const variablesFor = (engine) => ({
  TG_TF_PATH: engine,
  STATE_DIR: temporaryFolder(),
  SOPS_AGE_KEY: key.identity,
});

describe.each(engines)('hiding by origin, with %s', (engine) => {
  it('follows secrets through an awkward module, and leaves their neighbours visible', async () => {
    const repository = TestRepository.create({
      ...awkwardModule(`git::file://${TestRepository.create(innerModule).root}`),
      '.terrace.yml': 'public_variables: [PUBLIC_*]\npublic_commands: [expr]\n',
      'secrets.yaml': sopsFile('Canary-7f3a91'),
      'live/dev/app/terragrunt.hcl': unitFile('app', awkwardInputs, awkwardTerraformBlock),
    });
    const env = {
      ...variablesFor(engine),
      CANARY: 'Kestrel-55e0c2',
      TF_VAR_from_job: 'Linnet-90b1d4',
      PUBLIC_REGION: 'far-north-7',
    };
    const { description, plan, secrets } = await planUnit(repository, 'live/dev/app', env);
    const probes = [
      ...[...Object.keys(hidden), 'computed', 'dynamic'].map((name) => [`hidden_${name}`, 'hidden']),
      ...Object.entries(shown).map(([name, [, text]]) => [`shown_${name}`, text]),
      ['shown_dynamic', '"alice,bob"'],
    ].map(([name, text]) => [`create terraform_data.${name}`, [`input: ${text}`]]);
    const inner = (label) => [`input.label: "${label}"`, 'input.digest: hidden'];
    expect(outline(description.changes)).toEqual({
      ...Object.fromEntries(probes),
      'create terraform_data.hidden_set_key': ['input[0]: hidden', 'input[1]: hidden'],
      'create terraform_data.by_secret[(hidden)]': [],
      'create terraform_data.by_name["alice"]': [
        'input.role: "owner"',
        'input.hash: hidden',
        'input.nested: hidden',
      ],
      'create terraform_data.by_name["bob"]': [
        `input.hash: "${md5('none')}"`,
        'input.role: "reader"',
        'input.nested: hidden',
      ],
      'create module.inner.terraform_data.this': inner('shop'),
      'create module.downloaded.terraform_data.this': inner('shop'),
      'create module.each["alice"].terraform_data.this': inner('alice'),
      'create module.each["bob"].terraform_data.this': [
        `input.digest: "${md5('none')}"`,
        'input.label: "bob"',
      ],
    });
    expect(lines(description.outputs)).toEqual([
      'digest: hidden',
      'roles.alice: "owner"',
      'roles.bob: "reader"',
    ]);

    const masked = JSON.stringify(maskPlan(plan, secrets));
    for (const canary of ['Canary-7f3a91', env.CANARY, env.TF_VAR_from_job]) {
      expect(masked).not.toContain(canary);
      expect(masked).not.toContain(md5(canary));
    }
    expect(masked).toContain('"READER"');
  });

  it('hides what a state still holds of a secret that was rotated or removed', async () => {
    const uses = `
resource "terraform_data" "kept" { input = { token = md5(var.token), size = var.size } }
resource "local_file" "config" {
  filename = "\${var.folder}/config"
  content  = var.token
}
resource "random_password" "made" { length = 20 }
resource "terraform_data" "copy" { input = random_password.made.result }
output "token" { value = md5(var.token) }
`;
    const dropped = `
resource "terraform_data" "dropped" {
  for_each = toset([var.token])
  input    = { (md5(var.token)) = strrev(var.token), tier = "gold" }
}`;
    const readers = `
resource "terraform_data" "of_id" { input = local_file.config.id }
resource "terraform_data" "of_output" { input = terraform_data.kept.output }
resource "terraform_data" "of_marked" { input = sha1(terraform_data.copy.output) }`;
    const module = (...parts) => ({
      'modules/app/main.tf': ['variable "token" {}\nvariable "size" {}\nvariable "folder" {}', ...parts].join(
        '\n',
      ),
    });
    const folder = temporaryFolder();
    const unit = (token, size) => ({
      'live/dev/app/terragrunt.hcl': unitFile(
        'app',
        `inputs = { token = ${token}, size = "${size}", folder = "${folder}" }`,
      ),
    });
    const secret = 'yamldecode(sops_decrypt_file("${get_repo_root()}/secrets.yaml")).password';
    const repository = TestRepository.create({
      ...module(uses, dropped),
      ...unit(secret, 'small'),
      'secrets.yaml': sopsFile('Canary-7f3a91'),
    });
    const base = repository.git('rev-parse', 'HEAD');
    const env = variablesFor(engine);
    await (await planUnit(repository, 'live/dev/app', env)).apply();

    repository.commit(module(uses, dropped, readers));
    const reading = outline((await planUnit(repository, 'live/dev/app', env, { base })).description.changes);
    expect(reading).toEqual({
      'create terraform_data.of_id': ['input: hidden'],
      'create terraform_data.of_marked': ['input: hidden'],
      'create terraform_data.of_output': ['input.size: "small"', 'input.token: hidden'],
    });

    // The secret is gone from the repository, and no base says that it was ever there.
    repository.commit({ ...module(uses), ...unit('"literal"', 'large'), 'secrets.yaml': null });
    const { description, plan, secrets } = await planUnit(repository, 'live/dev/app', env);
    expect(outline(description.changes)).toEqual({
      'replace local_file.config': ['content: hidden -> "literal" !'],
      'update terraform_data.kept': [
        'input.size: "small" -> "large"',
        `input.token: hidden -> "${md5('literal')}"`,
      ],
      'delete terraform_data.dropped[(hidden)]': expect.arrayContaining([
        'input.tier: "gold" -> none',
        'input[(hidden)]: hidden -> none',
      ]),
    });
    const published = JSON.stringify([description, maskPlan(plan, secrets)]);
    const sha1 = createHash('sha1').update('Canary-7f3a91').digest('hex');
    for (const form of ['Canary', '19a3f7', md5('Canary-7f3a91'), sha1])
      expect(published).not.toContain(form);
  });
});

describe("an upstream's output", () => {
  const upstream = `variable "password" {}
variable "name" { default = "orders" }
output "digest" { value = md5(var.password) }
output "name" { value = var.name }
output "marked" {
  value     = "made-by-a-provider"
  sensitive = true
}`;
  const consumer = (module, from, outputs) =>
    unitFile(
      module,
      `dependency "up" { config_path = "../${from}" }
inputs = { ${Object.entries(outputs)
        .map(([input, output]) => `${input} = dependency.up.outputs.${output}`)
        .join(', ')} }`,
    );

  it('is secret if it is marked or derives from a secret, though no upstream is planned', async () => {
    const repository = TestRepository.create({
      'modules/db/main.tf': upstream,
      'live/dev/db/terragrunt.hcl': unitFile('db', 'inputs = { password = get_env("ONLY_IN_ANOTHER_JOB") }'),
      'live/dev/relay/terragrunt.hcl': consumer('db', 'db', { password: 'marked', name: 'name' }),
      'live/dev/app/terragrunt.hcl': consumer('db', 'db', { a: 'digest', b: 'name', c: 'marked' }),
      'live/dev/far/terragrunt.hcl': consumer('db', 'relay', { a: 'digest', b: 'name' }),
      'live/dev/merged/terragrunt.hcl': unitFile(
        'db',
        `dependency "up" { config_path = "../db" }
inputs = merge({ a = "plain", digest = "plain" }, dependency.up.outputs, { b = get_env("B"), marked = "plain" })`,
      ),
      'live/dev/remote/terragrunt.hcl':
        'terraform { source = "tfr:///a/b/c?version=1.0.0" }\ninputs = { a = run_cmd("x") }',
      'live/dev/blind/terragrunt.hcl': consumer('db', 'remote', { a: 'id' }),
    });
    const { run, forUnit } = await openRun(repository, { STATE_DIR: '/state', B: 'Kestrel-55e0c2' });
    const secretInputs = async (unit, names = ['a', 'b', 'c']) => {
      const secrets = await forUnit(`live/dev/${unit}`);
      return names.filter((name) => secrets.variable(name).most > 0);
    };
    expect(await secretInputs('far')).toEqual(['a']);
    expect(await secretInputs('app')).toEqual(['a', 'c']);
    expect(await secretInputs('blind')).toEqual(['a']);
    run.learnOutputs('dev:live/dev/db', { digest: { value: md5('old') }, name: { value: 'orders' } });
    expect(await secretInputs('merged', ['a', 'b', 'digest', 'marked', 'name'])).toEqual(['b', 'digest']);
  });
});

it('refuses a unit whose sops file does not decrypt, even inside try', async () => {
  const repository = TestRepository.create({
    'modules/app/main.tf': '',
    'secrets.yaml': sopsFile('Canary-7f3a91'),
    'live/dev/app/terragrunt.hcl': unitFile(
      'app',
      'inputs = { a = try(yamldecode(sops_decrypt_file("${get_repo_root()}/secrets.yaml")).password, "") }',
    ),
  });
  const open = async (identity) =>
    (await openRun(repository, { SOPS_AGE_KEY: identity })).forUnit('live/dev/app');
  expect((await open((await makeAgeKey()).identity)).undecryptable).toContain(
    'Cannot decrypt secrets.yaml: no key',
  );
  const secrets = await open(key.identity);
  expect([secrets.undecryptable, secrets.redactKnown('a CANARY-7F3A91')]).toEqual([undefined, 'a (hidden)']);
});
