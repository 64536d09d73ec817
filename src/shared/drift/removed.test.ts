import { expect, test } from 'vitest';
import { found } from '../../../test/drift/sweeps.ts';
import { TestRepository } from '../../../test/support/repository.ts';
import { readCatalog } from '../detect/catalog.ts';
import { Git } from '../repo/git.ts';
import { removalTest } from './removed.ts';

test('what a stack generated is removed only once the stack is known not to hold it', async () => {
  const { root } = TestRepository.create({
    'live/prod/remote/terragrunt.stack.hcl':
      'stack "all" {\n  source = "git::https://git.example/stacks.git//all?ref=v1"\n  path = "all"\n}\n',
    'live/prod/broken/terragrunt.stack.hcl': 'unit "db" {',
    'live/prod/unreadable/terragrunt.hcl': 'inputs = {',
  });
  const catalog = await readCatalog(await Git.open(root, process.env), undefined);
  const stack = 'live/prod/remote/.terragrunt-stack/all';
  const [kept, dropped] = ['kept', 'dropped'].map((name) => `${stack}/.terragrunt-stack/${name}`);
  const candidates = [
    kept,
    dropped,
    'live/prod/broken/.terragrunt-stack/db',
    'live/prod/unreadable',
    'live/prod/gone',
  ];
  const removed = (reported, lost = []) =>
    candidates.filter((path) => removalTest(catalog, reported, new Set(lost))({ path, environment: 'prod' }));

  expect(removed([found(kept, 'clean')])).toEqual([dropped, 'live/prod/gone']);
  expect(removed([found(stack, 'failed')])).toEqual(['live/prod/gone']);
  expect(removed([], [`prod:${stack}`])).toEqual(['live/prod/gone']);
});
