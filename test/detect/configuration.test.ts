import { dependency, INCLUDE, MODULE, ROOT, testCases, unit } from './scenario.ts';

const yaml = (path) => unit(`yamldecode(file("@/data.yaml"))${path}`);
const including = (strategy, inputs) =>
  `include "root" {\n  path = find_in_parent_folders("root.hcl")\n  merge_strategy = "${strategy}"\n}\nterraform {\n  source = "@/modules//plain"\n}\ninputs = ${inputs}\n`;

testCases({
  'locals count where they are used': [
    { 'live/a': unit('local.used', { more: 'locals {\n  used = 1\n  idle = 1\n}' }) },
    ['a used one', { 'live/a': ['used = 1', 'used = 2'] }, 'live/a'],
    ['an unused one', { 'live/a': ['idle = 1', 'idle = 2'] }, ''],
    ['an unused one that fails', { 'live/a': ['idle = 1', 'idle = local.none'] }, 'live/a'],
    ['the same value another way', { 'live/a': ['used = 1', 'used = 3 - 2.0'] }, ''],
    ['the same source another way', { 'live/a': ['@/modules//plain', '../../modules/plain'] }, ''],
  ],
  'merge strategies': [
    {
      'live/root.hcl': `${ROOT}inputs = { v = { team = "red" } }`,
      'live/bystander': unit(),
      'live/shallow': including('shallow', '{ v = { size = 1 } }'),
      'live/deep': including('deep', '{ v = { size = 1 } }'),
      'live/deep-override': including('deep', '{ v = { team = "own" } }'),
      'live/none': including('no_merge', '{}'),
      'live/heir': including('shallow', '{}'),
    },
    ['an inherited input', { 'live/root.hcl': ['red', 'blue'] }, 'live/deep, live/heir'],
    ['the strategy', { 'live/shallow': ['"shallow"', '"deep"'] }, 'live/shallow'],
  ],
  'several includes, the later winning': [
    {
      'one.hcl': 'inputs = { w = 1, z = 1 }',
      'two.hcl': 'locals {\n  size = 1\n  idle = 1\n}\ninputs = { w = 2 }',
      'live/a': unit('include.two.locals.size', {
        more: 'include "one" {\n  path = "@/one.hcl"\n}\ninclude "two" {\n  path = "../../two.hcl"\n  expose = true\n}',
      }),
    },
    ['an overridden input', { 'one.hcl': ['w = 1', 'w = 5'] }, ''],
    ['an input that stays', { 'one.hcl': ['z = 1', 'z = 5'] }, 'live/a'],
    ['an exposed local', { 'two.hcl': ['size = 1', 'size = 2'] }, 'live/a'],
    ['an unused exposed local', { 'two.hcl': ['idle = 1', 'idle = 2'] }, ''],
  ],
  'an included file reads from its own folder': [
    {
      'shared/app.hcl': 'inputs = { w = file("note.txt") }',
      'shared/note.txt': '1',
      'live/a': unit('1', { more: 'include "app" {\n  path = "@/shared/app.hcl"\n}' }),
    },
    ['the file', { 'shared/note.txt': '2' }, 'live/a'],
  ],
  'YAML as yamldecode reads it': [
    {
      'data.yaml':
        'base: &base {size: 1, zone: a}\na: {<<: *base, zone: b}\nb: {zone: c, <<: *base}\nc: {on: yes, mode: 010}\n',
      'live/a': yaml('.a'),
      'live/b': yaml('.b'),
      'live/c': yaml('.c'),
    },
    ['an anchor', { 'data.yaml': ['size: 1', 'size: 2'] }, 'live/a, live/b'],
    ['a merged key, which wins when it comes later', { 'data.yaml': ['zone: a', 'zone: z'] }, 'live/b'],
    ['a key that the merge hides', { 'data.yaml': ['zone: c', 'zone: z'] }, ''],
    ['yes to true', { 'data.yaml': ['yes', 'true'] }, ''],
    ['yes to a string', { 'data.yaml': ['yes', '"yes"'] }, 'live/c'],
    ['a leading zero', { 'data.yaml': ['010', '10'] }, ''],
    ['octal', { 'data.yaml': ['010', '0o10'] }, 'live/c'],
    ['broken', { 'data.yaml': 'a: [' }, 'live/a, live/b, live/c'],
  ],
  'JSON, tfvars, templates and hashes': [
    {
      'data.json': '{"a": 9007199254740992, "b": 1}',
      'data.tfvars': 'a = 1\nb = 1\n',
      'page.tftpl': '%{ if loud }HELLO%{ else }hello%{ endif }',
      'logo.png': Buffer.from([0xff, 0]),
      'live/json': unit('jsondecode(file("@/data.json")).a'),
      'live/vars': unit('jsondecode(read_tfvars_file("@/data.tfvars")).a'),
      'live/loud': unit('templatefile("@/page.tftpl", { loud = true })'),
      'live/quiet': unit('templatefile("@/page.tftpl", { loud = false })'),
      'live/hash': unit('filesha256("@/logo.png")'),
    },
    ['a digit that a double loses', { 'data.json': ['992', '993'] }, 'live/json'],
    ['keys that nothing reads', { 'data.json': ['"b": 1', '"b": 2'], 'data.tfvars': ['b = 1', 'b = 2'] }, ''],
    ['a variable', { 'data.tfvars': ['a = 1', 'a = 2'] }, 'live/vars'],
    ['one branch of a template', { 'page.tftpl': ['HELLO', 'HI'] }, 'live/loud'],
    ['bytes that are not text', { 'logo.png': Buffer.from([0xfe, 0]) }, 'live/hash'],
  ],
  'optional files': [
    {
      'there.yaml': 'a: 1',
      'there.hcl': 'locals { a = 1 }',
      'teams/red.yaml': 'a: 1',
      'live/try': unit('[try(yamldecode(file("@/there.yaml")), {}), try(file("@/later.txt"), "")]'),
      'live/exists': unit('fileexists("@/there.yaml")'),
      'live/default': unit('read_terragrunt_config("@/there.hcl", { locals = { a = 0 } }).locals.a'),
      'live/fallback': unit('find_in_parent_folders("extra.txt", "none")'),
      'live/set': unit('fileset("@/teams", "*.yaml")'),
    },
    ['deleted', { 'there.yaml': null, 'there.hcl': null }, 'live/default, live/exists, live/try'],
    ['edited', { 'there.yaml': 'a: 2', 'teams/red.yaml': 'a: 2' }, 'live/try'],
    ['added', { 'later.txt': 'x', 'live/extra.txt': 'x' }, 'live/fallback, live/try'],
    ['the last match deleted', { teams: null }, 'live/set'],
    ['a file that does not match', { 'teams/notes.txt': 'x' }, ''],
  ],
  'what is known only at plan time': [
    {
      'tiers/free.yaml': 'a: 1\nb: 1',
      'tiers/paid.yaml': 'a: 1\nb: 1',
      'data.yaml': 'dev: {a: 1, b: 1}\nprod: {a: 1, b: 1}',
      'mixed.hcl':
        'locals {\n  all = merge(jsondecode(get_env("X", "{}")), { token = run_cmd("date"), a = 1, b = 1 })\n}',
      'live/path': unit('yamldecode(file("@/tiers/${get_env("TIER", "free")}.yaml")).a'),
      'live/key': yaml('[get_env("STAGE")].a'),
      'live/map': unit('read_terragrunt_config("@/mixed.hcl").locals.all.a'),
      'live/function': unit('some_new_function(get_env("X", "one"))'),
    },
    ['a file that may be read', { 'tiers/paid.yaml': ['a: 1', 'a: 2'] }, 'live/path'],
    ['a new one', { 'tiers/gold.yaml': 'a: 1' }, 'live/path'],
    ['a key that may be read', { 'data.yaml': ['prod: {a: 1', 'prod: {a: 2'] }, 'live/key'],
    ['a known key beside unknown ones', { 'mixed.hcl': ['a = 1', 'a = 2'] }, 'live/map'],
    ['a default', { 'live/function': ['one', 'two'] }, 'live/function'],
    [
      'keys that cannot be read',
      { 'tiers/paid.yaml': ['b: 1', 'b: 2'], 'data.yaml': ['b: 1', 'b: 2'], 'mixed.hcl': ['b = 1', 'b = 2'] },
      '',
    ],
  ],
  'a path of which nothing is known selects more': [
    { 'live/a': unit('file(get_env("SETTINGS"))') },
    ['any data file', { 'anywhere/x.yaml': '1' }, 'live/a'],
    ['documentation', { 'README.md': '1' }, ''],
  ],
  'an include and a source that depend on a variable': [
    {
      'stages/dev.hcl': 'inputs = { w = 1 }',
      'stages/prod.hcl': 'inputs = { w = 1 }',
      'live/a': unit('1', { more: 'include "stage" {\n  path = "@/stages/${get_env("STAGE")}.hcl"\n}' }),
      'live/b': unit('1', {
        source: 'get_env("CI", "") == "" ? "@/modules//plain" : "git::https://example.invalid/m.git?ref=v1"',
      }),
      'live/c': unit('1', {
        source: '"git::https://${get_env("TOKEN")}@example.invalid/m.git//plain?ref=v1"',
      }),
    },
    ['either include', { 'stages/dev.hcl': ['1', '2'] }, 'live/a'],
    ['the local branch', { 'modules/plain/more.tf': 'locals {}' }, 'live/a, live/b'],
    ['a remote ref', { 'live/b': ['v1', 'v2'], 'live/c': ['v1', 'v2'] }, 'live/b, live/c'],
  ],
  'generate, feature and exclude': [
    {
      'off.txt': '1',
      'live/provider.hcl':
        'generate "p" {\n  path = "p.tf"\n  if_exists = "overwrite"\n  contents = "locals { p = 1 }"\n}',
      'live/a': unit('feature.f.value ? 1 : file("@/off.txt")', {
        more: 'feature "f" {\n  default = true\n}',
      }),
      'live/b': unit('1', { more: 'generate = read_terragrunt_config("../provider.hcl").generate' }),
      'live/c': unit('1', { more: 'exclude {\n  if = true\n  actions = ["all"]\n}' }),
    },
    ['a default', { 'live/a': ['default = true', 'default = false'] }, 'live/a'],
    ['the branch that a flag can choose', { 'off.txt': '2' }, 'live/a'],
    ['generated text', { 'live/provider.hcl': ['p = 1', 'p = 2'] }, 'live/b'],
    ['no longer excluded', { 'live/c': ['if = true', 'if = false'] }, 'live/c'],
  ],
  dependents: [
    {
      'shared.hcl': dependency('a'),
      'live/a': unit('1'),
      'live/b': unit('dependency.a.outputs.v', { more: 'include "s" {\n  path = "@/shared.hcl"\n}' }),
      'live/c': unit('1', {
        more: 'dependencies {\n  paths = ["../b/terragrunt.hcl"]\n}\n# config_path = "../bystander"',
      }),
      'live/off': unit('1', { more: dependency('a', 'enabled = false') }),
    },
    ['through a chain', { 'live/a': ['v = 1', 'v = 2'] }, 'live/a, dependent live/b, dependent live/c'],
    ['switched on', { 'live/off': ['false', 'true'] }, 'live/off'],
    ['of a removed unit', { 'live/b': null }, 'dependent live/c, removed live/b'],
  ],
  'a dependency taken from an exposed include': [
    {
      'shared.hcl': dependency('a'),
      'live/a': unit('1'),
      'live/b': unit('dependency.a.outputs.v', {
        more: 'include "s" {\n  path = "@/shared.hcl"\n  expose = true\n  merge_strategy = "no_merge"\n}\ndependency "a" {\n  config_path = include.s.dependency.a.config_path\n}',
      }),
    },
    ['its upstream', { 'live/a': ['v = 1', 'v = 2'] }, 'live/a, dependent live/b'],
  ],
  'a dependency whose path holds a variable': [
    {
      'live/db-dev': unit('1'),
      'live/z': unit('1', { more: 'dependency "db" {\n  config_path = "../db-${get_env("S")}"\n}' }),
    },
    ['a match', { 'live/db-dev': ['v = 1', 'v = 2'] }, 'live/db-dev, dependent live/z'],
  ],
  'a broken unit stops no other': [
    {
      'live/a': unit('1'),
      'live/broken': 'inputs = {',
      'x.txt': '1',
      'live/half': unit('[local.none, file("@/x.txt")]'),
    },
    ['another unit', { 'live/a': ['v = 1', 'v = 2'] }, 'live/a'],
    ['broken anew', { 'live/a': 'terraform {' }, 'live/a'],
    ['broken another way', { 'live/broken': 'inputs = [' }, 'live/broken'],
    ['mended', { 'live/broken': unit() }, 'live/broken'],
    ['its other reads', { 'x.txt': '2' }, 'live/half'],
    ['the root broken', { 'live/root.hcl': '{' }, 'live/a, live/bystander, live/half'],
    ['the root deleted', { 'live/root.hcl': null }, 'live/a, live/bystander, live/half'],
  ],
  'files named terragrunt.hcl that are not units': [
    {
      'live/_common/app': 'terraform {\n  source = "@/modules//plain"\n}\ninputs = { v = 1 }',
      'live/a': `${INCLUDE}include "app" {\n  path = "../_common/app/terragrunt.hcl"\n}`,
      'live/empty': '',
      'live/parent': `${ROOT}terraform {\n  source = "@/modules//plain"\n}\ninputs = { v = 1, w = 1 }`,
      'live/parent/child':
        'include {\n  path = find_in_parent_folders()\n}\nterraform {\n  source = "@/modules//plain"\n}\ninputs = { v = 2 }',
      old: `${ROOT}terraform {\n  source = "@/modules//plain"\n}\ninputs = { v = 1 }`,
      'old/a': 'include {\n  path = find_in_parent_folders()\n}',
    },
    ['a template', { 'live/_common/app': ['v = 1', 'v = 2'] }, 'live/a'],
    ['an empty one', { 'live/empty': '# later' }, ''],
    [
      'a unit that its child includes',
      { 'live/parent': ['w = 1', 'w = 2'] },
      'live/parent, live/parent/child',
    ],
    ['a root with a source', { old: ['v = 1', 'v = 2'] }, 'old/a'],
    ['the last user of a template deleted', { 'live/a': null }, 'removed live/a'],
  ],
  'differences that are easy to lose': [
    {
      'data.yaml': 'dev: {size: 1}\nstage: {size: 1}\n',
      'live/key': unit('try(yamldecode(file("@/data.yaml"))[get_env("STAGE")].size, 5)'),
      'live/loops': unit('[for a in split(",", get_env("A")) : [for b in split(",", get_env("A")) : [a]]]'),
      'live/twice': unit('1', {
        terraform: ['first', 'second']
          .map((name) => `before_hook "h" {\n  execute = ["${name}"]\n}`)
          .join('\n'),
      }),
      'live/disabled': unit('1', { more: 'generate "g" {\n  disable = true\n  contents = "one"\n}' }),
      'live/json': `${INCLUDE}generate "g" {\n  path = "g.tf.json"\n  contents = jsonencode({ output = { a = { value = 1 } } })\n}`,
      'live/unknown': `${INCLUDE}generate "g" {\n  path = "g.tf"\n  contents = run_cmd("write", "1")\n}`,
      'old/stage':
        'terraform {\n  source = "@/modules//plain"\n}\nremote_state {\n  config = { path = "/stage" }\n}\ninputs = { v = 1 }',
      'old/prod':
        'include {\n  path = "../stage/terragrunt.hcl"\n}\nremote_state {\n  config = { path = "/prod" }\n}',
    },
    [
      'each of them',
      {
        'data.yaml': ['dev:', 'prod: {size: 1}\ndev:'],
        'live/loops': ['[a]', '[b]'],
        'live/twice': ['first', 'other'],
        'live/disabled': ['one', 'two'],
        'live/json': ['value = 1', 'value = 2'],
        'live/unknown': ['"1"', '"2"'],
        'old/stage': ['v = 1', 'v = 2'],
      },
      'live/json, live/key, live/loops, live/twice, live/unknown, old/prod, old/stage',
    ],
  ],
  'the JSON form': [
    {
      'live/a/terragrunt.hcl.json': JSON.stringify({
        include: [{ root: [{ path: '${find_in_parent_folders("root.hcl")}' }] }],
        locals: { a: 1, b: 1 },
        inputs: { v: '${local.a}' },
      }),
      'live/a/main.tf.json': JSON.stringify({ module: { m: { source: '../../modules/plain', v: 1 } } }),
    },
    ['an input', { 'live/a/terragrunt.hcl.json': ['"a":1', '"a":2'] }, 'live/a'],
    ['an unused local', { 'live/a/terragrunt.hcl.json': ['"b":1', '"b":2'] }, ''],
    ['a called module', { 'modules/plain/main.tf': `${MODULE}locals {}` }, 'live/a'],
    ['the root', { 'live/root.hcl': ['/state"', '/state2"'] }, 'live/a, live/bystander'],
  ],
  'files as people save them': [
    { 'data.yaml': 'a: 1\nb: |\n  x\n', 'live/a': yaml('') },
    [
      'CRLF and a byte-order mark',
      {
        'data.yaml': '\uFEFFa: 1\r\nb: |\r\n  x\r\n',
        'live/a': `\uFEFF${yaml('').replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`,
      },
      '',
    ],
  ],
});
