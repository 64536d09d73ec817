import type { Files } from '../support/repository.ts';

const root = ({ bucket, endpoint }) => `generate "backend" {
  path      = "backend.tf"
  if_exists = "overwrite"
  contents  = <<-HCL
    terraform {
      backend "s3" {
        bucket                      = "${bucket}"
        key                         = "\${path_relative_to_include()}/state"
        region                      = "us-east-1"
        endpoints                   = { s3 = "${endpoint}" }
        use_lockfile                = true
        use_path_style              = true
        skip_credentials_validation = true
        skip_metadata_api_check     = true
        skip_region_validation      = true
        skip_requesting_account_id  = true
      }
    }
  HCL
}
`;

const unit = `include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../../modules/app"
}

inputs = {
  size     = "small"
  password = get_env("APP_PASSWORD", "")
}
`;

// The password is not marked sensitive, so the engine prints it and only Terrace can hide it.
const module = `variable "size" {
  type = string

  validation {
    condition     = contains(["small", "medium", "large"], var.size)
    error_message = "No such size."
  }
}

variable "password" {
  type = string
}

resource "terraform_data" "app" {
  input = { size = var.size, password = var.password }
}

output "size" {
  value = var.size
}
`;

/** A repository that has never heard of Terrace: one module in two environments, with state in `minio`. */
export function consumerFiles(minio): Files {
  return {
    'live/root.hcl': root(minio),
    'live/stage/app/terragrunt.hcl': unit,
    'live/prod/app/terragrunt.hcl': unit,
    'modules/app/main.tf': module,
  };
}
