locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}

terraform {
  source = "../../../modules/k8s-namespace"
}

inputs = {
  namespaces = try(local.env.settings.namespaces, [])
}
