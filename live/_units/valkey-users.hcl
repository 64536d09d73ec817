locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}

terraform {
  source = "../../../modules/yc-valkey-user"
}

dependencies {
  paths = ["../namespace"]
}

inputs = {
  users = try(local.env.settings.valkey_users, [])
}
