import { expect, test } from 'vitest';
import { arrange, listed, MODULE, testCases, unit } from './scenario.ts';

const rendered = (file, key) =>
  unit(`yamldecode(templatefile("@/${file}", { account = get_aws_account_id() })).${key}`);
const BRACES = '{a,b}'.repeat(26);

testCases({
  'a local source with a ref is still local': [
    {
      'live/a': unit('1', { source: '"../../modules//plain?ref=v1"' }),
      'units/b': unit('values.v', { source: '"@/modules/plain?ref=v1"' }),
      'live/dev/terragrunt.stack.hcl':
        'unit "b" {\n  source = "../../units/b?ref=v1"\n  path = "b"\n  values = { v = 1 }\n}',
    },
    ['the module', { 'modules/plain/main.tf': `${MODULE}locals {}` }, 'live/a, live/dev/.terragrunt-stack/b'],
    ['the ref', { 'live/a': ['v1', 'v2'] }, ''],
  ],
  'so may one be that starts with a variable': [
    { 'live/a': unit('1', { source: '"${get_env("MODULES")}/modules//plain?ref=v1"' }) },
    ['the module', { 'modules/plain/main.tf': `${MODULE}locals {}` }, 'live/a'],
    ['the ref', { 'live/a': ['v1', 'v2'] }, 'live/a'],
  ],
  'a file in the home folder may be there': [
    { 'live/a': unit('fileexists("~/.key") ? file("@/with.txt") : ""'), 'with.txt': '1' },
    ['what is read if it is', { 'with.txt': '2' }, 'live/a'],
  ],
  'a comparison with an empty collection': [
    {
      'full.txt': '1',
      'live/written': unit('local.a == [] ? "" : file("@/full.txt")', {
        more: 'locals { a = try({}.a, []) }',
      }),
      'live/converted': unit('(true ? [] : ["a"]) == [] ? "" : file("@/full.txt")'),
      'live/inner': unit('tolist([[], ["a"]])[0] == [] ? "" : file("@/full.txt")'),
      'live/lookup': unit('lookup(transpose({ a = ["b"] }), "c", []) == [] ? "" : file("@/full.txt")'),
    },
    [
      'the other branch, where a list is no tuple',
      { 'full.txt': '2' },
      'live/converted, live/inner, live/lookup',
    ],
  ],
  'an empty dependency path is no cycle': [
    { 'live/a': unit('1', { more: 'dependency "d" {\n  config_path = try({}.path, "")\n}' }) },
    ['the unit', { 'live/a': ['v = 1', 'v = 2'] }, 'live/a'],
  ],
  'the patterns of fileset': [
    {
      'teams/notes.txt': '1',
      'live/one': unit('fileset("@/teams", "*.{yaml}")'),
      'live/many': unit(`fileset("@/teams", "${BRACES}.json")`),
      'live/bang': unit('fileset("@/teams", "[!a].csv")'),
    },
    ['a group of one', { 'teams/red.yaml': '1' }, 'live/one'],
    ['the last of millions', { [`teams/${'b'.repeat(26)}.json`]: '1' }, 'live/many'],
    ['a class that is not negated', { 'teams/a.csv': '1' }, 'live/bang'],
  ],
  'shared data that is reshaped': [
    {
      'teams.yaml': 'red: [web]\nblue: [api]',
      'sites.csv': 'name,ranges\nweb,"a,b"\napi,"c,d"\n',
      'live/owners': unit('transpose(yamldecode(file("@/teams.yaml"))).web'),
      'live/marked': unit('sensitive(yamldecode(file("@/teams.yaml"))).red'),
      'live/site': unit('[for row in csvdecode(file("@/sites.csv")) : row if row.name == "web"]'),
    },
    [
      'its own part',
      { 'teams.yaml': ['web', 'web, cms'], 'sites.csv': ['a,b', 'a'] },
      'live/marked, live/site',
    ],
    ['another part', { 'teams.yaml': ['api', 'api, db'], 'sites.csv': ['c,d', 'c'] }, ''],
    ['a new owner', { 'teams.yaml': ['api', 'web'] }, 'live/owners'],
  ],
  'a YAML template with a value that is known only at plan time': [
    {
      'data.yaml': 'a:\n  id: ${account}\nb:\n  size: 1\nc: [x, ${account}]\n',
      'lines.yaml': 'a: 1%{ if account == "1" }\nb: 1%{ endif }\n',
      'keys.yaml': 'a: 1\nid-${account}: 1\n',
      'live/a': rendered('data.yaml', 'a'),
      'live/b': rendered('data.yaml', 'b'),
      'plain.yaml': 'a: ID\nb: 1\nc: 1',
      'live/b2': unit('yamldecode(replace(file("@/plain.yaml"), "ID", get_env("ID"))).b'),
      'live/c': rendered('data.yaml', 'c[2]'),
      'live/lines': rendered('lines.yaml', 'b'),
      'live/keys': rendered('keys.yaml', 'id-1'),
    },
    ['a known key', { 'data.yaml': ['size: 1', 'size: 2'] }, 'live/b'],
    ['a key beside a replaced word', { 'plain.yaml': ['b: 1', 'b: 2'] }, 'live/b2'],
    ['another', { 'plain.yaml': ['c: 1', 'c: 2'] }, ''],
    ['the quotes around it', { 'data.yaml': ['${account}', '"${account}"'] }, 'live/a'],
    ['a comment', { 'data.yaml': ['b:', '# for ${account}\nb:'] }, ''],
    ['a list that may be longer', { 'data.yaml': ['[x, ', '[x, y, '] }, 'live/c'],
    [
      'entries that it decides',
      { 'lines.yaml': ['b: 1', 'b: 2'], 'keys.yaml': ['}: 1', '}: 2'] },
      'live/keys, live/lines',
    ],
  ],
});

test.each(['s3', 'cloud', 'other'])(
  'a value that doubles 60 times in a %s backend is compared',
  async (type) => {
    const levels = Array.from(
      { length: 60 },
      (_, n) => `  l${n + 1} = { a = local.l${n}, b = local.l${n} }\n`,
    );
    const deep = (name) =>
      unit('1', {
        more: `locals {\n  l0 = get_env("${name}")\n${levels.join('')}}
remote_state {\n  backend = "${type}"\n  config = { key = local.l60, workspaces = local.l60 }\n}`,
      });
    const { detect } = await arrange(
      { 'live/a': deep('A'), 'live/gone': deep('B') },
      { 'live/a': deep('C'), 'live/gone': null },
    );
    const detection = await detect();
    expect(listed(detection)).toBe('live/a, removed live/gone');
    expect(detection.selected[1].stateUsedBy.path).toBe('live/a');
  },
);
