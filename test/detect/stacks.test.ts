import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { expandUnit } from '../../src/shared/detect/catalog.ts';
import { apply, arrange, dependency, listed, MODULE, testCases, unit } from './scenario.ts';

const entry = (type, name, source, values = '{}', more = '') =>
  `${type} "${name}" {\n  source = "${source}"\n  path = "${name}"\n  values = ${values}\n${more}\n}\n`;
const STACK = 'live/dev/terragrunt.stack.hcl';
const at = (...names) => names.reduce((path, name) => `${path}/.terragrunt-stack/${name}`, 'live/dev');
const db = entry('unit', 'db', '@/units/db', '{ size = local.sizes.db, idle = 1 }');
const REMOTE = 'git::https://example.invalid/units.git//app?ref=v1';
const STANDING =
  'terraform {\n  source = "@/modules//plain"\n}\nremote_state {\n  backend = "local"\n}\ninputs = { v = 1 }';
const AUTOINCLUDE = `autoinclude {
  dependency "db" {
    config_path = unit.db.path
  }
  inputs = { v = [dependency.db.outputs.v, local.size] }
}`;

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
    ['a setting that we do not know', { [STACK]: ['path = "app"', 'path = "app"\n  new = 1'] }, at('app')],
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
  'a live unit that a stack also copies': [
    {
      'live/prod/app': unit(),
      'units/lock': STANDING,
      'units/spare': unit('try(values.size, 1)'),
      'live/prod/user': unit('1', { more: 'dependency "l" {\n  config_path = "@/units/lock"\n}' }),
      'catalog/web': STANDING,
      'live/defaults/job': unit('try(values.size, 1)'),
      [STACK]: ['live/prod/app', 'units/lock', 'catalog/web', 'live/defaults/job']
        .map((folder) => entry('unit', folder.split('/').at(-1), `@/${folder}`))
        .join(''),
    },
    ['one that stands by itself', { 'live/prod/app': ['"x"', '"y"'] }, `${at('app')}, live/prod/app`],
    [
      'one that a unit depends on',
      { 'units/lock': ['v = 1', 'v = 2'] },
      `${at('lock')}, units/lock, dependent live/prod/user`,
    ],
    ['one in a catalog', { 'catalog/web': ['v = 1', 'v = 2'] }, at('web')],
    ['one that asks for values', { 'live/defaults/job': ['size, 1', 'size, 2'] }, at('job')],
    ['its neighbour, which no stack copies yet', { 'units/spare': ['size, 1', 'size, 2'] }, ''],
    ['a template for scaffolding', { 'modules/plain/.boilerplate/terragrunt.hcl': '{{ .a }}' }, ''],
  ],
  'a live stack is never removed for looking like a template': [
    { 'units/db': unit('values.size'), [STACK]: entry('unit', 'db', '@/units/db', '{ size = 1 }') },
    [
      'another stack copies it',
      { 'live/demo/terragrunt.stack.hcl': entry('stack', 'dev', '@/live/dev') },
      'added live/demo/.terragrunt-stack/dev/.terragrunt-stack/db',
    ],
    ['it asks for values by mistake', { [STACK]: ['size = 1', 'size = values.size'] }, at('db')],
  ],
  'a stack that lacked its values': [
    { 'units/db': unit('values.size'), [STACK]: entry('unit', 'db', '@/units/db', '{ size = values.size }') },
    ['no longer asks for them', { [STACK]: ['values.size', '1'] }, `added ${at('db')}`],
    ['gets them', { 'live/dev/terragrunt.values.hcl': 'size = 1' }, `added ${at('db')}`],
  ],
  'a template that is put to use': [
    { 'live/shared/app': unit(), [STACK]: entry('unit', 'app', '@/live/shared/app') },
    [
      'by an environment',
      { '.terrace.yml': 'environments:\n  shared: {paths: [live/shared/app]}' },
      'added live/shared/app',
    ],
    [
      'by a new unit',
      { 'live/shared/web': unit('1', { more: dependency('app') }) },
      'added live/shared/app, added live/shared/web',
    ],
    ['not by losing its last user', { [STACK]: null }, `removed ${at('app')}`],
  ],
  'a copied unit with a backend and no remote_state': [
    {
      'live/prod/generates': STANDING.replace(
        /remote_state \{[^}]*\}/,
        'generate "b" {\n  path = "b.tf"\n  contents = "terraform {\\n  backend \\"s3\\" {}\\n}"\n}',
      ),
      'live/prod/inline': 'inputs = { v = 1 }',
      'live/prod/inline/main.tf': `${MODULE}terraform {\n  backend "s3" {}\n}`,
      [STACK]: ['generates', 'inline'].map((name) => entry('unit', name, `@/live/prod/${name}`)).join(''),
    },
    ...['generates', 'inline'].map((name) => [
      name,
      { [`live/prod/${name}`]: ['v = 1', 'v = 2'] },
      `${at(name)}, live/prod/${name}`,
    ]),
  ],
  'what an autoinclude adds': [
    {
      'units/db': unit('values.size'),
      'units/app': unit(),
      'stacks/jobs/terragrunt.stack.hcl':
        entry('unit', 'one', '@/units/app') + entry('unit', 'two', '@/units/app'),
      [STACK]: [
        'locals {\n  size = file("@/size.txt")\n  job = 1\n}\n',
        entry('unit', 'db', '@/units/db', '{ size = 1 }'),
        entry('unit', 'app', '@/units/app', '{}', AUTOINCLUDE),
        entry(
          'unit',
          'far',
          REMOTE,
          '{}',
          'autoinclude {\ndependency "db" {\n  config_path = unit.db.path\n}\n}',
        ),
        entry(
          'stack',
          'jobs',
          '@/stacks/jobs',
          '{}',
          `autoinclude {\n${entry('unit', 'two', '@/units/db', '{ size = local.job }')}}`,
        ),
      ].join(''),
      'size.txt': '1',
      'live/a': unit(),
    },
    [
      'a dependency',
      { [STACK]: ['{ size = 1 }', '{ size = 2 }'] },
      `${at('db')}, dependent ${at('app')}, dependent ${at('far')}`,
    ],
    ['a file that a local reads', { 'size.txt': '2' }, at('app')],
    ['an input that it overrides', { 'units/app': ['"x"', '"y"'] }, `${at('jobs', 'one')}`],
    ['an entry of a nested stack', { [STACK]: ['job = 1', 'job = 2'] }, at('jobs', 'two')],
    ['its file beside a unit', { 'live/a/terragrunt.autoinclude.hcl': 'inputs = { v = 2 }' }, 'live/a'],
    [
      'an entry switched off',
      { [STACK]: ['path = "app"', 'path = "app"\n  enabled = false'] },
      `removed ${at('app')}`,
    ],
  ],
  'files that a stack names': [
    {
      'units/db': unit(),
      'live/vpc': unit(),
      [STACK]: `locals {\n  a = mark_as_read("notes.txt")\n}\n${entry('unit', 'db', '@/units/db')}`,
      'live/prod/terragrunt.stack.hcl': entry(
        'unit',
        'far',
        REMOTE,
        '{ chart = "@/charts/web", vpc = "@/live/vpc" }',
      ),
    },
    ['one that it marks', { 'live/dev/notes.txt': '1' }, at('db')],
    [
      'one that it hands to a remote unit',
      { 'charts/web/Chart.yaml': '1' },
      'live/prod/.terragrunt-stack/far',
    ],
    [
      'a unit that it hands on',
      { 'live/vpc': ['"x"', '"y"'] },
      'live/vpc, dependent live/prod/.terragrunt-stack/far',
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

test('a unit from a remote source is no problem', async () => {
  const { detect } = await arrange({ [STACK]: entry('unit', 'db', REMOTE) }, { [STACK]: ['v1', 'v2'] });
  expect((await detect()).problems).toEqual([]);
});

test.each([
  ['a stack copies', { [STACK]: entry('unit', 'app', '@/shared/app') }],
  ['another unit includes', { 'live/b': 'include {\n  path = "@/shared/app/terragrunt.hcl"\n}' }],
])('a unit that %s is not orphaned silently, and can be kept', async (_, change) => {
  const { repository, detect } = await arrange({ 'shared/app': STANDING }, change);
  const detection = await detect();
  expect(listed(detection)).not.toContain('shared/app');
  expect(detection.problems).toEqual([
    { path: 'shared/app', message: expect.stringContaining("list shared/app in an environment's `paths`") },
  ]);

  apply(repository, { '.terrace.yml': 'environments:\n  default: {paths: [shared/app]}' });
  const { head, problems } = await detect();
  expect([head.unit('default:shared/app')?.path, problems]).toEqual(['shared/app', []]);
});
