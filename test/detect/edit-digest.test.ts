import { expect, test } from 'vitest';
import { editDigester } from '../../src/shared/detect/edit-digest.ts';
import { apply, arrange, MODULE, unit } from './scenario.ts';

test("an edit's digest follows what it does to the unit, and nothing else in the change", async () => {
  const reads = (key) => unit(`yamldecode(file("@/data.yaml")).${key}`);
  const { repository, detect } = await arrange({
    'data.yaml': 'a: 1\nb: 1\n',
    'live/a': reads('a'),
    'live/b': reads('b'),
  });
  const after = async (files, id = 'a:live/a', request = {}) => {
    apply(repository, files);
    return editDigester(await detect({ head: repository.commit(), ...request }))(id);
  };

  expect(await after({ 'data.yaml': 'a: 1\nb: 2\n' })).toBeUndefined();
  const reviewed = await after({ 'data.yaml': 'a: 2\nb: 2\n' });
  expect(reviewed).toMatch(/^[\da-f]{64}$/);
  expect(await after({ 'data.yaml': 'b: 3\na: 2 # two\n', 'README.md': 'Words.' })).toBe(reviewed);
  const added = await after({ 'live/new': unit() }, 'new:live/new');
  const module = (name) => ({ 'modules/plain/main.tf': MODULE.replace('"it"', `"${name}"`) });
  const others = [
    await after(module('one')),
    await after(module('two')),
    await after({ ...module('it'), 'data.yaml': 'a: 3\nb: 3\n' }),
    await after({ 'data.yaml': 'a: 2\nb: 3\n' }, 'a:live/a', { base: undefined }),
    await after(module('one'), 'new:live/new'),
  ];
  expect(new Set([undefined, reviewed, added, ...others]).size).toBe(8);
});
