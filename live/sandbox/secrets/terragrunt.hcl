include "root" {
  path = find_in_parent_folders("root.hcl")
}

locals {
  env  = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
  file = "${dirname(find_in_parent_folders("infrastructure.yaml"))}/${local.env.secrets_file}"

  # settings.hcl reports a missing file. One that is there and does not decrypt must fail here, so no try().
  decrypted = yamldecode(fileexists(local.file) ? sops_decrypt_file(local.file) : "{}")
}

terraform {
  source = "../../../modules/sandbox-secrets"
}

dependency "s3" {
  config_path = "../s3"

  mock_outputs                            = { roles = {} }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan"]
}

inputs = {
  directory    = local.env.directory
  bucket_roles = dependency.s3.outputs.roles
  secrets      = try(local.decrypted.environments.sandbox.secrets, [])
}
