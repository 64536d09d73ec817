// Cases that no provider of the test rig can bring about, on plans in the engines' format.

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { describePlan } from '../../src/shared/plan/describe.ts';
import { makeAgeKey, sopsEncrypt } from '../support/keys.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';
import { openRun, outline } from './planned-unit.ts';

const entry = (address, actions, change, more = {}) => ({
  address,
  mode: 'managed',
  change: { actions, ...change },
  ...more,
});
const create = (address, after) => entry(address, ['create'], { before: null, after });
const update = (address, before, after, more = {}) => entry(address, ['update'], { before, after, ...more });

const withToken = 'inputs = { token = get_env("CANARY") }';
const module = `variable "token" {}
resource "cloud_app" "main" {
  size  = "small"
  token = md5(var.token)
  metadata { labels = { team = "shop" } }
}`;

async function describeIn(files, plan, { env = {}, refreshOnly = false, after = undefined } = {}) {
  const repository = TestRepository.create({
    'app/terragrunt.hcl': withToken,
    'app/main.tf': module,
    ...files,
  });
  const base = after && repository.git('rev-parse', 'HEAD');
  if (after) repository.commit(after);
  const { forUnit } = await openRun(repository, { CANARY: 'Kestrel-55e0c2', ...env }, base);
  const secrets = await forUnit('app');
  secrets.learn({ folder: path.join(repository.root, 'app'), plan });
  return describePlan(plan, secrets, { refreshOnly });
}

const changesOf = async (files, resources, options?) =>
  outline((await describeIn(files, { resource_changes: resources }, options)).changes);

describe('drift', () => {
  const metadata = (team, version) => [{ labels: { team }, resource_version: version }];
  const state = { size: 'small', token: 'aa11', etag: '1', metadata: metadata('shop', '1') };
  const reality = { size: 'enormous', token: 'bb22', etag: '2', metadata: metadata('intruders', '2') };
  const plan = {
    resource_drift: [
      update('cloud_app.main', state, reality),
      update('cloud_app.quiet', { etag: '1' }, { etag: '2' }),
    ],
    resource_changes: [
      update(
        'cloud_app.main',
        reality,
        { ...state, etag: undefined, metadata: metadata('shop', '2') },
        { after_unknown: { etag: true } },
      ),
    ],
  };

  it('is limited to what the plan would undo', async () => {
    const { drift, changes } = await describeIn({}, plan);
    expect(outline(drift)).toEqual({
      'update cloud_app.main': [
        'size: "small" -> "enormous"',
        'metadata[0].labels.team: "shop" -> "intruders"',
        'token: hidden -> hidden',
      ],
    });
    expect(outline(changes)['update cloud_app.main']).toContain('size: "enormous" -> "small"');
  });

  it('is whole in a refresh-only plan', async () => {
    const { drift } = await describeIn({}, { resource_drift: plan.resource_drift }, { refreshOnly: true });
    expect(outline(drift)['update cloud_app.quiet']).toEqual(['etag: "1" -> "2"']);
    expect(outline(drift)['update cloud_app.main']).toContain('metadata[0].resource_version: "1" -> "2"');
  });
});

describe('a description', () => {
  const created = [create('cloud_app.main', { size: 'small', token: 'aa11', public: true })];

  it('names a deposed object', async () => {
    const deposed = entry(
      'cloud_app.main',
      ['delete'],
      { before: { size: 'small' }, after: null },
      { deposed: '1a2b3c4d' },
    );
    expect(await changesOf({}, [deposed])).toEqual({
      'delete cloud_app.main (deposed 1a2b3c4d)': ['size: "small" -> none'],
    });
  });

  it('names attributes only, when show_values is false', async () => {
    expect(await changesOf({ '.terrace.yml': 'show_values: false' }, created)).toEqual({
      'create cloud_app.main': ['size: hidden', 'token: hidden', 'public: hidden'],
    });
  });

  it('hides every value and key of a module that cannot be read, if a secret goes in', async () => {
    const call = 'variable "token" {}\nmodule "m" {\n source = "a/b/c"\n connection = var.token\n}';
    const inner = [create('module.m.a.b["key"]', { size: 'small' })];
    expect(await changesOf({ 'app/main.tf': call }, inner)).toEqual({
      'create module.m.a.b[(hidden)]': ['size: hidden'],
    });
    expect(await changesOf({ 'app/main.tf': '} broken' }, created)).toEqual({
      'create cloud_app.main': ['size: hidden', 'token: hidden', 'public: hidden'],
    });
  });

  it("is not blinded by a provider's or a backend's secret, but for its default tags", async () => {
    const provider = (token) =>
      `provider "cloud" {\n token = "${token}"\n default_tags { tags = { a = "${token}" } }\n}`;
    const files = {
      'app/provider.tf': provider('generated'),
      'app/terragrunt.hcl': `inputs = { token = "clear" }
remote_state {
  backend = "s3"
  config  = { bucket = get_env("CANARY") }
}
generate "provider" {
  path      = "provider.tf"
  if_exists = "overwrite"
  contents  = <<-END
  ${provider('${md5(get_env("CANARY"))}')}
  END
}`,
    };
    expect(
      await changesOf(files, [create('cloud_app.main', { token: 'aa11', tags_all: { a: 'bb22' } })]),
    ).toEqual({
      'create cloud_app.main': ['token: "aa11"', 'tags_all: hidden'],
    });
  });

  it('hides a generated file whose name is computed, and one in a folder', async () => {
    const generate = (label, file) =>
      `generate "${label}" {\n path = "${file}"\n if_exists = "skip"\n contents = get_env("CANARY")\n}\n`;
    const files = {
      '.gitignore': 'made.tf\n',
      'app/terragrunt.hcl': generate('one', '${get_env("NAME")}.tf') + generate('two', 'inner/main.tf'),
      'app/main.tf': 'module "m" { source = "./inner" }\nresource "a" "own" { size = "small" }',
      'app/made.tf': 'resource "a" "made" { size = "small" }',
      'app/inner/main.tf': 'resource "a" "b" { size = "small" }',
    };
    const resources = ['a.own', 'a.made', 'module.m.a.b'].map((address) =>
      create(address, { size: 'small' }),
    );
    expect(Object.values(await changesOf(files, resources)).flat()).toEqual([
      'size: "small"',
      'size: hidden',
      'size: hidden',
    ]);
  });

  it('hides an old value that was secret at the base, though it reads like public text', async () => {
    const after = { 'app/terragrunt.hcl': 'inputs = { token = "clear" }' };
    const change = update(
      'cloud_app.main',
      { token: 'small', size: 'shop' },
      { token: 'new', size: 'small' },
    );
    expect(await changesOf({}, [change], { after })).toEqual({
      'update cloud_app.main': ['token: hidden -> "new"', 'size: "shop" -> "small"'],
    });
  });

  it("hides a job's credential that arrives by a way of its own", async () => {
    const change = create('cloud_app.main', {
      size: 'Bearer Osprey-e41c08',
      labels: { 'Osprey-e41c08': 'x' },
    });
    const files = { 'app/terragrunt.hcl': '' };
    expect(await changesOf(files, [change], { env: { CLOUD_TOKEN: 'Osprey-e41c08' } })).toEqual({
      'create cloud_app.main': ['labels[(hidden)]: "x"', 'size: hidden'],
    });
  });

  it('hides what a provider computes from a secret, but not its defaults or a write-only argument', async () => {
    const main = `${module}\nresource "a" "b" { password_wo = var.token }`;
    const after = { id: '9f8e7d6c', tier: 'Standard', echo: 'kestrel' };
    expect(
      await changesOf({ 'app/main.tf': main }, [
        create('cloud_app.main', after),
        create('a.b', { id: after.id }),
      ]),
    ).toEqual({
      'create cloud_app.main': ['tier: "Standard"', 'id: hidden', 'echo: hidden'],
      'create a.b': ['id: "9f8e7d6c"'],
    });
  });

  it("hides another state's outputs, unless a dependency's code shows them to be clear", async () => {
    const files = {
      '.terrace.yml': 'roots: [{ path: db }, { path: app, depends_on: [db] }]',
      'app/terragrunt.hcl': null,
      'app/main.tf': `data "terraform_remote_state" "db" {
  backend = "local"
  config  = { path = "../db/terraform.tfstate" }
}
resource "a" "b" {
  host    = data.terraform_remote_state.db.outputs.host
  digest  = data.terraform_remote_state.db.outputs.digest
  foreign = data.terraform_remote_state.db.outputs.foreign
}`,
      'db/main.tf':
        'variable "password" {}\noutput "host" { value = "db" }\noutput "digest" { value = md5(var.password) }',
    };
    expect(
      await changesOf({}, [create('a.b', { host: 'x', digest: 'x', foreign: 'x' })], { after: files }),
    ).toEqual({
      'create a.b': ['host: "x"', 'digest: hidden', 'foreign: hidden'],
    });
  });

  it('follows a chain of 2,000 locals, or hides its end', async () => {
    const chain = Array.from({ length: 2000 }, (_, at) => `l${at + 1} = local.l${at}`).join('\n');
    const main = `variable "token" {}\nlocals {\nl0 = var.token\n${chain}\n}\nresource "a" "b" { size = local.l2000 }`;
    expect(await changesOf({ 'app/main.tf': main }, [create('a.b', { size: 'x' })])).toEqual({
      'create a.b': ['size: hidden'],
    });
  });

  it('has a digest that follows the ciphertext, and never a hidden value', async () => {
    const { identity, recipient } = await makeAgeKey();
    const [first, second] = ['one', 'two'].map((text) =>
      sopsEncrypt('s.json', `{"token": "${text}"}`, recipient),
    );
    const digest = async (ciphertext, token) => {
      const files = {
        'app/s.json': ciphertext,
        'app/terragrunt.hcl': 'inputs = jsondecode(sops_decrypt_file("s.json"))',
      };
      const plan = { resource_changes: [create('cloud_app.main', { token })] };
      return (await describeIn(files, plan, { env: { SOPS_AGE_KEY: identity } })).digest;
    };
    const original = await digest(first, 'aa11');
    expect(await digest(first, 'a guess')).toBe(original);
    expect(await digest(second, 'aa11')).not.toBe(original);
  });
});

it("keeps the lines that an error quotes from a downloaded module, but not from a hook's file", async () => {
  const quoted = 'resource "nat_gateway_route" "egress" { address = cidrhost(var.block, 900) }';
  const folder = temporaryFolder();
  fs.mkdirSync(path.join(folder, 'inner'));
  fs.writeFileSync(path.join(folder, 'main.tf'), 'module "inner" { source = "./inner" }');
  fs.writeFileSync(path.join(folder, 'inner/routes.tf'), quoted);
  const redacted = async (terraform) => {
    const repository = TestRepository.create({
      'app/terragrunt.hcl': `terraform {\n${terraform}\n}\n${withToken}`,
      'app/main.tf': '',
    });
    const secrets = await (await openRun(repository, { CANARY: 'Kestrel-55e0c2' })).forUnit('app');
    secrets.learn({ folder });
    return secrets.redact(quoted);
  };
  expect(await redacted('source = "git::https://example.invalid/net.git?ref=v1"')).toBe(quoted);
  const hook = 'before_hook "write" {\ncommands = ["plan"]\nexecute = ["make"]\n}';
  expect(await redacted(hook)).not.toContain('egress');
});

it('follows outputs down a chain of 2,000 units that are not planned', async () => {
  const unit = (at) => `dependency "up" { config_path = "../u${at - 1}" }
terraform { source = "../module" }
inputs = { token = dependency.up.outputs.token, name = dependency.up.outputs.name }`;
  const repository = TestRepository.create({
    ...Object.fromEntries(
      Array.from({ length: 2000 }, (_, at) => [`u${at + 1}/terragrunt.hcl`, unit(at + 1)]),
    ),
    'u0/terragrunt.hcl': `terraform { source = "../module" }\n${withToken}`,
    'module/main.tf': ['token', 'name']
      .map((name) => `variable "${name}" {}\noutput "${name}" { value = var.${name} }\n`)
      .join(''),
  });
  const secrets = await (await openRun(repository, { CANARY: 'Kestrel-55e0c2' })).forUnit('u2000');
  expect([secrets.variable('token').most > 0, secrets.variable('name').most > 0]).toEqual([true, false]);
});
