// Changes that look as if they could be ruled out, and cannot.
import { testCases, unit } from './scenario.ts';

const using = (module, v, options = {}) => unit(v, { source: `"@/modules//${module}"`, ...options });
const module = (value, type = 'string') =>
  `variable "v" {\n  type = ${type}\n}\noutput "o" {\n  value = ${value}\n}\n`;
const reads = (name) => `file("\${path.module}/../data/\${${name}}.txt")`;
const generate = (path, ifExists, contents) =>
  `generate "g" {\n  path = "${path}"\n  if_exists = "${ifExists}"\n  contents = ${JSON.stringify(contents)}\n}`;
const OVERRIDE = 'module "m" {\n  v = "1"\n}';

testCases({
  'an input that its type converts': [
    {
      'modules/any/main.tf': module(reads('try(var.v.name, "a")'), 'any'),
      'modules/bool/main.tf': module(reads('var.v == true ? "1" : "a"'), 'bool'),
      'modules/number/main.tf': module(reads('var.v'), 'number'),
      'modules/text/main.tf': module(reads('var.v')),
      'live/any': using('any', 'jsonencode({ name = "1" })'),
      'live/bool': using('bool', '1'),
      'live/number': using('number', '"01"'),
      'live/other-number': using('number', '2'),
      'live/other-text': using('text', '"01"'),
    },
    ['the file that it comes to', { 'modules/data/1.txt': '1' }, 'live/any, live/bool, live/number'],
  ],
  'an input that something else replaces': [
    {
      'modules/inner/main.tf': module(reads('var.v')),
      'modules/outer/main.tf': 'variable "v" {}\nmodule "m" {\n  source = "../inner"\n  v = var.v\n}',
      'live/beside': using('outer', '"a"'),
      'live/beside/override.tf': OVERRIDE,
      'live/generated': using('outer', '"a"', { more: generate('m_override.tf', 'overwrite', OVERRIDE) }),
      'live/outside': using('outer', '"a"', {
        terraform: 'extra_arguments "e" {\n  required_var_files = ["/etc/site.tfvars"]\n}',
      }),
      'live/plain': using('outer', '"a"'),
      'live/twin': using('outer', '"a"'),
      'live/twin/main.tf': 'variable "v" {}',
    },
    ['another file', { 'modules/data/1.txt': '1' }, 'live/beside, live/generated, live/outside, live/twin'],
  ],
  'a module that calls itself with a new value': [
    {
      'modules/loop/main.tf': `${module(reads('var.v'))}module "m" {\n  source = "../loop"\n  v = "\${var.v}x"\n}`,
      'live/a': using('loop', '"a"'),
    },
    ['its file', { 'modules/data/a.txt': '1' }, 'live/a'],
  ],
  'a pattern with a variable and alternatives': [
    {
      'modules/lists/main.tf': module('fileset("${path.module}/../data", "${var.v}/*.{yml,yaml}")'),
      'live/a': using('lists', '"a"'),
      'live/b': using('lists', '"b"'),
    },
    ['a match', { 'modules/data/a/team.yaml': '1' }, 'live/a'],
  ],
  'examples and images in a folder that is packed': [
    {
      'modules/packs/main.tf': module('"${path.module}/${var.v}"'),
      'live/docs': using('packs', '"docs"'),
      'live/examples': using('packs', '"examples"'),
      'live/context': unit('"@/modules/plain"'),
      'live/remote': unit('"examples"', { source: '"git::https://example.invalid/m.git"' }),
      'site/index.html': '1',
      'live/hook': unit('1', {
        terraform: 'before_hook "h" {\n  execute = ["sh", "-c", "cd @/site && zip -r a.zip ."]\n}',
      }),
    },
    ['an image', { 'modules/packs/docs/logo.png': '1' }, 'live/docs'],
    ['an example', { 'modules/packs/examples/a.py': '1' }, 'live/examples'],
    ['the folder of the module itself', { 'modules/plain/examples/a.py': '1' }, 'live/context'],
    ['beside the unit', { 'live/remote/examples/a.sql': '1' }, 'live/remote'],
    ['by a hook', { 'site/docs/logo.png': '1' }, 'live/hook'],
  ],
  'a folder of configuration that is passed whole': [
    {
      'base.hcl': 'locals {}',
      'live/a': unit('"@/seed"', { more: 'include "base" {\n  path = "@/base.hcl"\n}' }),
    },
    ['below an included file', { 'seed/env.hcl': 'locals {}' }, 'live/a'],
  ],
  'an empty file of code': [
    { 'live/a': unit('1', { more: generate('alarms.tf', 'skip', 'resource "terraform_data" "b" {}') }) },
    ["replaces the module's", { 'live/a/main.tf': '# none' }, 'live/a'],
    ['keeps one from being generated', { 'modules/plain/alarms.tf': '' }, 'live/a'],
  ],
});
