locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}

terraform {
  source = "../../../modules/yc-database"
}

dependencies {
  paths = ["../namespace"]
}

inputs = {
  databases = try(local.env.settings.databases, [])
}
