import { expect, test } from 'vitest';
import { makeAgeKey, sopsEncrypt } from '../support/keys.ts';
import { TestRepository } from '../support/repository.ts';
import { found, only, runChecks, unit } from './run-checks.ts';

const include = 'include {\n  path = find_in_parent_folders("root.hcl")\n}\n';
const backend = (more: string) =>
  `\nremote_state {\n  backend = "s3"\n  config = {\n    bucket = "b"\n    key = path_relative_to_include()\n    ${more}\n  }\n}\n`;
const requires = (version: string) =>
  `terraform {\n  required_providers {\n    aws = { source = "hashicorp/aws", version = "${version}" }\n  }\n}\n`;
const lock = (...hashes: string[]) =>
  `provider "registry.opentofu.org/hashicorp/aws" {\n  version = "6.0.0"\n  hashes = ${JSON.stringify(hashes)}\n}\n`;

test('a careful repository gets no warning', async () => {
  const repository = TestRepository.create({
    ...only({}),
    'live/root.hcl': backend('dynamodb_table = get_env("LOCKS")'),
    'live/a/terragrunt.hcl': unit('../../modules//app', include),
    'live/a/.terraform.lock.hcl': lock('h1:a', 'zh:b'),
    'live/b/terragrunt.hcl': unit('git::https://example.invalid/m.git//vpc?ref=${get_env("REF")}', include),
    'live/b/.terraform.lock.hcl': lock('h1:a', 'h1:b'),
    'live/no-providers/terragrunt.hcl': include,
    'live/no-providers/main.tf': 'resource "terraform_data" "a" {}\n',
    'modules/app/main.tf': `${requires('~> 6.0')}module "child" {\n  source = "../child"\n}\n`,
    'modules/child/main.tf': requires('>= 5.0'),
  });
  expect((await runChecks(repository)).findings).toEqual([]);
});

test('each fault is named once, at its line, however many units share it', async () => {
  const many = Array.from({ length: 100 }, (_, number) => [
    [`live/app-${number}/terragrunt.hcl`, unit('../../modules/app', include)],
    [`live/remote-${number}/terragrunt.hcl`, unit('git::https://example.invalid/m.git?ref=main', include)],
  ]);
  const repository = TestRepository.create({
    ...only({}),
    ...Object.fromEntries(many.flat()),
    'live/root.hcl': backend('use_lockfile = false'),
    'live/app-0/.terraform.lock.hcl': lock('h1:a'),
    'live/app-0/terraform.tfstate': '{}',
    'modules/app/main.tf': requires('>= 5.0, != 5.1.0'),
    'modules/network/main.tf': '\nmodule "vpc" {\n  source = "example/vpc/aws"\n}\n',
  });
  expect(found(await runChecks(repository), 'advice')).toEqual([
    expect.stringMatching(
      /^warning live\/app-0\/.terraform.lock.hcl:1 .*aws has a checksum for only one platform/,
    ),
    expect.stringMatching(/^warning live\/app-0\/terraform.tfstate A state file/),
    expect.stringMatching(/^warning live\/app-1 No .terraform.lock.hcl is committed in .* and 196 more,/),
    expect.stringMatching(
      /^warning live\/remote-0\/terragrunt.hcl:2 The source follows the branch main.* 96 more\.$/,
    ),
    expect.stringMatching(/^warning live\/root.hcl:2 The s3 backend does not lock.*use_lockfile/),
    expect.stringMatching(/^warning modules\/app\/main.tf:3 The provider hashicorp\/aws has no upper bound/),
    expect.stringMatching(/^warning modules\/network\/main.tf:3 The module "vpc" has no version/),
  ]);
  expect((await runChecks(repository, { 'README.md': 'Text' })).findings).toEqual([]);
});

test('a sops file in clear is an error that shows none of it', async () => {
  const { recipient } = await makeAgeKey();
  const clear = 'name: app\ndata:\n  password: hunter2\n';
  const whole = sopsEncrypt('a.yaml', clear, recipient);
  const partly = sopsEncrypt('a.yaml', clear, recipient, '--encrypted-regex', '^data$');
  const repository = TestRepository.create({
    ...only({}, { ignore: ['elsewhere'] }),
    '.sops.yaml': 'creation_rules:\n  - path_regex: secrets.*\\.yaml$\n  - path_regex: \\.yaml$\n',
    'live/a/terragrunt.hcl': 'inputs = yamldecode(sops_decrypt_file("values.yaml"))\n',
    'live/a/values.yaml': whole,
    'live/a/main.tf': '',
    'unread.yaml': whole,
    'secrets.yaml': partly,
    'secrets.example.yaml': clear,
    'ordinary.yaml': clear,
  });
  expect(found(await runChecks(repository), 'sops')).toEqual([]);

  const report = await runChecks(repository, {
    'live/a/values.yaml': clear,
    'unread.yaml': clear,
    'elsewhere/secrets.yaml': clear,
    'secrets.yaml': partly.replace('data:\n', 'data:\n    added: hunter2\n'),
  });
  expect(found(report, 'sops')).toEqual([
    expect.stringMatching(/^error elsewhere\/secrets.yaml .*a rule in .sops.yaml covers it/),
    expect.stringMatching(/^error live\/a\/values.yaml .*a unit reads it/),
    expect.stringMatching(/^error secrets.yaml .*data.added/),
    expect.stringMatching(/^error unread.yaml .*it was encrypted before/),
  ]);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

test('a generated file is reported at its unit or its stack', async () => {
  const contents = JSON.stringify('terraform {\n  backend "s3" {\n    bucket = "b"\n  }\n}\n');
  const repository = TestRepository.create({
    ...only({}),
    'live/a/terragrunt.hcl': `generate "a" {\n  path = "a.tf"\n  if_exists = "skip"\n  contents = ${contents}\n}\n`,
    'live/a/main.tf': '',
    'live/b/terragrunt.stack.hcl':
      'unit "app" {\n  source = "../../units/app"\n  path = "app"\n  values = { ref = "main" }\n}\n',
    'units/app/terragrunt.hcl': unit('git::https://example.invalid/m.git?ref=${values.ref}'),
  });
  expect(found(await runChecks(repository), 'advice')).toEqual([
    expect.stringMatching(/^warning live\/a The s3 backend does not lock/),
    expect.stringMatching(/^warning live\/b The source follows the branch main/),
  ]);
});

test('keys and variable files are secrets too, and a file with nothing for its rule to encrypt is none', async () => {
  const { recipient } = await makeAgeKey();
  const rules = [
    { path_regex: 'secret.*\\.yaml$', encrypted_regex: '^(data|stringData)$' },
    { path_regex: '^vault/' },
  ];
  const repository = TestRepository.create({
    ...only({}),
    '.sops.yaml': JSON.stringify({ creation_rules: rules }),
    'tls/server.pem': sopsEncrypt('server.pem', 'key', recipient),
  });
  const report = await runChecks(repository, {
    'tls/server.pem': 'key',
    'vault/prod.tfvars': 'password = "a"\n',
    'large.json': Buffer.alloc(65 * 1024 * 1024, ' '),
    'vault/README.md': 'Text',
    'vault/kustomization.yaml': 'resources: []\n',
    'vault/.env.production': sopsEncrypt('a.env', 'A=b\n', recipient),
    'external-secrets/values.yaml': 'metadata: {}\n',
    'secrets/app.yaml': '{ "stringData": { "a": "b" } }\n',
  });
  expect(report.findings.map(({ path }) => path)).toEqual([
    'secrets/app.yaml',
    'tls/server.pem',
    'vault/prod.tfvars',
  ]);
});
