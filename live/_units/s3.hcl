locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}

terraform {
  source = "../../../modules/yc-s3"
}

dependencies {
  paths = ["../namespace"]
}

inputs = {
  folder_id = local.env.folder_id
  buckets   = try(local.env.settings.buckets, [])
}
