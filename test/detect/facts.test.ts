import { expect, test } from 'vitest';
import { arrange, dependency, factsOf, MODULE, unit } from './scenario.ts';

const env = (name) => ({ kind: 'env', name });

test('origins follow a secret through whatever is done to it', async () => {
  const routes = [
    'upper(get_env("S"))',
    '"a${base64encode(get_env("S"))}"',
    'get_env("S") == "a" ? 1 : 2',
    '{ (get_env("S")) = 1 }',
    '[for x in split(",", get_env("S")) : x]',
    '[for x in [1] : x if get_env("S") == "a"]',
    'jsondecode(get_env("S"))[*].a',
    'try(jsondecode(get_env("S")).a, 1)',
    'lookup(merge({ a = 1 }, jsondecode(get_env("S"))), "a", 2)',
    'yamldecode(yamlencode({ a = get_env("S") })).a',
    '{ a = 1, b = 2 }[get_env("S")]',
    'templatefile("@/t.tftpl", { s = get_env("S") })',
    'read_terragrunt_config("@/s.hcl").locals.s',
    'get_env("OTHER", get_env("S"))',
    'run_cmd("echo", get_env("S"))',
    'coalesce(get_env("S", ""), "a")',
    'some_new_function(get_env("S"))',
    'file("@/${get_env("S")}.tftpl")',
  ];
  const { origins } = await factsOf({
    't.tftpl': 'a${s}',
    's.hcl': 'locals { s = get_env("S") }',
    'live/a': unit(`[${routes.join(',\n')}]`),
  });
  const reached = origins.inputs
    .get('v')
    .filter(({ source }) => source.name === 'S')
    .map(({ at }) => routes[at[0]]);
  expect([...new Set(reached)]).toEqual(routes);
});

test('facts tell what a unit consumes and where each unknown comes from', async () => {
  const { repository, detect } = await arrange({
    '.gitignore': 'token.txt',
    'modules/plain/main.tf': `${MODULE}module "m" {\n  source = "../reads"\n}`,
    'modules/reads/main.tf': 'data "x" "y" {}\nmodule "m" {\n  source = "acme/thing/aws"\n}',
    'live/db': unit(),
    'live/all': unit(),
    'live/skipped': unit(),
    'live/a': unit(
      '{ host = dependency.db.outputs.host, rest = dependency.all.outputs, mock = dependency.skipped.outputs.a, clear = 1, ignored = try(file("@/token.txt"), ""), broken = get_aws_account_id() }',
      {
        more: `${dependency('db', 'mock_outputs = { host = "h" }')}${dependency('all')}${dependency('skipped', 'skip_outputs = true\nmock_outputs = { a = 1 }')}terraform_binary = "tofu"\ngenerate "g" {\n  path = "g.tf"\n  contents = "# \${run_cmd("vault", "read")}"\n}`,
        terraform:
          'extra_arguments "e" {\n  env_vars = { A = get_env("A") }\n}\nbefore_hook "h" {\n  commands = ["plan"]\n  execute = [get_env("H")]\n}',
      },
    ),
  });
  repository.write({ 'token.txt': 'secret' });
  const a = (await detect()).head.unit('a:live/a');
  expect(a.dependencies.map(({ path, outputs }) => [path, outputs])).toEqual([
    ['live/db', ['host']],
    ['live/all', 'all'],
    ['live/skipped', []],
  ]);
  const facts = a.facts();
  expect(facts).toMatchObject({
    moduleFolders: ['modules/plain', 'modules/reads'],
    remoteModules: ['acme/thing/aws'],
    hasDataSources: true,
    hookCommands: ['plan'],
    engine: 'tofu',
    excluded: false,
    backend: { type: 'local', config: { path: null }, file: 'live/root.hcl' },
    generatedFiles: [{ path: 'g.tf', text: '# null', exact: false }],
  });
  expect(facts.mockOutputs.get('db:live/db')).toEqual({ host: 'h' });
  expect(facts.origins.inputs.get('v')).toEqual([
    { at: ['host'], source: { kind: 'output', unit: 'db:live/db', output: 'host' } },
    { at: ['rest'], source: { kind: 'output', unit: 'all:live/all', output: undefined } },
    { at: ['ignored'], source: { kind: 'unknown' } },
  ]);
  expect(facts.origins.generated.get('g.tf')).toEqual([
    { at: [], source: { kind: 'command', program: 'vault' } },
  ]);
  expect(facts.origins.other).toEqual([
    { at: ['hook'], source: env('H') },
    { at: ['env_vars', 'A'], source: env('A') },
  ]);
});

test.each([
  ['skip = true', true],
  ['exclude {\n  if = true\n  actions = ["plan"]\n}', true],
  ['exclude {\n  if = true\n  actions = ["destroy"]\n}', false],
  [
    'feature "f" {\n  default = false\n}\nexclude {\n  if = feature.f.value\n  actions = ["all"]\n}',
    undefined,
  ],
])('excluded for %j is %s', async (more, excluded) => {
  expect((await factsOf({ 'live/a': unit('1', { more }) })).excluded).toBe(excluded);
});
