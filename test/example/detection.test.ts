import { execFileSync } from 'node:child_process';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { makeExample, SECRETS_FILE } from '../support/example.ts';
import { makeAgeKey } from '../support/keys.ts';
import { terrace } from '../support/programs.ts';

let example;
beforeAll(async () => {
  example = await makeExample();
  example.repository.git('tag', 'start');
});
beforeEach(() => {
  example.repository.git('reset', '--hard', 'start');
  example.repository.git('clean', '-fd');
});

/** Statuses by unit. No key and no credential is in the environment. */
async function selected() {
  const args = ['detect', '--base', 'HEAD', '--json'];
  const { stdout, stderr } = await terrace(args, { cwd: example.repository.root });
  expect(stdout, stderr).not.toBe('');
  const { units, problems } = JSON.parse(stdout);
  expect(problems).toEqual([]);
  return Object.fromEntries(units.map(({ path, status }) => [path, status]));
}

function sops(args, identity = example.key.identity) {
  const env = { ...process.env, SOPS_AGE_KEY: identity };
  return execFileSync('sops', args, { cwd: example.repository.root, env, encoding: 'utf8', stdio: 'pipe' });
}

const everyReader = {
  'live/prod/secrets': 'changed',
  'live/sandbox/secrets': 'changed',
  'live/stage/secrets': 'changed',
};

test('changing one stage bucket selects live/stage/s3 and only its dependents', async () => {
  example.repository.edit('infrastructure.yaml', 'role: storage.viewer', 'role: storage.editor');
  expect(await selected()).toEqual({ 'live/stage/s3': 'changed', 'live/stage/secrets': 'dependent' });
});

test('saving the file with a byte-order mark, CRLF and a new comment selects nothing', async () => {
  const text = `\uFEFF# Caf\u00e9 \u2014 notes\n${example.repository.read('infrastructure.yaml')}`;
  example.repository.write({ 'infrastructure.yaml': text.replaceAll('\n', '\r\n') });
  expect(await selected()).toEqual({});
});

test("editing one secret selects only that environment's secrets unit", async () => {
  example.setSecret(['environments', 'stage', 'secrets', 0, 'data', 'api_key'], btoa('another'));
  expect(await selected()).toEqual({ 'live/stage/secrets': 'changed' });
});

test('a typo selects its environment, so that the plan can report it', async () => {
  example.repository.edit('infrastructure.yaml', '    valkey_users:', '    valkeys: []\n    valkey_users:');
  expect(Object.keys(await selected()).sort()).toEqual(
    ['database', 'namespace', 's3', 'secrets', 'valkey-users'].map((unit) => `live/stage/${unit}`),
  );
});

// The rest are the procedures of docs/sops.md.

test('adding a recipient selects nothing, and rotating selects every reader', async () => {
  const { identity, recipient } = await makeAgeKey();
  example.repository.edit('.sops.yaml', example.key.recipient, `${example.key.recipient},${recipient}`);
  sops(['updatekeys', '--yes', SECRETS_FILE]);
  expect(sops(['decrypt', SECRETS_FILE], identity)).toContain('api_key');
  expect(await selected()).toEqual({});

  example.repository.edit('.sops.yaml', `${example.key.recipient},`, '');
  sops(['updatekeys', '--yes', SECRETS_FILE]);
  sops(['rotate', '--in-place', SECRETS_FILE], identity);
  expect(() => sops(['decrypt', SECRETS_FILE])).toThrow(/Failed to get the data key/);
  expect(await selected()).toEqual(everyReader);
});

test('decrypting and encrypting afresh selects every reader', async () => {
  sops(['decrypt', '--in-place', SECRETS_FILE]);
  sops(['encrypt', '--in-place', SECRETS_FILE]);
  expect(await selected()).toEqual(everyReader);
});

test('prod can move to a file and a key of its own', async () => {
  const { repository } = example;
  const { identity, recipient } = await makeAgeKey();
  const file = 'infrastructure-secrets.prod.yaml';
  const rules = parse(repository.read('.sops.yaml'));
  rules.creation_rules.push({ path_regex: `${file}$`, encrypted_regex: '^data$', age: recipient });
  repository.write({ '.sops.yaml': stringify(rules), [file]: repository.read(SECRETS_FILE) });
  for (const other of ['sandbox', 'stage']) sops(['unset', file, `["environments"]["${other}"]`]);
  sops(['updatekeys', '--yes', file]);
  sops(['rotate', '--in-place', file], identity);
  sops(['unset', SECRETS_FILE, '["environments"]["prod"]']);
  repository.edit('live/prod/env.hcl', SECRETS_FILE, file);

  expect(() => sops(['decrypt', file])).toThrow(/Failed to get the data key/);
  expect(Object.keys(parse(sops(['decrypt', file], identity)).environments)).toEqual(['prod']);
  expect(await selected()).toEqual({ 'live/prod/secrets': 'changed' });
});
