import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readSops } from '../../src/shared/terragrunt/sops.ts';
import { makeAgeKey, sopsEncrypt } from '../support/keys.ts';
import { arrange, listed, unit } from './scenario.ts';

const key = await makeAgeKey();
const decrypted = (file) => `sops_decrypt_file("@/${file}")`;
const lines = `split("\\n", ${decrypted('s.env')})`;
const formats = [
  ['s.yaml', '# note\nA: one\nB: two\n', (name) => `yamldecode(${decrypted('s.yaml')}).${name}`],
  ['s.json', '{"A": "one", "B": "two"}', (name) => `try(jsondecode(${decrypted('s.json')}), {}).${name}`],
  [
    's.env',
    '# note\nA=one\nB=two\n',
    (name) =>
      `{ for l in ${lines} : split("=", l)[0] => split("=", l)[1] if trimspace(l) != "" && !startswith(l, "#") }.${name}`,
  ],
  ['s.env', 'A=one\nB=two\n', (name) => `regex("(?m)^${name}=(.*)$", ${decrypted('s.env')})[0]`],
  [
    's.env',
    'A=one\nB=two\n',
    (name) =>
      `{ for l in compact(${lines}) : regex("^([^=]+)=(.*)$", l)[0] => regex("^([^=]+)=(.*)$", l)[1] }.${name}`,
  ],
];

test.each(formats)('%s counts value by value, with no key (%#)', async (file, clear, read) => {
  const { repository, detect } = await arrange({
    [file]: sopsEncrypt(file, clear, key.recipient),
    'live/a': unit(read('A')),
    'live/b': unit(read('B')),
    'live/whole': unit(decrypted(file)),
  });
  const env = { ...process.env, SOPS_AGE_KEY: key.identity };
  const sops = (...args) => execFileSync('sops', args, { cwd: repository.root, env, stdio: 'pipe' });
  const recipients = `${key.recipient},${(await makeAgeKey()).recipient}`;
  repository.write({ '.sops.yaml': `creation_rules:\n  - age: ${recipients}\n` });
  sops('updatekeys', '--yes', file);
  expect(listed(await detect())).toBe('');

  sops('set', file, '["A"]', '"three"');
  const detection = await detect();
  expect(listed(detection)).toBe('live/a, live/whole');
  const [{ unit: a, reasons }] = detection.selected;
  expect(reasons).toEqual([`inputs.v changed (${file})`]);
  expect(a.facts().origins.inputs.get('v')).toEqual([{ at: [], source: { kind: 'sops', file } }]);

  sops('rotate', '--in-place', file);
  expect(listed(await detect())).toBe('live/a, live/b, live/whole');
});

test('the leaves of a sops file are told apart, and other files are not taken for one', () => {
  const text = sopsEncrypt(
    's.yaml',
    'list:\n  # note\n  - {name: a, data: b}\n',
    key.recipient,
    '--encrypted-regex',
    '^data$',
  );
  expect(readSops(text, 's.yaml')).toEqual([
    { at: ['list', 0, 'name'], encrypted: false },
    { at: ['list', 0, 'data'], encrypted: true },
  ]);
  expect(readSops('sops: {version: 1}\n', 's.yaml')).toBeUndefined();
  expect(readSops('A=1\n', 's.env')).toBeUndefined();
});
