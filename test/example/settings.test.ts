import path from 'node:path';
import { expect, test } from 'vitest';
import { exampleFiles, makeExample, SECRETS_FILE } from '../support/example.ts';
import { runProgram } from '../support/programs.ts';
import { temporaryFolder, TestRepository } from '../support/repository.ts';

async function terragrunt(repository, env, unit, ...args) {
  const cwd = path.join(repository.root, 'live', unit);
  const options = ['--no-color', '--non-interactive', '--tf-forward-stdout'];
  return runProgram('terragrunt', [...args, ...options], { cwd, env });
}

async function faultsOf(repository, env, unit) {
  const { stdout, stderr } = await terragrunt(repository, env, unit, 'render', '--json');
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout).inputs.settings_faults;
}

test('a typo at any depth of either file is named, for its own environment only', async () => {
  const example = String(exampleFiles()['infrastructure-secrets.example.yaml']);
  const { repository, env } = await makeExample({
    'infrastructure-secrets.example.yaml': example.replace('length: 64', 'lenght: 64'),
  });
  repository.edit('infrastructure.yaml', 'allowed_methods:', 'allowed_metods:');
  repository.edit('infrastructure.yaml', 'valkey_users:', 'valkey-users:');
  repository.edit('infrastructure.yaml', '- name: example-stage-reports', '- title: example-stage-reports');
  repository.edit('infrastructure.yaml', 'versioning:\n          enabled: true', 'versioning: true');

  const stage = 'infrastructure.yaml: environments.stage';
  expect(await faultsOf(repository, env, 'stage/namespace')).toEqual([
    `${stage}.buckets.0.versioning must be a map.`,
    `${stage} has the unknown key "valkey-users". It takes: buckets, databases, namespaces, valkey_users.`,
    `${stage}.buckets.1 has the unknown key "title". It takes: acl, cors, name, role, versioning.`,
    expect.stringContaining(`${stage}.buckets.0.cors has the unknown key "allowed_metods".`),
    `${SECRETS_FILE}: environments.stage.secrets.5.random_keys.signing_key has the unknown key "lenght". It takes: length, special.`,
    `${stage}.buckets.1 lacks the key "name".`,
  ]);
  expect(await faultsOf(repository, env, 'prod/namespace')).toEqual([]);
});

test('a misspelt environment fails the plan, and is not read as an empty one', async () => {
  const { repository, env } = await makeExample();
  repository.edit('infrastructure.yaml', '  sandbox:', '  sandbx:');
  const { exitCode, stderr } = await terragrunt(repository, env, 'sandbox/namespace', 'plan');
  expect(stderr).toContain('infrastructure.yaml: environments.sandbox is missing.');
  expect(stderr).toContain('infrastructure.yaml: environments.sandbx has no live/sandbx/env.hcl.');
  expect(exitCode).toBe(1);
});

test('a key written twice is named, but one that overrides a merged key is not', async () => {
  const { repository, env } = await makeExample({
    'infrastructure.yaml': `environments:
  sandbox:
    buckets:
      - &first
        name: first
      - <<: *first
        name: second
        name: forgot-its-dash
`,
  });
  expect(await faultsOf(repository, env, 'sandbox/namespace')).toEqual([
    'infrastructure.yaml has the key "name" more than once in one map, on lines 7 and 8.',
  ]);
});

test('a byte-order mark, CRLF and an emptied section read as a clean file does', async () => {
  const { repository, env } = await makeExample();
  const text = repository.read('infrastructure.yaml').replace(/(buckets:\n)( {6}.*\n)+/, '$1');
  repository.write({ 'infrastructure.yaml': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  const { exitCode, stdout, stderr } = await terragrunt(repository, env, 'sandbox', 'run', '--all', 'plan');
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toContain('local_file.namespace["playground"] will be created');
  expect(stdout).not.toContain('local_file.bucket');
});

test('a fresh clone says how to make the secrets file, in the unit that needs it', async () => {
  const repository = TestRepository.create(exampleFiles());
  const env = { SANDBOX_DIR: temporaryFolder(), STATE_BUCKET: '' };
  expect(await faultsOf(repository, env, 'sandbox/namespace')).toEqual([]);
  const { exitCode, stderr } = await terragrunt(repository, env, 'sandbox/secrets', 'plan');
  expect(stderr).toContain(`${SECRETS_FILE} does not exist. Make it from`);
  expect(exitCode).toBe(1);
});
