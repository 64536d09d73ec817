import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { expandUnit } from '../../src/shared/detect/catalog.ts';
import { arrange, dependency, MODULE, testCases, unit } from './scenario.ts';

const entry = (type, name, source, values = '{}', more = '') =>
  `${type} "${name}" {\n  source = "${source}"\n  path = "${name}"\n  values = ${values}\n${more}\n}\n`;
const STACK = 'live/dev/terragrunt.stack.hcl';
const at = (...names) => names.reduce((path, name) => `${path}/.terragrunt-stack/${name}`, 'live/dev');
const db = entry('unit', 'db', '@/units/db', '{ size = local.sizes.db, idle = 1 }');
const REMOTE = 'git::https://example.invalid/units.git//app?ref=v1';

testCases({
  'a stack': [
    {
      'sizes.hcl': 'locals {\n  db = 1\n  idle = 1\n}',
      'units/db': unit('values.size'),
      'units/app': unit('dependency.db.outputs.v', { more: dependency('db') }),
      'units/spare': unit('values.size'),
      [STACK]: `locals {\n  sizes = read_terragrunt_config("@/sizes.hcl").locals\n}\n${db}${entry('unit', 'app', '../../units/app')}`,
    },
    [
      'a file that the stack reads',
      { 'sizes.hcl': ['db = 1', 'db = 2'] },
      `${at('db')}, dependent ${at('app')}`,
    ],
    [
      'values that nothing uses',
      { 'sizes.hcl': ['idle = 1', 'idle = 2'], [STACK]: ['idle = 1', 'idle = 2'] },
      '',
    ],
    ['a template', { 'units/app': ['outputs.v', 'outputs.w'] }, at('app')],
    ['a file beside a template', { 'units/app/extra.tf': 'locals {}' }, at('app')],
    ['a template that no stack uses', { 'units/spare': ['size', 'other'] }, ''],
    ['the module', { 'modules/plain/main.tf': `${MODULE}locals {}` }, `${at('db')}, ${at('app')}`],
    [
      'a unit added',
      {
        [STACK]: [
          db,
          db + entry('unit', 'new', '@/units/spare', '{ size = 1 }', 'no_dot_terragrunt_stack = true'),
        ],
      },
      'added live/dev/new',
    ],
    ['a unit taken out', { [STACK]: [entry('unit', 'app', '../../units/app'), ''] }, `removed ${at('app')}`],
    ['the stack deleted', { [STACK]: null }, `removed ${at('app')}, removed ${at('db')}`],
    ['a syntax error removes nothing', { [STACK]: 'unit {' }, 'added live/dev/.terragrunt-stack'],
    ['a deleted template removes nothing', { 'units/app': null }, at('app')],
  ],
  'nested stacks': [
    {
      'units/db': unit('values.size'),
      'stacks/pair/terragrunt.stack.hcl':
        entry('unit', 'one', '@/units/db', '{ size = values.one }') +
        entry('unit', 'two', '@/units/db', '{ size = 2 }'),
      [STACK]:
        entry('stack', 'eu', '@/stacks/pair', '{ one = "eu" }') +
        entry('stack', 'us', '@/stacks/pair', '{ one = "us" }'),
    },
    ['a value handed down', { [STACK]: ['one = "eu"', 'one = "x"'] }, at('eu', 'one')],
    [
      'the inner stack',
      { 'stacks/pair/terragrunt.stack.hcl': ['size = 2', 'size = 3'] },
      `${at('eu', 'two')}, ${at('us', 'two')}`,
    ],
  ],
  'entries that are finished at plan time': [
    {
      'units/db': unit(),
      [STACK]: entry('unit', 'db', '${get_env("CATALOG", "../..")}/units/db'),
      'units/app': unit(),
      'live/prod/terragrunt.stack.hcl': `locals {\n  size = 1\n}\n${entry('unit', 'app', '@/units/app', '{}', 'autoinclude {\n  inputs = { v = local.size }\n}')}`,
    },
    ['a template that may be copied', { 'units/db': ['"x"', '"y"'] }, at('db')],
    [
      'a local in an inner block',
      { 'live/prod/terragrunt.stack.hcl': ['size = 1', 'size = 2'] },
      `${at('db')}, live/prod/.terragrunt-stack/app`,
    ],
  ],
  'a stack with remote sources': [
    { [STACK]: entry('unit', 'db', REMOTE) + entry('unit', 'app', REMOTE, '{ db = "../db" }') },
    ['a ref', { [STACK]: ['v1', 'v2'] }, `${at('db')}, dependent ${at('app')}`],
    ['a file above it', { 'live/dev/region.hcl': 'locals { a = 1 }' }, `${at('db')}, ${at('app')}`],
    ['a comment above it', { 'live/root.hcl': ['remote_state', '# why\nremote_state'] }, ''],
  ],
});

test('a unit from a remote source is expanded once Terragrunt has generated it', async () => {
  const catalog = await arrange({ 'units/app': unit('values.secret', { more: dependency('db') }) });
  const source = `git::file://${catalog.repository.root}//units/app?ref=main`;
  const { repository, detect } = await arrange({
    'units/db': unit(),
    [STACK]:
      entry('unit', 'db', '@/units/db') + entry('unit', 'app', source, '{ secret = get_env("SECRET", "s") }'),
  });
  const { head } = await detect();
  const unexpanded = head.unit(`dev:${at('app')}`);
  expect(unexpanded).toMatchObject({ unexpanded: true, stack: 'live/dev' });
  expect(unexpanded.facts().origins.inputs).toBeUndefined();
  expect(() => expandUnit(head, unexpanded, repository.root)).toThrow(/Cannot tell which units/);

  execFileSync('terragrunt', ['stack', 'generate'], { cwd: `${repository.root}/live/dev`, stdio: 'pipe' });
  const [expanded, ...others] = expandUnit(head, unexpanded, repository.root);
  expect(others).toEqual([]);
  expect(expanded.dependencies.map(({ path }) => path)).toEqual([at('db')]);
  expect(expanded.facts().origins.inputs.get('v')).toEqual([
    { at: [], source: { kind: 'env', name: 'SECRET' } },
  ]);
});
