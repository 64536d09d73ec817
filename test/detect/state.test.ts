import { expect, test } from 'vitest';
import { arrange, listed, MODULE, unit } from './scenario.ts';

const SOURCE = 'terraform {\n  source = "@/modules//plain"\n}\n';
const s3 = (key, more = '') =>
  `remote_state {\n  backend = "s3"\n  config = { bucket = "b", key = ${key}${more} }\n}\n${SOURCE}`;
const backend = (settings) => `terraform {\n  backend "s3" {\n    bucket = "b"\n    ${settings}\n  }\n}\n`;
const generated = (key) =>
  `generate "b" {\n  path = "b.tf"\n  contents = <<E\n${backend(`key = "${key}"`)}E\n}\n${SOURCE}`;
const inModule = { 'modules/plain/backend.tf': backend('key = "fixed"') };
const partial = `terraform {\n  source = "@/modules//plain"\n  extra_arguments "b" {\n    commands = ["init"]\n    arguments = ["-backend-config=key=\${basename(get_terragrunt_dir())}"]\n  }\n}\n`;
const remote = 'terraform {\n  source = "git::https://example.invalid/m.git?ref=v1"\n}\n';

test.each([
  ['a key from the path', unit(), undefined, {}, 'moved'],
  ['a fixed key', s3('"fixed"'), undefined, {}, 'shared'],
  ['a fixed key with an unknown part', s3('"${get_aws_account_id()}/fixed"'), undefined, {}, 'shared'],
  ['a key that may be the same', s3('"${get_env("P")}/fixed"'), s3('"prod/fixed"'), {}, 'shared, moved'],
  ['a key from a command', s3('run_cmd("./key.sh")'), undefined, {}, 'shared, moved'],
  ['a generated backend', generated('${get_env("P")}/fixed'), undefined, {}, 'shared'],
  [
    'a generated backend with a key from the path',
    generated('${get_path_from_repo_root()}'),
    undefined,
    {},
    'moved',
  ],
  ['the same key written another way', s3('"fixed"'), generated('fixed'), {}, 'shared'],
  ['a backend in the module', SOURCE, undefined, inModule, 'shared'],
  ['a key from -backend-config', partial, undefined, inModule, 'moved'],
  ['a backend that a remote module may hold', remote, undefined, {}, 'shared'],
  ['a new file that does not parse', s3('"fixed"'), 'terraform {', {}, 'shared'],
  ['no backend', SOURCE, undefined, {}, ''],
])('renaming a unit with %s', async (_, before, after, more, expected) => {
  const { detect } = await arrange(
    { 'live/a': before, ...more },
    { 'live/a': null, 'live/b': after ?? before },
  );
  const detection = await detect();
  expect(listed(detection)).toBe('added live/b, removed live/a');
  const [added, removed] = detection.selected;
  const found = [
    removed.stateUsedBy?.path === 'live/b' && 'shared',
    added.stateMoved?.from.path === 'live/a' && 'moved',
  ];
  expect(found.filter(Boolean).join(', ')).toBe(expected);
});

test('an ignored unit still guards its state, and only a new place counts as a move', async () => {
  const { detect } = await arrange(
    {
      '.terrace.yml': 'ignore: [live/keeper]',
      'live/keeper': s3('"a"'),
      'live/a': s3('"a"'),
      'live/b': s3('"b"'),
      'live/c': s3('"c"'),
    },
    { 'live/a': null, 'live/b': s3('"b2"'), 'live/c': s3('"c"', ', encrypt = true') },
  );
  const [b, c, a] = (await detect()).selected;
  expect([a.stateUsedBy.path, b.stateMoved.from.path, c.stateMoved]).toEqual([
    'live/keeper',
    'live/b',
    undefined,
  ]);
});

const ROOTS = `roots:
  - path: roots/*
    environments:
      dev: { var_files: [dev.tfvars], workspace: dev }
      prod: { var_files: [prod.tfvars], workspace: prod }
`;
const roots = {
  '.terrace.yml': ROOTS,
  'roots/network/main.tf': backend('key = "network"') + MODULE,
  'roots/network/dev.tfvars': 'v = 1',
  'roots/network/prod.tfvars': 'v = 1',
  'roots/app/main.tf': `${backend('key = "app"')}data "terraform_remote_state" "n" {
  backend   = "s3"
  workspace = terraform.workspace
  config    = { bucket = "b", key = "network" }
}
output "v" {
  value = data.terraform_remote_state.n.outputs.cidr
}`,
};
const byId = (detection) => listed(detection, (unit) => unit.id);

test('plain roots in several environments follow their own var files and remote states', async () => {
  const detection = await (await arrange(roots, { 'roots/network/dev.tfvars': 'v = 2' })).detect();
  expect(byId(detection)).toBe('dev:roots/network, dependent dev:roots/app');
  expect(detection.selected[1].unit).toMatchObject({
    root: { varFiles: ['dev.tfvars'], workspace: 'dev' },
    dependencies: [{ id: 'dev:roots/network', outputs: ['cidr'] }],
  });
  expect(new Set(detection.head.units().map((unit) => unit.facts().stateKey)).size).toBe(5);
});

test.each([
  [
    'deleting a folder removes it everywhere',
    { 'roots/app': null },
    'removed prod:roots/app, removed dev:roots/app',
  ],
  ['no longer declaring it removes nothing', { '.terrace.yml': '' }, ''],
  [
    'taking an environment away removes that one',
    { '.terrace.yml': ROOTS.replace(/ +dev:.*\n/, '') },
    'removed dev:roots/app, removed dev:roots/network',
  ],
])('for plain roots, %s', async (_, change, expected) => {
  expect(byId(await (await arrange(roots, change)).detect())).toBe(expected);
});
