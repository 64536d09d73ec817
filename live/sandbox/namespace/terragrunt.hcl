include "root" {
  path = find_in_parent_folders("root.hcl")
}

locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}

terraform {
  source = "../../../modules/sandbox-namespace"
}

inputs = {
  directory  = local.env.directory
  namespaces = try(local.env.settings.namespaces, [])
}
