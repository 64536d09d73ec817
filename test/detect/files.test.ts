import { INCLUDE, MODULE, testCases, unit } from './scenario.ts';

const using = (module) => unit('1', { source: `"@/modules//${module}"` });
const remote = (v = '1') => unit(v, { source: '"git::https://example.invalid/m.git?ref=v1"' });
const hook = (execute, more = '') =>
  unit('1', { terraform: `before_hook "h" {\n  commands = ["plan"]\n  execute = ${execute}\n${more}\n}` });
const extra = (setting) =>
  unit('1', { terraform: `extra_arguments "e" {\n  commands = ["plan"]\n  ${setting}\n}` });

testCases({
  'the module closure': [
    {
      'live/a': using('outer'),
      'modules/outer/main.tf': `${MODULE}module "m" {\n  source = "../middle"\n}\n# source = "../other"`,
      'modules/middle/main.tf': 'module "m" {\n  source = "./inner"\n}',
      'modules/middle/inner/main.tf': MODULE,
      'modules/outer/policies/read.json': '1',
      'modules/outer/examples/basic/main.tf': MODULE,
    },
    ['a module three calls deep', { 'modules/middle/inner/main.tf': ['var.v', '2'] }, 'live/a'],
    ['any file below the module', { 'modules/outer/policies/read.json': '2' }, 'live/a'],
    ['data for an environment named test', { 'modules/outer/policies/test/read.json': '1' }, 'live/a'],
    ['a deleted file', { 'modules/outer/policies': null }, 'live/a'],
    ['a deleted module', { 'modules/middle': null }, 'live/a'],
    ['a comment', { 'modules/outer/main.tf': ['variable', '# why\n\nvariable'] }, ''],
    [
      'a module that it does not call',
      { 'modules/outer/examples/basic/main.tf': ['var.v', '2'], 'modules/new/main.tf': MODULE },
      '',
    ],
    [
      'tests and documentation',
      {
        'modules/outer/main.tftest.hcl': '',
        'modules/outer/tests/a.json': '',
        'modules/outer/docs/a.md': '',
      },
      '',
    ],
  ],
  'paths that a module names': [
    {
      'live/a': unit('get_env("PAGE")', { source: '"@/modules//paths"' }),
      'live/b': unit('get_repo_root()', { source: '"@/modules//rooted"' }),
      'modules/rooted/main.tf': 'variable "v" {}\nlocals {\n  a = file("${var.v}/policies/all.json")\n}',
      'modules/paths/main.tf': `variable "v" {
  description = "See README.md"
}
locals {
  notes  = file("\${path.module}/NOTES.md")
  page   = file("\${path.module}/../shared/\${var.v}.html")
  named  = file("\${path.module}/\${var.v}")
}
data "archive_file" "z" {
  source_dir = "\${path.module}/../function"
}
data "external" "e" {
  program = ["bash", "-c", "python3 \${path.module}/../../tools/ask.py --all"]
}`,
    },
    ['Markdown that it reads', { 'modules/paths/NOTES.md': '1' }, 'live/a'],
    ['Markdown that it does not', { 'modules/paths/README.md': '1' }, ''],
    ['a pattern', { 'modules/shared/home.html': '1' }, 'live/a'],
    ['outside the pattern', { 'modules/shared/home.css': '1' }, ''],
    ['a folder', { 'modules/function/src/index.js': '1' }, 'live/a'],
    ['a script', { 'tools/ask.py': '1' }, 'live/a'],
    ['a path from a root that is passed in', { 'policies/all.json': '1' }, 'live/b'],
  ],
  'the files beside a unit': [
    {
      'live/a': unit('yamldecode(file("own.yaml")).a'),
      'live/a/own.yaml': 'a: 1\nb: 1',
      'live/a/nested': unit(),
      'live/far': remote('yamldecode(file("own.yaml")).a'),
      'live/far/own.yaml': 'a: 1\nb: 1',
      'live/inline': INCLUDE,
      'live/inline/main.tf': `${MODULE}locals {\n  a = file("../notes.txt")\n}`,
    },
    ['code', { 'live/a/extra.tf': 'locals {}' }, 'live/a'],
    ['variables', { 'live/a/terraform.tfvars': 'v = 1' }, 'live/a'],
    ['a lock file', { 'live/a/.terraform.lock.hcl': 'provider "p" {}' }, 'live/a'],
    ['a subfolder', { 'live/a/files/x.json': '1' }, 'live/a'],
    ['a nested unit', { 'live/a/nested': ['"x"', '"y"'], 'live/a/nested/x.json': '1' }, 'live/a/nested'],
    ['documentation and shared locals', { 'live/a/README.md': '1', 'live/a/env.hcl': 'locals {}' }, ''],
    ['a key that nothing reads', { 'live/a/own.yaml': ['b: 1', 'b: 2'] }, ''],
    ['a key that a remote module may read', { 'live/far/own.yaml': ['b: 1', 'b: 2'] }, 'live/far'],
    ['code with no source', { 'live/inline/main.tf': ['var.v', '2'] }, 'live/inline'],
    ['a relative path in it', { 'live/notes.txt': '1' }, 'live/inline'],
    ['its last code deleted', { 'live/inline/main.tf': null }, 'live/inline'],
  ],
  'a module that reads a file copied from beside the unit': [
    {
      'modules/reads/main.tf': 'locals {\n  a = file("${path.module}/own.yaml")\n}',
      'live/a': unit('yamldecode(file("own.yaml")).a', { source: '"@/modules//reads"' }),
      'live/a/own.yaml': 'a: 1\nb: 1',
    },
    ['any key', { 'live/a/own.yaml': ['b: 1', 'b: 2'] }, 'live/a'],
  ],
  'files and folders passed as inputs': [
    {
      'charts/web/Chart.yaml': '1',
      'live/chart': unit('"@/charts/web"'),
      'live/relative': unit('{ files = ["../../values/web.yaml"] }'),
      'live/names': unit('["charts", get_repo_root(), get_terragrunt_dir(), "values/web.yaml.bak"]'),
      'live/marked': unit('1', { more: 'locals {\n  a = mark_as_read("../../marked.txt")\n}' }),
      'live/generated': unit('1', {
        more: 'generate "g" {\n  path = "g.tf"\n  contents = <<E\nmodule "m" {\n  source = "../extra"\n}\nlocals { a = file("@/read.txt") }\nE\n}',
      }),
      'modules/extra/main.tf': MODULE,
    },
    ['a chart', { 'charts/web/templates/a.yaml': '1' }, 'live/chart'],
    ['another chart', { 'charts/webhook/Chart.yaml': '1' }, ''],
    ['a relative path', { 'values/web.yaml': '1' }, 'live/relative'],
    ['mark_as_read', { 'marked.txt': '1' }, 'live/marked'],
    ['a file in generated code', { 'read.txt': '1' }, 'live/generated'],
    ['a module in generated code', { 'modules/extra/main.tf': ['var.v', '2'] }, 'live/generated'],
  ],
  'scripts of hooks and commands': [
    {
      'scripts/a.sh': '. "$(dirname "$0")/lib.sh"\n# scripts/b.sh',
      'scripts/b.sh': '1',
      'tools/other.sh': '1',
      'live/shell': hook('["bash", "-c", "set -e; @/scripts/a.sh --now && echo done"]'),
      'live/folder': hook('["./b.sh"]', 'working_dir = "@/scripts"'),
      'live/variable': hook('["sh", "-c", "$GITHUB_WORKSPACE/scripts/c.sh"]'),
      'live/entered': hook('["sh", "-c", "cd @/tools && make"]'),
      'live/command': unit('run_cmd("--terragrunt-quiet", "../../scripts/d.sh")'),
      'live/effect': unit('1', { more: 'locals {\n  made = run_cmd("sh", "@/scripts/e.sh")\n}' }),
    },
    ['inside bash -c', { 'scripts/a.sh': '2' }, 'live/shell'],
    ['one that it sources', { 'scripts/lib.sh': '2' }, 'live/shell'],
    ['from the working folder', { 'scripts/b.sh': '2' }, 'live/folder'],
    ['its mode', { 'scripts/b.sh': { mode: 0o755 } }, 'live/folder'],
    ['after a variable', { 'scripts/c.sh': '2' }, 'live/variable'],
    ['a Makefile', { 'tools/Makefile': Buffer.from('all:') }, 'live/entered'],
    ['run_cmd', { 'scripts/d.sh': '2' }, 'live/command'],
    ['run_cmd for its effect', { 'scripts/e.sh': '2' }, 'live/effect'],
    [
      'another script, and the mode of code',
      { 'tools/other.sh': '2', 'scripts/z.sh': '2', 'modules/plain/main.tf': { mode: 0o755 } },
      '',
    ],
  ],
  'what a shell puts together': [
    {
      's/quoted.sh': '. "$DIR"/lib.sh',
      's/nested.sh': '. "$(cd "$(dirname "$0")" && pwd)/lib.sh"',
      's/ticks.sh': '. `dirname $0`/lib.sh',
      's/inner.sh': 'a=$(./s/lib.sh --now)',
      's/bare': Buffer.from('#!/bin/sh\n. s/lib.sh'),
      ...Object.fromEntries(
        ['quoted', 'nested', 'ticks', 'inner'].map((name) => [
          `live/${name}`,
          hook(`["sh", "@/s/${name}.sh"]`),
        ]),
      ),
      'live/bare': hook('["sh", "@/s/bare"]'),
      'live/binary': unit('1', { more: 'terraform_binary = "@/s/lib.sh"' }),
      'live/maybe': unit('1', {
        more: 'locals {\n  a = get_env("A") == "" ? try(run_cmd("@/s/lib.sh"), "") : ""\n}',
      }),
      'function/index.js': '1',
      'live/cd': hook('["sh", "-c", "cd @/function && zip -r a.zip ."]'),
      'live/in': hook('["npm", "run", "build"]', 'working_dir = "@/function"'),
      'live/top': hook('["sh", "-c", "cd @/ && zip -r a.zip function"]'),
    },
    [
      'a script',
      { 's/lib.sh': '1' },
      'live/bare, live/binary, live/inner, live/maybe, live/nested, live/quoted, live/ticks',
    ],
    ['a folder that is built', { 'function/index.js': '2' }, 'live/cd, live/in, live/top'],
    ['its documentation', { 'function/README.md': '1' }, ''],
  ],
  'files that are easy to overlook': [
    {
      '.terrace.yml': 'ignore: [base, modules/site]',
      'mise.toml': '[tools.terraform]\nversion = "1"\n[tasks.plan]\nrun = "terragrunt plan"',
      base: 'inputs = { w = 1 }',
      'live/heir': unit('1', { more: 'include "base" {\n  path = "@/base/terragrunt.hcl"\n}' }),
      'modules/site/main.tf': 'locals {\n  a = fileset(path.module, "**")\n}',
      'live/site': using('site'),
      'live/long': unit('1', {
        more: `generate "g" {\n  path = "g.tf"\n  contents = <<E\n${'#\n'.repeat(3000)}locals { a = file("../long.txt") }\nE\n}`,
      }),
      'live/far': remote('yamldecode(file("own.yaml")).a'),
      'live/far/own.yaml': 'a: 1\nsops:\n  enabled: true',
      'modules/keys/main.tf': 'locals {\n  a = "${var.v}/${var.v}.json"\n}',
      'live/arn': unit('"${get_env("ARN")}/*"', { source: '"@/modules//keys"' }),
    },
    [
      'each of them',
      {
        base: ['1', '2'],
        'modules/site/index.md': '1',
        'modules/long.txt': '1',
        'live/far/own.yaml': ['true', 'false'],
      },
      'live/far, live/heir, live/long, live/site',
    ],
    [
      'a task, and a file that only looks named',
      { 'mise.toml': ['t plan', 't apply'], 'web/package.json': '1' },
      '',
    ],
    [
      'a version in a table',
      { 'mise.toml': ['"1"', '"2"'] },
      'live/arn, live/bystander, live/far, live/heir, live/long, live/site',
    ],
  ],
  'var files': [
    {
      'vars/a.tfvars': 'v = 1',
      'vars/b.tfvars': 'v = 1',
      'vars/c.tfvars': 'v = "../../policy.json"',
      'live/automatic': unit(),
      'live/automatic/terraform.tfvars': 'v = ["../../policy.json"]',
      'live/required': extra('required_var_files = ["@/vars/a.tfvars"]'),
      'live/optional': extra('optional_var_files = ["${get_terragrunt_dir()}/../../vars/b.tfvars"]'),
      'live/argument': extra('arguments = ["-var-file=@/vars/c.tfvars"]'),
      'live/pattern': extra('optional_var_files = ["@/stages/${get_env("STAGE")}.tfvars"]'),
    },
    ['a file that one names', { 'policy.json': '1' }, 'live/argument, live/automatic'],
    ['required', { 'vars/a.tfvars': 'v = 2' }, 'live/required'],
    ['a comment', { 'vars/a.tfvars': '# why\nv = 1' }, ''],
    ['optional and deleted', { 'vars/b.tfvars': null }, 'live/optional'],
    ['an argument', { 'vars/c.tfvars': 'v = 2' }, 'live/argument'],
    ['a pattern', { 'stages/dev.tfvars': 'v = 2' }, 'live/pattern'],
  ],
  'tool versions': [
    {
      '.opentofu-version': '1',
      '.tool-versions': 'nodejs 1\nterragrunt 1',
      'live/a': unit(),
      'live/a/.opentofu-version': '1',
    },
    ['the nearest file wins', { '.opentofu-version': '2' }, 'live/bystander'],
    ['its own', { 'live/a/.opentofu-version': '2' }, 'live/a'],
    ['one of our tools', { '.tool-versions': ['terragrunt 1', 'terragrunt 2'] }, 'live/a, live/bystander'],
    ['another tool', { '.tool-versions': ['nodejs 1', 'nodejs 2'] }, ''],
  ],
  'symbolic links': [
    {
      'shared/app.hcl': unit('file("v.txt")'),
      'live/a/terragrunt.hcl': { link: '../../shared/app.hcl' },
      'live/a/v.txt': { link: '../../one.txt' },
      'one.txt': '1',
      'two.txt': '2',
      'modules/v1/main.tf': MODULE,
      'modules/current': { link: 'v1' },
      'modules/v1/loop': { link: 'loop' },
      'modules/v1/away': { link: '/etc' },
      'live/b': using('current'),
    },
    ['a linked configuration', { 'shared/app.hcl': ['file(', 'filemd5('] }, 'live/a'],
    ['a linked file', { 'one.txt': '3' }, 'live/a'],
    ['a link to another file', { 'live/a/v.txt': { link: '../../two.txt' } }, 'live/a'],
    ['a linked folder', { 'modules/v1/main.tf': ['var.v', '2'] }, 'live/b'],
    ['a link to another folder', { 'modules/current': { link: 'plain' } }, 'live/b'],
    ['neither', { 'two.txt': '3' }, ''],
  ],
  'a git source on a local path names a commit': [
    { 'live/a': unit('1', { source: '"git::../..//modules/plain?ref=v1"' }) },
    ['the module', { 'modules/plain/main.tf': ['var.v', '2'] }, ''],
  ],
  '.terrace.yml': [
    {
      '.terrace.yml':
        'ignore: [live/old, "**/*.log"]\nextra_inputs: [{units: [live/a], files: [hidden]}]\nenvironments:\n  a: {variables: {TIER: free}}\n',
      'free.txt': '1',
      'paid.txt': '1',
      'live/a': unit('file("@/${get_env("TIER")}.txt")'),
      'live/old': unit(),
    },
    ['an ignored unit and file', { 'live/old': null, 'live/a/x.log': '1' }, ''],
    ['ignoring is no removal', { '.terrace.yml': ['live/old', 'live/old, live/a'] }, ''],
    ['no longer ignored', { '.terrace.yml': ['live/old, ', ''] }, 'live/old'],
    ['an extra input', { 'hidden/x.txt': '1' }, 'live/a'],
    ['a variable', { '.terrace.yml': ['free', 'paid'] }, 'live/a'],
    ['a file that the variable rules out', { 'paid.txt': '2' }, ''],
    [
      'moving to another environment is no removal',
      { '.terrace.yml': ['  a: {', '  b: {paths: [live/a], '] },
      'live/a',
    ],
  ],
});
