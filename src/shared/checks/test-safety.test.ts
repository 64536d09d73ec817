import { expect, test } from 'vitest';
import { ModuleIndex } from './module-index.ts';
import { readTestFile } from './test-safety.ts';

const bucket = 'resource "aws_s3_bucket" "a" {}\n';
const mock = 'mock_provider "aws" {}\n';
const apply = 'run "a" {}\n';
const child = 'module "child" { source = "./child" }\n';

function applies(text: string, others: Record<string, string> = {}, file = 'm/a.tftest.hcl') {
  const files: Record<string, string> = { 'm/main.tf': bucket, [file]: text, ...others };
  const tree = { commit: undefined, paths: () => Object.keys(files), text: (name: string) => files[name] };
  return readTestFile(new ModuleIndex(tree), 'm', file).applies;
}

test.each([
  ['only plans', 'run "a" { command = plan }\n', {}],
  ['applies to a mock', mock + apply, { 'm/provider.tf': 'provider "aws" {}\n' }],
  ['applies to a mock in a child', mock + apply, { 'm/main.tf': child, 'm/child/main.tf': bucket }],
  ['applies what the engine itself provides', apply, { 'm/main.tf': 'resource "terraform_data" "a" {}\n' }],
  [
    'passes a mock by alias',
    'mock_provider "aws" { alias = "fake" }\nrun "a" { providers = { aws = aws.fake } }\n',
    {},
  ],
])('a test that %s is harmless', (_, text, others) => {
  expect(applies(text, others)).toBeUndefined();
});

test.each([
  ['says nothing of its command', apply, {}, 'aws is not mocked'],
  ['has "plan" only in a comment', 'run "a" {\n  # command = plan\n}\n', {}, 'aws is not mocked'],
  ['applies in a later run', 'run "a" { command = plan }\nrun "b" { command = apply }\n', {}, 'run "b"'],
  ['mocks one provider of two', mock + apply, { 'm/dns.tf': 'resource "dns_record" "a" {}\n' }, 'dns is not'],
  ['mocks only an alias', `mock_provider "aws" { alias = "fake" }\n${apply}`, {}, 'aws is not'],
  [
    'leaves an alias real',
    mock + apply,
    { 'm/east.tf': 'provider "aws" { alias = "east" }\n' },
    'aws is not',
  ],
  [
    'passes a real provider',
    `${mock}provider "aws" { alias = "real" }\nrun "a" { providers = { aws = aws.real } }\n`,
    {},
    'aws is not',
  ],
  [
    'names another provider',
    mock + apply,
    { 'm/main.tf': 'resource "aws_s3_bucket" "a" { provider = other }\n' },
    'other is not',
  ],
  [
    'runs a provisioner',
    mock + apply,
    { 'm/main.tf': 'resource "terraform_data" "a" {\n  provisioner "local-exec" {}\n}\n' },
    'provisioner',
  ],
  [
    'calls a remote module',
    mock + apply,
    { 'm/main.tf': 'module "a" { source = "team/vpc/aws" }\n' },
    'remote module',
  ],
  [
    'has a child with its own provider',
    mock + apply,
    { 'm/main.tf': child, 'm/child/main.tf': `provider "aws" {}\n${bucket}` },
    'of its own',
  ],
  ['has a child that cannot be read', mock + apply, { 'm/main.tf': child }, 'cannot be read'],
  [
    'has a child whose "aws" is another provider',
    mock + apply,
    {
      'm/main.tf': child,
      'm/child/main.tf': `terraform {\n  required_providers {\n    aws = { source = "other/aws" }\n  }\n}\n${bucket}`,
    },
    'aws is not',
  ],
  [
    'applies a set-up module',
    `${mock}run "a" {\n  module { source = "./tests/setup" }\n}\n`,
    { 'm/tests/setup/main.tf': 'resource "dns_record" "a" {}\n' },
    'dns is not',
  ],
])('a test that %s may apply', (_, text, others, reason) => {
  expect(applies(text, others)).toContain(reason);
});

test('the JSON form is judged alike', () => {
  const judge = (json: object) => applies(JSON.stringify(json), {}, 'm/a.tftest.json');
  expect(judge({ run: { a: { command: 'plan' } } })).toBeUndefined();
  expect(judge({ mock_provider: { aws: {} }, run: { a: {} } })).toBeUndefined();
  expect(judge({ run: { a: {} } })).toContain('aws is not mocked');
});
