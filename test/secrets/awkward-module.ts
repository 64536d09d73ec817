// Ways for a secret to travel through a module. Each expression becomes the `input` of a terraform_data.

/** These derive from a secret in a form that no search would find. */
export const hidden = {
  hash: 'md5(var.password)',
  through_locals: 'local.twice_removed',
  reversed: 'strrev(var.users.alice.password)',
  size: 'length(var.password)',
  choice: 'var.password == "x" ? "left" : "right"',
  looked_up: 'sha1(lookup(var.users["alice"], "password", ""))',
  picked_by_secret: 'element(["one", "two", "three"], length(var.password))',
  merged: 'md5(merge({ a = 1 }, var.users.alice).password)',
  spread: 'md5(merge([{ a = 1 }, var.users.alice]...).password)',
  splat: 'md5((values(var.users)[*].password)[0])',
  flattened: 'md5(flatten([[for user in var.users : [{ p = user.password }]]])[0].p)',
  grouped: 'md5({ for user in var.users : "all" => user.password... }["all"][0])',
  zipped: 'keys(zipmap([md5(var.password)], [1]))',
  set_key: '[for key, _ in var.tokens : md5(key)]',
  directive: '"%{ for c in split("", var.password) }${c}.%{ endfor }"',
  template: 'templatefile("${path.module}/note.tftpl", { text = md5(var.password) })',
  untyped_json: 'md5(jsondecode(var.untyped).key)',
  from_environment: 'md5(var.from_environment)',
  from_command: 'md5(var.from_command)',
  from_job: 'md5(var.from_job)',
  from_env_vars: 'md5(var.from_env_vars)',
  from_variable_file: 'md5(var.from_variable_file)',
  from_hook: 'md5(var.from_hook)',
  generated_local: 'md5(local.generated)',
  generated_file: 'filemd5("${path.module}/generated.txt")',
  overridden: 'local.overridden',
  from_json_form: 'local.in_json',
  local_module: 'module.inner.digest',
  whole_module: 'values(module.each["alice"])[0]',
  downloaded_module: 'module.downloaded.digest',
  data_source: 'data.local_file.note.filename',
};

/** These stand right beside a secret, and a reviewer needs them. */
export const shown = {
  sibling: ['var.users.alice.role', '"owner"'],
  keys: ['join(",", keys(var.users))', '"alice,bob"'],
  merged: ['merge(var.users.alice, { a = 1 }).role', '"owner"'],
  comprehension: ['[for name, user in var.users : upper(user.role) if user.password != null][1]', '"READER"'],
  computed: ['md5(var.name)', '"fb54f3c5992b96d001bb16e8e92d968d"'],
  is_set: ['var.password != "" ? "with" : "without"', '"with"'],
  public_variable: ['var.region', '"far-north-7"'],
  public_command: ['var.revision', '"cba"'],
  default_of_unset: ['var.unset', '"fallback"'],
  committed_file: ['trimspace(file("${path.module}/note.tftpl"))', '"${text}"'],
  local_module: ['module.inner.label', '"SHOP"'],
  downloaded_module: ['module.downloaded.label', '"SHOP"'],
};

const variables = `password users name region revision unset untyped from_environment from_command from_job
  from_env_vars from_variable_file from_hook`.split(/\s+/);
const types = { users: 'type = map(object({ role = string, password = string }))' };

const probe = (name: string, expression: string) =>
  `resource "terraform_data" "${name}" {\n  input = ${expression}\n}`;

export const innerModule = {
  'main.tf': `variable "secret" {}
variable "label" {}
resource "terraform_data" "this" { input = { digest = md5(var.secret), label = var.label } }
output "digest" { value = md5(var.secret) }
output "label" { value = upper(var.label) }
`,
};

export const awkwardModule = (downloadedSource: string) => ({
  'modules/inner/main.tf': innerModule['main.tf'],
  'modules/app/note.tftpl': '${text}\n',
  'modules/app/a_override.tf': 'locals { overridden = md5(var.password) }',
  'modules/app/form.tf.json': JSON.stringify({ locals: { in_json: '${md5(var.password)}' } }),
  'modules/app/main.tf': `
${variables.map((name) => `variable "${name}" { ${types[name] ?? ''} }`).join('\n')}
variable "tokens" { type = set(string) }
locals {
  twice_removed = substr(local.once_removed, 2, 9)
  once_removed  = sha256("user:\${var.password}")
  overridden    = "clear"
}
${Object.entries(hidden)
  .map(([name, expression]) => probe(`hidden_${name}`, expression))
  .join('\n')}
${Object.entries(shown)
  .map(([name, [expression]]) => probe(`shown_${name}`, expression))
  .join('\n')}
module "inner" {
  source = "../inner"
  secret = var.password
  label  = var.name
}
module "each" {
  source   = "../inner"
  for_each = { alice = var.password, bob = "none" }
  secret   = each.value
  label    = each.key
}
module "downloaded" {
  source = "${downloadedSource}"
  secret = var.password
  label  = var.name
}
data "local_file" "note" { filename = "\${path.module}/\${replace(var.password, "/./", "./")}note.tftpl" }
resource "terraform_data" "by_secret" { for_each = toset([md5(var.password)]) }
resource "terraform_data" "by_name" {
  for_each = var.users
  input    = { role = each.value.role, hash = md5(each.value.password), nested = { (md5(var.password)) = 1 } }
}
data "archive_file" "blocks" {
  type        = "zip"
  output_path = "\${path.module}/blocks.zip"
  dynamic "source" {
    for_each = var.users
    iterator = user
    content {
      filename = user.key
      content  = user.value.password
    }
  }
}
${probe('hidden_computed', 'data.archive_file.blocks.output_md5')}
${probe('hidden_dynamic', 'md5(tolist(data.archive_file.blocks.source)[0].content)')}
${probe('shown_dynamic', 'join(",", sort(data.archive_file.blocks.source[*].filename))')}
output "digest" { value = md5(var.password) }
output "roles" { value = { for name, user in var.users : name => user.role } }
`,
});

export const awkwardInputs = `
locals { secrets = yamldecode(sops_decrypt_file("\${get_repo_root()}/secrets.yaml")) }
generate "code" {
  path      = "generated.tf"
  if_exists = "overwrite"
  contents  = "locals { generated = \\"\${local.secrets.password}\\" }"
}
generate "text" {
  path      = "generated.txt"
  if_exists = "overwrite"
  contents  = local.secrets.password
}
generate "variables" {
  path      = "generated.auto.tfvars"
  if_exists = "overwrite"
  contents  = "from_variable_file = \\"\${local.secrets.password}\\""
}
inputs = {
  name     = "shop"
  password = local.secrets.password
  tokens   = ["clear", local.secrets.password]
  untyped  = { key = local.secrets.password }
  users = {
    alice = { role = "owner", password = local.secrets.password }
    bob   = { role = "reader", password = "none" }
  }
  from_environment = get_env("CANARY")
  from_command     = run_cmd("--terragrunt-quiet", "printenv", "CANARY")
  region           = get_env("PUBLIC_REGION")
  revision         = run_cmd("--terragrunt-quiet", "expr", "cba")
  unset            = get_env("NEVER_SET", "fallback")
}`;

export const awkwardTerraformBlock = `
  extra_arguments "more" {
    commands = ["plan"]
    env_vars = { TF_VAR_from_env_vars = local.secrets.password }
  }
  before_hook "decrypt" {
    commands = ["plan"]
    execute  = ["sh", "-c", "echo from_hook = \\\\\\"$CANARY\\\\\\" > hook.auto.tfvars"]
  }
`;
