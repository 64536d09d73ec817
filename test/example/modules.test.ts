import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { exampleFiles } from '../support/example.ts';
import { runProgram } from '../support/programs.ts';
import { projectRoot, temporaryFolder, writeFiles } from '../support/repository.ts';
import { yandexStandIn } from './yandex-stand-in.ts';

describe('tofu test', () => {
  const root = temporaryFolder();
  writeFiles(root, { ...exampleFiles(), ...yandexStandIn() });

  test.each([
    'k8s-namespace',
    'k8s-secret',
    'k8s-secrets',
    'sandbox-s3',
    'yc-database',
    'yc-s3',
    'yc-valkey-user',
  ])('passes for %s', async (module) => {
    const cwd = path.join(root, 'modules', module);
    expect(await runProgram('tofu', ['init', '-no-color'], { cwd })).toMatchObject({ stderr: '' });
    const { stdout, stderr } = await runProgram('tofu', ['test', '-no-color'], { cwd });
    expect(stdout + stderr).toMatch(/Success! [1-9]\d* passed, 0 failed/);
  });
});

test('the policies pass their own tests', async () => {
  const { exitCode, stdout } = await runProgram(
    'conftest',
    ['verify', '--no-color', '--policy', 'policies'],
    {
      cwd: projectRoot,
    },
  );
  expect(stdout).toMatch(/\b([1-9]\d*) tests, \1 passed/);
  expect(exitCode).toBe(0);
});

// A key that the schema allows and the module lacks would be dropped without a word.
test.each([
  ['infrastructure', 'namespaces', 'k8s-namespace'],
  ['infrastructure', 'buckets', 'yc-s3'],
  ['infrastructure', 'databases', 'yc-database'],
  ['infrastructure', 'valkey_users', 'yc-valkey-user'],
  ['infrastructure-secrets', 'secrets', 'k8s-secret'],
])('%s.json allows no key of %s that %s does not read', (schema, section, module) => {
  const files = exampleFiles();
  const { environments } = JSON.parse(String(files[`schemas/${schema}.json`])).properties;
  const keysOf = ({ properties = {}, items, additionalProperties }) => [
    ...Object.keys(properties),
    ...[...Object.values(properties), items, additionalProperties].filter(Boolean).flatMap(keysOf),
  ];
  const keys = keysOf(environments.additionalProperties.properties[section]);
  const code = `${files[`modules/${module}/variables.tf`]}${files[`modules/${module}/sources.tf`] ?? ''}`;
  expect(keys).toContain('name');
  expect(keys.filter((key) => !new RegExp(`\\b${key} += |"${key}"`).test(code))).toEqual([]);
});
