import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { apply, arrange, INCLUDE, listed, MODULE, testCases, unit } from './scenario.ts';

const using = (module, v, terraform = '') => unit(v, { source: `"@/modules//${module}"`, terraform });
const hookBlock = (execute, commands = '["plan"]') =>
  `before_hook "h" {\n  commands = ${commands}\n  execute = ${execute}\n}`;
const hook = (...settings) => unit('1', { terraform: hookBlock(...settings) });
const generate = (path, ifExists) =>
  `generate "${path}" {\n  path = "${path}"\n  if_exists = "${ifExists}"\n  contents = "locals {}"\n}\n`;

testCases({
  'a module that picks a file by a variable': [
    {
      'modules/sized/main.tf':
        'variable "v" {}\nlocals {\n  a = file("${path.module}/../sizes/${lower(var.v)}.yaml")\n}',
      'modules/outer/main.tf': 'variable "v" {}\nmodule "m" {\n  source = "../sized"\n  v = "${var.v}-eu"\n}',
      'live/dev': using('sized', '"DEV"'),
      'live/prod': using('sized', '"prod"'),
      'live/outer': using('outer', '"prod"'),
      'live/x-argument': using(
        'sized',
        '"dev"',
        'extra_arguments "e" {\n  arguments = ["-var", "v=prod"]\n}',
      ),
      'live/x-file': using('sized', '"dev"'),
      'live/x-file/terraform.tfvars': 'v = "prod"',
      'live/x-hook': using('sized', '"dev"', hookBlock('["write-variables"]')),
      'live/x-unknown': using('sized', 'get_env("STAGE")'),
    },
    ...[
      ['prod', 'live/prod'],
      ['dev', 'live/dev'],
      ['prod-eu', 'live/outer'],
    ].map(([name, selected]) => [
      name,
      { [`modules/sizes/${name}.yaml`]: '1' },
      `${selected}, live/x-argument, live/x-file, live/x-hook, live/x-unknown`,
    ]),
  ],
  'a module that lists a folder above the unit': [
    {
      'modules/lists/main.tf': 'variable "v" {}\nlocals {\n  a = fileset(var.v, "*.yaml")\n}',
      'live/dev/a': using('lists', 'dirname(get_terragrunt_dir())'),
    },
    ['a match', { 'live/dev/team.yaml': '1' }, 'live/dev/a'],
    ['another folder', { 'live/prod/team.yaml': '1' }, ''],
  ],
  'what a module does with a path': [
    {
      'modules/busy/main.tf': `variable "v" {
  default = "../../default.json"
}
locals {
  policies = "\${path.module}/../policies"
  tags     = { module = path.module }
}
resource "a" "a" {
  description = file("\${path.module}/../about.txt")
  policy      = file("\${local.policies}/read.json")
  source      = var.v
  tags        = local.tags
  provisioner "local-exec" {
    working_dir = path.module
  }
}`,
      'live/a': using('busy', '"none"'),
      'live/default': using('busy', 'null'),
      'live/keys': unit('{ "@/motd.txt" = "/etc/motd" }'),
    },
    ['a description', { 'modules/about.txt': '1' }, 'live/a, live/default'],
    ['a file in a folder that a local holds', { 'modules/policies/read.json': '1' }, 'live/a, live/default'],
    ['a default', { 'default.json': '1' }, 'live/default'],
    ['a key', { 'motd.txt': '1' }, 'live/keys'],
    ['what it does not read', { 'modules/policies/write.json': '1', 'modules/busy/README.md': '1' }, ''],
  ],
  'a module that loops over files': [
    {
      'modules/loops/main.tf': `resource "a" "a" {
  for_each = fileset("\${path.module}/../policies", "*.json")
  policy   = file("\${path.module}/../policies/\${each.value}")
  teams    = [for name in fileset("../teams", "*.yaml") : file("../teams/\${name}")]
}
resource "a" "b" {
  for_each = { one = { file = "shared/one.txt" }, two = { file = "shared/two.txt" } }
  text     = file("\${path.module}/../\${each.value.file}")
}`,
      'live/a': using('loops', '1'),
    },
    ['a match', { 'modules/policies/read.json': '1' }, 'live/a'],
    ['a match in a for expression', { 'modules/teams/red.yaml': '1' }, 'live/a'],
    ['a listed file', { 'modules/shared/two.txt': '1' }, 'live/a'],
    [
      'their neighbours',
      { 'modules/policies/README.md': '1', 'modules/teams/notes.txt': '1', 'modules/shared/three.txt': '1' },
      '',
    ],
  ],
  'units inside their module': [
    {
      'app/main.tf': MODULE,
      'app/common.hcl': 'locals {\n  dev = 1\n  prod = 1\n}',
      ...Object.fromEntries(
        ['dev', 'prod'].map((name) => [
          `app/${name}`,
          `terraform {\n  source = ".."\n}\ninputs = { v = read_terragrunt_config("../common.hcl").locals.${name} }`,
        ]),
      ),
    },
    ['a local beside the code', { 'app/common.hcl': ['dev = 1', 'dev = 2'] }, 'app/dev'],
    ['the locals of another tool', { 'app/image.pkr.hcl': 'locals {}' }, 'app/dev, app/prod'],
    [
      'diagrams and examples',
      { 'app/docs/flow.png': '1', 'app/examples/dev.tfvars': 'v = 1', 'app/terraform.tfvars.example': '1' },
      '',
    ],
  ],
  'paths inside the arguments of a command': [
    {
      'live/mount': hook('["docker", "run", "-v", "@/function:/src", "builder"]'),
      'live/revision': unit('run_cmd("git", "rev-parse", "HEAD:apps/web")'),
      'live/address': hook('["aws", "iam", "--document", "file://../../policy.json"]'),
      'live/body': hook('["curl", "-d", "@../../policy.json"]'),
      'live/echo': hook('["echo", "see @/policy.json"]'),
      'live/never': hook('["cat", "@/policy.json"]', '[]'),
    },
    ['a volume', { 'function/index.js': '1' }, 'live/mount'],
    ['a revision', { 'apps/web/index.js': '1' }, 'live/revision'],
    ['a file', { 'policy.json': '1' }, 'live/address, live/body'],
  ],
  'what a script imports': [
    {
      'tools/render.py': 'import os, naming as n\nfrom lib import (\n  tags,\n)\n',
      'tools/lib/tags.py': 'from .colours import RED\n',
      'tools/build.js': "const pack = require('./pack');\n",
      'live/python': hook('["python3", "@/tools/render.py"]'),
      'live/node': hook('["node", "@/tools/build.js"]'),
    },
    ['a module', { 'tools/naming.py': '1' }, 'live/python'],
    ['through a package', { 'tools/lib/colours.py': '1' }, 'live/python'],
    ['a file with no extension', { 'tools/pack.js': '1' }, 'live/node'],
    ['others', { 'tools/other.py': '1', 'tools/lib/other.py': '1', 'tools/other.js': '1' }, ''],
  ],
  'files that name others': [
    {
      'modules/page/main.tf': `locals {
  a = file(yamldecode(file("\${path.module}/files.yaml")).policy)
  b = templatefile("\${path.module}/page.tftpl", { here = path.module })
  c = file("\${dirname(abspath(path.root))}/shared/c.txt")
}`,
      'modules/page/files.yaml': 'policy: ../shared/a.json\n# ../shared/old.json',
      'modules/page/page.tftpl': '${file("${here}/../shared/b.txt")}',
      'charts/web/Chart.yaml': 'dependencies:\n  - repository: file://../library',
      'tools/pack.sh': 'zip -r a.zip function/\ncat "$(dirname "$0")"/../sql/*.sql > "$out.json"',
      'live/page': using('page', '1'),
      'live/chart': unit('"@/charts/web"'),
      'live/pack': hook('["@/tools/pack.sh"]'),
      'live/python': hook('["python3", "-m", "tools.render"]'),
      'live/task': hook('["task", "render"]'),
    },
    ['data of a module', { 'modules/shared/a.json': '1' }, 'live/page'],
    ['a template of a module', { 'modules/shared/b.txt': '1' }, 'live/page'],
    ['a path above the root module', { 'modules/shared/c.txt': '1' }, 'live/page'],
    ['a library chart', { 'charts/library/values.yaml': '1' }, 'live/chart'],
    ['a folder in a script', { 'function/index.js': '1' }, 'live/pack'],
    ['a pattern in a script', { 'sql/a.sql': '1' }, 'live/pack'],
    ['what a program loads', { 'tools/render.py': '1', 'Taskfile.yml': '1' }, 'live/python, live/task'],
    ['none of them', { 'modules/shared/old.json': '1', 'charts/api/Chart.yaml': '1' }, ''],
  ],
  'inputs that only look like paths to read': [
    {
      'common/base.hcl': 'locals {}',
      'live/arn': unit('["${get_env("ARN")}/*", "index.html", "site/"]'),
      'live/tagged': unit('{ source = "@/modules//plain" }'),
      'live/common': unit('"@/common"', { more: 'include "base" {\n  path = "@/common/base.hcl"\n}' }),
      'live/checkout': unit('"${get_env("WORKSPACE")}/site/robots.txt"'),
    },
    ['a name that the root also has', { 'index.html': '1', 'site/index.html': '1' }, ''],
    ['a path from a root that is not known', { 'site/robots.txt': '1' }, 'live/checkout'],
    ['documentation', { 'modules/plain/README.md': '1' }, ''],
    ['configuration in a folder that it includes from', { 'common/other.hcl': 'locals {}' }, ''],
    ['data there', { 'common/ranges.yaml': '1' }, 'live/common'],
  ],
  'sources and var files that are known in part': [
    {
      'modules/plain/examples/basic/main.tf': MODULE,
      'packed.zip': '1',
      'live/a': unit('1', { source: '"${get_env("ROOT")}/modules//plain"' }),
      'live/packed': unit('1', { source: '"@/packed.zip//app"' }),
      'live/layers': unit('1', {
        terraform:
          'extra_arguments "e" {\n  optional_var_files = [for name in split(",", get_env("L")) : "@/layers/${name}.json"]\n}',
      }),
    },
    ['an example inside a match', { 'modules/plain/examples/basic/main.tf': ['var.v', '2'] }, ''],
    ['an archive', { 'packed.zip': '2' }, 'live/packed'],
    ['one of a list', { 'layers/eu.json': '{}' }, 'live/layers'],
  ],
  'an environment named test': [
    { 'test/root.hcl': '', 'test/a': unit('file(get_env("SETTINGS"))') },
    ['its data', { 'test/settings.yaml': '1' }, 'test/a'],
  ],
  'tools with names like ours': [
    { '.tool-versions': 'terraform-docs 1\n', 'mise.toml': '[tools]\n"aqua:opentofu/opentofu" = "1"\n' },
    ['another tool', { '.tool-versions': ['1', '2'] }, ''],
    ['ours from a registry', { 'mise.toml': ['1', '2'] }, 'live/bystander'],
  ],
});

test('what an old Terragrunt writes beside a unit does not select it', async () => {
  const { repository, detect } = await arrange({
    'live/root.hcl':
      'remote_state {\n  backend = "local"\n  generate = { path = "backend.tf", if_exists = "overwrite_terragrunt" }\n  config = {}\n}',
    'live/a': `${INCLUDE}${generate('a.tf', 'overwrite')}${generate('b.tf', 'skip')}inputs = { v = 1 }`,
    'live/a/main.tf': MODULE,
  });
  execFileSync('terragrunt-oldest', ['plan', '--inputs-debug'], {
    cwd: `${repository.root}/live/a`,
    stdio: 'pipe',
  });
  const detection = await detect();
  expect(detection.changedPaths).toEqual(expect.arrayContaining(['live/a/backend.tf', 'live/a/b.tf']));
  expect(listed(detection)).toBe('');

  apply(repository, { 'live/a/b.tf': 'locals { own = 1 }' });
  expect(listed(await detect())).toBe('live/a');
});
