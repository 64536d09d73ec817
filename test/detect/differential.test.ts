import { expect, test } from 'vitest';
import { isKnown, toPlain } from '../../src/shared/hcl/values.ts';
import { render } from './render.ts';
import { arrange } from './scenario.ts';

/** One on each line. Every one must be known to us, and equal to what Terragrunt makes of it. */
const EXPRESSIONS = String.raw`
[1 + 2 * 3, 7 % 4, 0.1 + 0.2 > 0.25, 10 / 4, -(1 - 3), 1e3, "2" * 3, "§{1.50}x", "x§{9007199254740993 + 2}"]
[true ? 1 : "a", false ? 1 : true ? 2 : 3, !true || true, 1 < 2 == true, null == null, "a" != "b", [1] == [2]]
["\u00e9\t\"", "$§{a} %%{b} $ %", "a §{~"b"~} c", "%{for k, v in {b = 1, a = 2}}§{k}=§{v};%{endfor}", "%{if false}a%{else}b%{endif}"]
[[{a = 1}, {a = 2}][*].a, [{a = [1]}, {a = [2]}].*.a[0], [{a = [1]}][*].a[0], null[*], {a = 1}[*].a, [[1, 2]].0[1], {"1" = 2}[1]]
[{for v in ["a", "b", "a"] : v => 1...}, [for k, v in toset(["b", "a"]) : k], [for i, v in ["x", "y"] : i if v != "x"], {(upper("k")) = 1, null = 2}]
[try({}.a, [][0], 3), can({a = 1}.a), can(1 + {}.a), false && {}.a, try([for v in "x" : v], 2), try(keys("x"), 3), try(length(null), 4), try(upper(null), 5), try(values([1]), 6)]
[{} == {}, [] != [], {} == [], try({}.a, []) == [], [for v in [1] : v if false] == []]
[try(tostring({}), 1), try(tonumber([1]), 2), can(tobool({a = 1}))]
[try("a§{null}", 1), try("a§{[]}", 2), try(null ? 1 : 2, 3), try(!"x", 4), try(toset(["a"])[0], 5)]
[try(concat("a", []), 1), try(flatten({}), 2), try(contains({}, 1), 3), try(element("a", 0), 4), try(upper([]), 5), try(max(null), 6), try(sort(null), 7), try(reverse("a"), 8), try(toset("a"), 9), try(tomap([1]), 10)]
[merge({a = 1}, null, {a = 2, b = 3}), merge([{a = 1}, {b = 2}]...), lookup({a = null}, "a", 1), lookup({}, "a", null), keys({b = 1, B = 2}), values({b = 1, a = 2}), zipmap(["a"], [1])]
[concat([1], ["a"]), flatten([[1, [2]], 3]), distinct([2, 1, 2]), compact(["a", "", null]), reverse([1, 2]), sort(["b", "10", "9"]), slice([1, 2, 3], 1, 2), chunklist([1, 2, 3], 2)]
[element([1, 2], 3), element([1, 2, 3], -1), index(["a", "b"], "b"), contains(["a"], "b"), length("héé"), coalesce("", null, "a"), coalescelist([], [1]), one([]), range(3), range(5, 0, -2), alltrue([]), anytrue([false])]
[toset([3, 10, 1]), tolist([1, "a"]), tomap({a = 1, b = "x"}), setunion(["b"], ["a"]), setintersection(["a", "b"], ["b"]), setsubtract(["a", "b"], ["b"]), setproduct(["a"], [1, 2])]
[abs(-1), ceil(1.2), floor(-1.2), max(1, 3), min([4, 2]...), sum([1, 2.5]), signum(-4), tonumber("1.0"), tostring(true), tobool("false")]
[format("%s-%03d|%-3s|%3s|%v%%", "a", 7, "b", "c", true), formatlist("%s=%s", ["a", "b"], "x"), join("-", ["a", 1], ["b"]), split(",", ""), split(",", "a,,b"), indent(2, "a\nb")]
[lower("ÀB"), upper("я"), title("ab cd-ef_g"), substr("hello", 1, 3), substr("hello", -2, -1), strrev("abc"), chomp("a\r\n\n"), trimspace(" a\n"), trim("?a!?", "!?"), trim("??", "?"), trimprefix("ab", "a"), trimsuffix("ab", "b")]
[startswith("ab", "a"), endswith("ab", "a"), strcontains("ab", "b"), basename("a/b/"), basename(""), dirname("a/b/"), dirname("a"), dirname("/a"), abspath("/a/../b")]
[replace("a.b", ".", "$1"), replace("a1b22", "/(\\d+)/", "<$1>"), replace("ab", "/x*/", "-"), replace("a\r\nb", "/(?m).$/", "!"), replace("a-b", "/(?P<x>\\w)\\-/", "$§{x}_$1y")]
[regex("(a)(x)?", "a"), regex("(?P<env>[^/]+)/", "dev/a"), regexall("[\\w-]+", "a-b c"), regexall("(?i)A.", "a😀"), can(regex("^b", "ab")), regexall("\\s", "a\u00a0b")]
[regexall("[$]{(?P<v>[^}]+)}", "a$§{b}c"), regex("\\A[[:alpha:][:digit:]_]{2,}\\z", "a_1"), regexall("a{,1}]", "a{,1}]"), regexall("[^[:space:]]{2}", "ab c")]
[jsonencode({b = [1.5, null], a = "<&>\n"}), jsondecode("{\"a\": [1e2, \"\\u0041\"]}"), yamldecode(yamlencode({a = ["on"]})), csvdecode("a,b\n1,2\n")]
[csvdecode("a,b\r\n\"x,1\",\"y \"\"q\"\"\r\nz\"\r\n\r\n3,"), transpose({b = ["x", "x"], a = ["y", "x"]}), matchkeys(["a", "b", "c"], ["1", "2", 1], ["1"])]
[fileset("../../teams", "*.{yaml}"), fileset("../../teams", "{a..b}.yaml"), fileset("../../teams", "{a,{b,x/b}}.y{a,}ml"), fileset("../../teams", "[^b].yaml")]
[base64encode("é"), base64decode("w6k="), md5("a"), sha1("a"), sha256("a"), base64sha256("a")]
[yamldecode(file("§{get_repo_root()}/data.yaml")), jsondecode(read_tfvars_file("../../data.tfvars")), templatefile("../../page.tftpl", {items = ["a", "b"]})]
[fileexists("none"), fileset("../..", "teams/**/*.{yaml,yml}"), fileset("../../teams", "*"), fileset(".", "../../teams/*.yaml"), try(file("none"), "gone")]
[get_repo_root(), get_path_from_repo_root(), get_path_to_repo_root(), get_terragrunt_dir(), get_original_terragrunt_dir(), run_cmd("--terragrunt-quiet", "git", "rev-parse", "--show-toplevel")]
[path_relative_to_include("root"), path_relative_from_include("deep"), get_parent_terragrunt_dir("root"), find_in_parent_folders("teams"), find_in_parent_folders("none", "else"), find_in_parent_folders(".git")]
[get_terraform_commands_that_need_vars(), get_terraform_commands_that_need_input(), get_terraform_commands_that_need_locking(), get_terraform_commands_that_need_parallelism()]
[read_terragrunt_config("../../shared/read.hcl").locals, read_terragrunt_config("none.hcl", {a = 1}), include.root.locals, dependency.off.outputs, values.size, local.heredoc, local.later]
`
  .replaceAll('§', '$')
  .trim()
  .split('\n');

const PLACES = `locals {
  places = [get_terragrunt_dir(), get_original_terragrunt_dir(), get_parent_terragrunt_dir(), path_relative_to_include(), get_path_from_repo_root(), file("note.txt")]
}
`;
const hook = (name, word) =>
  `  before_hook "${name}" {\n    commands = ["plan"]\n    execute = ["echo", "${word}"]\n  }\n`;

const FILES = {
  'data.yaml': `scalars: [yes, n, OFF, ~, Null, 010, 0o10, 0x1F, 1_000, 1e3, 1.10, .5, +1, 0b11, 1:30, 2001-01-02, "yes", !!str 1, 1., -0x1, 1.2.3, -010]
keys: {1: a, yes: b, 010: c, "on": d}
base: &base {a: 1, b: 2}
before: {a: 9, <<: *base}
after: {<<: *base, a: 9}
twice: {a: 1, a: 2}
empty:
folded: >-
  a
  b
`,
  'data.tfvars': 'a = { b = [1, "c"] }\n',
  'page.tftpl': '%{ for item in items ~}\n  - ${upper(item)}\n%{ endfor ~}\n$${literal} \\n\n',
  'teams/a.yaml': '',
  'teams/.hidden': '',
  'teams/x/b.yml': '',
  'shared/note.txt': 'shared',
  'shared/read.hcl': PLACES,
  'shared/deep.hcl': `inputs = { map = { a = 1, list = [1], gone = 1, empty = "x", kind = { a = 1 } }, list = [1], top = 1 }\nterraform {\n${hook('one', 'deep')}${hook('two', 'deep')}}\n`,
  'live/note.txt': 'live',
  'live/root.hcl': `${PLACES}inputs = { map = { lost = 1 }, inherited = local.places }\nterraform {\n  source = "../../modules/plain"\n}\n`,
  'live/a/terragrunt.values.hcl': 'size = 3\n',
  'live/a': `include "root" {
  path   = find_in_parent_folders("root.hcl")
  expose = true
}
include "deep" {
  path           = "../../shared/deep.hcl"
  merge_strategy = "deep"
}
terraform {
${hook('one', 'own')}}
dependency "off" {
  config_path  = "../bystander"
  enabled      = false
  mock_outputs = { a = 1 }
}
locals {
  later   = local.earlier
  earlier = 1
  heredoc = <<-END
    a
      \${local.earlier}

    %{ for x in [1, 2] ~}
    b\${x}
    %{ endfor ~}
  END
}
inputs = {
  map  = { b = 2, list = [2], gone = null, empty = "", kind = "text" }
  list = [2]
${EXPRESSIONS.map((expression, index) => `  line${index + 1} = ${expression}`).join('\n')}
}
`,
};

test('our evaluation equals `terragrunt render --json`', async () => {
  const { repository, detect } = await arrange(FILES);
  const { survey } = (await detect()).head;
  const { settings, faults } = survey.evaluate(survey.candidates.get('a:live/a'));
  const rendered = await render(repository, 'live/a');
  expect(faults).toEqual([]);
  expect([...settings.get('inputs').keys()].sort()).toEqual(Object.keys(rendered.inputs).sort());
  for (const [name, value] of settings.get('inputs')) {
    expect.soft(toPlain(value), name).toEqual(rendered.inputs[name]);
    expect.soft(isKnown(value), `${name} is known`).toBe(true);
  }
  expect(rendered.terraform).toMatchObject(toPlain(settings.get('terraform')));
});
