locals {
  env  = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
  file = "${dirname(find_in_parent_folders("infrastructure.yaml"))}/${local.env.secrets_file}"

  # settings.hcl reports a missing file. One that is there and does not decrypt must fail here, so no try().
  decrypted = yamldecode(fileexists(local.file) ? sops_decrypt_file(local.file) : "{}")

  # A mock for each source that infrastructure.yaml describes and for no other, so that plain Terragrunt can plan a
  # secret before its source is applied, and a source that will never exist is still an error.
  mock_databases = try(merge([
    for d in local.env.settings.databases : {
      for name in flatten([d.database.name, try([for name in d.user.permissions : name], [])]) :
      "${d.cluster_id}/${name}/${d.user.name}" => { host = "mock", port = "0", database = "mock", username = "mock", password = "mock" }
    }
  ]...), {})
  mock_buckets = try({
    for b in local.env.settings.buckets :
    b.name => { access_key = "mock", secret_key = "mock", bucket = "mock", endpoint = "mock" }
  }, {})
  mock_valkey_users = try({
    for u in local.env.settings.valkey_users :
    "${u.cluster_id}/${u.user.name}" => { host = "mock", port = "0", login = "mock", password = "mock" }
  }, {})
}

terraform {
  source = "../../../modules/k8s-secret"
}

dependencies {
  paths = ["../namespace"]
}

dependency "database" {
  config_path = "../database"

  mock_outputs                            = { databases = local.mock_databases }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan"]
  mock_outputs_merge_strategy_with_state  = "deep_map_only"
}

dependency "s3" {
  config_path = "../s3"

  mock_outputs                            = { buckets = local.mock_buckets }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan"]
  mock_outputs_merge_strategy_with_state  = "deep_map_only"
}

dependency "valkey_users" {
  config_path = "../valkey-users"

  mock_outputs                            = { users = local.mock_valkey_users }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan"]
  mock_outputs_merge_strategy_with_state  = "deep_map_only"
}

# The engine reads an input as HCL, so `${` and `%{` in free text are escaped here.
inputs = {
  secrets = try([
    for secret in local.decrypted.environments[local.env.name].secrets : merge(secret, {
      for field in ["custom_keys", "annotations"] :
      field => { for key, text in secret[field] : key => replace(text, "/([$%])\\{/", "$1$1{") }
      if can(keys(secret[field]))
    })
  ], local.decrypted.environments[local.env.name].secrets, [])
  constants = { for key, text in try(local.decrypted.constants, {}) : key => replace(text, "/([$%])\\{/", "$1$1{") }

  databases    = dependency.database.outputs.databases
  buckets      = dependency.s3.outputs.buckets
  valkey_users = dependency.valkey_users.outputs.users

  docker_registry = {
    server   = coalesce(get_env("DOCKER_REGISTRY", ""), "cr.yandex")
    username = get_env("DOCKER_REGISTRY_USERNAME", "")
    password = replace(get_env("DOCKER_REGISTRY_PASSWORD", ""), "/([$%])\\{/", "$1$1{")
  }
}
