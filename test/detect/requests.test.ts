import fs from 'node:fs';
import { expect, test } from 'vitest';
import { connectedGroups, dependencyOrder } from '../../src/shared/detect/graph.ts';
import { apply, arrange, dependency, listed, MODULE, unit } from './scenario.ts';

const chain = { 'live/a': unit('1'), 'live/b': unit('1', { more: dependency('a') }) };

test('everything, names, environments and unfinished units can be asked for', async () => {
  const { repository, base, detect } = await arrange(chain);
  expect(listed(await detect({ base: undefined }))).toBe('live/a, live/b, live/bystander');
  expect(listed(await detect({ named: ['./live/a/'] }))).toBe('live/a, dependent live/b');
  expect(listed(await detect({ named: ['live/a'], environments: ['b'] }))).toBe('dependent live/b');
  await expect(detect({ named: ['live/z'] })).rejects.toThrow('live/z is not a unit');
  await expect(detect({ environments: ['z'] })).rejects.toThrow(
    'There is no environment "z". This repository has: a, b, bystander.',
  );

  const commit = repository.commit({
    'live/half/terragrunt.hcl': 'terraform {\n  source = "../../modules/plain"\n}',
  });
  repository.commit({ 'live/half': null });
  const unfinished = [
    { path: 'live/half', environment: 'half', commit },
    { path: 'live/b', environment: 'b', commit: base },
  ];
  const detection = await detect({ unfinished });
  expect(listed(detection)).toBe('live/b, removed live/half');
  expect(detection.selected[1].removedAt.tree.commit).toBe(commit);
});

test('a cycle is an error for the units that are selected, and a problem otherwise', async () => {
  const { repository, detect } = await arrange(chain, { 'live/a': unit('1', { more: dependency('b') }) });
  await expect(detect()).rejects.toThrow('live/a -> live/b -> live/a');
  const { selected, problems } = await detect({ base: repository.commit() });
  expect([selected, problems]).toEqual([[], [{ path: 'live/a', message: expect.stringContaining('cycle') }]]);
});

test('problems name the unit, the place and the cause', async () => {
  const { detect } = await arrange({
    'live/a': 'a = 1\nb = {',
    'live/b': unit('1', { more: dependency('none') }),
    'live/c': unit('{}.key'),
    'live/c2': unit('yamldecode(file("@/pasted.yaml"))'),
    'pasted.yaml': '```yaml\na: 1\n```\n',
    'live/d': unit('local.region.zones', { more: 'locals { region = {} }' }),
  });
  expect((await detect()).problems).toEqual([
    { path: 'live/a', message: 'live/a/terragrunt.hcl:2: expected an expression' },
    { path: 'live/c', message: 'live/c/terragrunt.hcl:9: there is no element "key"' },
    { path: 'live/c2', message: expect.stringContaining('it starts with a Markdown fence') },
    { path: 'live/d', message: 'live/d/terragrunt.hcl:9: local.region has no element "zones"' },
    { path: 'live/b', message: 'It depends on what is not a unit: live/none.' },
  ]);
});

test('the working tree counts with its untracked, staged and deleted files, and no ignored or merely touched ones', async () => {
  const { repository, detect } = await arrange(
    { ...chain, 'live/c': unit(), 'live/d': unit() },
    {
      'live/new "one"': unit(),
      'live/c': null,
      'live/d': ['"x"', '"y"'],
      'live/a/.terragrunt-cache/x/main.tf': MODULE,
    },
  );
  repository.git('add', 'live/d');
  repository.git('rm', '--quiet', '--cached', 'live/b/terragrunt.hcl');
  fs.utimesSync(`${repository.root}/modules/plain/main.tf`, 1, 1);
  const detection = await detect();
  expect(listed(detection)).toBe('live/d, added live/new "one", removed live/c');
  expect(detection.changedPaths).toHaveLength(3);
});

test('a checkout with autocrlf equals its commit', async () => {
  const shared = 'locals {\n  text = <<E\nline\nE\n  size = 1\n}\n';
  const reading = (name) => unit(`read_terragrunt_config("@/shared.hcl").locals.${name}`);
  const { repository, detect } = await arrange({
    'shared.hcl': shared,
    'live/a': reading('text'),
    'live/b': reading('size'),
  });
  repository.git('config', 'core.autocrlf', 'true');
  repository.write({
    'shared.hcl': shared.replace('1', '2').replaceAll('\n', '\r\n'),
    'modules/plain/main.tf': MODULE.replaceAll('\n', '\r\n'),
  });
  const detection = await detect();
  expect([listed(detection), detection.changedPaths]).toEqual(['live/b', ['shared.hcl']]);
});

test('a submodule counts by its pointer', async () => {
  const { repository, detect } = await arrange({
    'live/a': unit('1', { source: '"@/vendor//modules/x"' }),
    'live/b': unit('file("@/vendor/data.txt")'),
  });
  const pointAt = (digit) => {
    repository.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},vendor`);
    repository.git('commit', '--quiet', '--message', 'pointer');
    return repository.git('rev-parse', 'HEAD');
  };
  const detection = await detect({ base: pointAt('1'), head: pointAt('2') });
  expect([listed(detection), detection.problems]).toEqual(['live/a, live/b', []]);
});

const doubling = (step) =>
  `locals {\n  l0 = ["0123456789"]\n${Array.from({ length: 40 }, (_, n) => `  l${n + 1} = ${step(`local.l${n}`)}\n`).join('')}}`;
const aliases = `a0: &a0 [x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join('')}`;

test('what expands without end is refused with its cause, and stops no other unit', async () => {
  const { repository, detect } = await arrange({
    'bomb.yaml': aliases,
    'loop.hcl': 'locals { a = read_terragrunt_config("loop.hcl") }',
    'live/aliases': unit('yamldecode(file("@/bomb.yaml"))'),
    'live/list': unit('flatten(local.l40)', { more: doubling((list) => `[${list}, ${list}]`) }),
    'live/lists': unit('1', {
      terraform: 'before_hook "h" {\n  execute = local.l40\n}',
      more: `${doubling((list) => `[${list}, ${list}]`)}\ndependencies {\n  paths = local.l40\n}`,
    }),
    'live/locals': unit('local.a', { more: 'locals {\n  a = local.b\n  b = local.a\n}' }),
    'live/long': unit(`1${' + 1'.repeat(100_000)}`),
    'live/loop': unit('read_terragrunt_config("@/loop.hcl")'),
    'live/range': unit('range(1000000000)'),
    'live/stack/terragrunt.stack.hcl': 'stack "s" {\n  source = "@/live/stack"\n  path = "s"\n}',
    'live/text': unit('local.l40', { more: doubling((list) => `["\${${list}[0]}\${${list}[0]}"]`) }),
  });
  apply(repository, { 'live/bystander': ['"x"', '"y"'] });
  const detection = await detect();
  expect(listed(detection)).toBe('live/bystander, live/list, live/long, live/text');
  expect(detection.problems.map(({ message }) => message)).toEqual(
    [
      'aliases expand',
      'steps',
      'depends on itself',
      'stack size',
      'reads itself',
      'at most 1024',
      'generates itself',
      'builds a string',
      'not a unit',
    ].map((cause) => expect.stringContaining(cause)),
  );
});

test('the graph takes a chain of any depth', () => {
  const nodes = Array.from({ length: 50_000 }, (_, n) => ({
    id: `e:${n}`,
    dependencies: n === 9 ? [] : [{ id: `e:${n + 1}` }],
  }));
  expect(
    dependencyOrder(nodes)
      .slice(9, 11)
      .map(({ id }) => id),
  ).toEqual(['e:0', 'e:49999']);
  expect(connectedGroups(nodes).map((group) => group.length)).toEqual([10, 49_990]);
});

test('a selection through a path that is not known names the variable to set', async () => {
  const { repository, detect } = await arrange({
    'stages/dev.txt': '1',
    'live/a': unit('[1, file("@/stages/${get_env("STAGE")}.txt")]'),
  });
  const reasonsAfter = async (change) => {
    const base = repository.commit();
    apply(repository, change);
    return (await detect({ base })).selected[0].reasons;
  };
  expect(await reasonsAfter({ 'live/a': ['[1', '[2'] })).toEqual([
    'inputs.v changed (live/a/terragrunt.hcl)',
  ]);
  expect(await reasonsAfter({ 'stages/dev.txt': '2' })).toEqual([
    'inputs.v changed (stages/dev.txt)',
    "it reads a file whose path is not known until plan time: set STAGE under its environment's `variables` in .terrace.yml",
  ]);
});
