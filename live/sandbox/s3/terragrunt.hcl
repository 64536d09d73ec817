include "root" {
  path = find_in_parent_folders("root.hcl")
}

locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}

terraform {
  source = "../../../modules/sandbox-s3"
}

dependency "namespace" {
  config_path = "../namespace"

  mock_outputs                            = { cluster = "mock" }
  mock_outputs_allowed_terraform_commands = ["init", "validate", "plan"]
}

inputs = {
  directory = local.env.directory
  cluster   = dependency.namespace.outputs.cluster
  buckets   = try(local.env.settings.buckets, [])
}
