# State, provider settings and the check of the YAML files, for every unit.

locals {
  env  = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
  unit = path_relative_to_include()

  # coalesce, here and below, because a workflow passes a variable that is not set as an empty one.
  state_bucket   = get_env("STATE_BUCKET", "")
  state_region   = coalesce(get_env("STATE_REGION", ""), "ru-central1")
  state_endpoint = coalesce(get_env("STATE_ENDPOINT", ""), "https://storage.yandexcloud.net")

  s3_backend = <<-HCL
    terraform {
      backend "s3" {
        bucket       = "${local.state_bucket}" # Set STATE_BUCKET.
        key          = "${local.unit}/terraform.tfstate"
        region       = "${local.state_region}"
        endpoints    = { s3 = "${local.state_endpoint}" }
        use_lockfile = true

        # The server is not AWS.
        use_path_style              = true
        skip_credentials_validation = true
        skip_metadata_api_check     = true
        skip_region_validation      = true
        skip_requesting_account_id  = true
        skip_s3_checksum            = true
      }
    }
  HCL

  local_backend = <<-HCL
    terraform {
      backend "local" {
        path = ${jsonencode("${try(local.env.directory, "")}/state/${local.unit}/terraform.tfstate")}
      }
    }
  HCL
}

# Not `remote_state`: with it, Terragrunt calls the bucket itself and reads dependencies without the variables below.
generate "backend" {
  path      = "backend.tf"
  if_exists = "overwrite_terragrunt"
  contents  = local.env.name == "sandbox" && local.state_bucket == "" ? local.local_backend : local.s3_backend
}

# A saved plan keeps inputs, generated files and backend settings, but not the environment. So credentials go
# only there, and the job that applies a plan brings its own. The Yandex provider reads YC_TOKEN,
# YC_SERVICE_ACCOUNT_KEY_FILE and YC_CLOUD_ID itself.
terraform {
  extra_arguments "credentials" {
    commands = [
      "apply", "console", "destroy", "force-unlock", "import", "init", "output", "plan", "providers", "refresh",
      "show", "state", "taint", "untaint", "workspace",
    ]

    env_vars = {
      AWS_ACCESS_KEY_ID     = try(coalesce(get_env("S3_ACCESS_KEY", ""), get_env("AWS_ACCESS_KEY_ID", "")), "")
      AWS_SECRET_ACCESS_KEY = try(coalesce(get_env("S3_SECRET_KEY", ""), get_env("AWS_SECRET_ACCESS_KEY", "")), "")
      YC_FOLDER_ID          = try(local.env.folder_id, "")
      KUBE_CONFIG_PATHS     = coalesce(get_env("KUBECONFIG", ""), "~/.kube/config")
      # Never the kubeconfig's current context, which is whatever its owner last worked on.
      KUBE_CTX = coalesce(get_env("KUBE_CONTEXT", ""), local.env.name)
    }
  }
}

generate "settings" {
  path      = "settings.tf"
  if_exists = "overwrite_terragrunt"
  contents  = <<-HCL
    variable "settings_faults" {
      description = "What is wrong in the YAML files."
      type        = list(string)

      validation {
        condition     = length(var.settings_faults) == 0
        error_message = join("\n", var.settings_faults)
      }
    }
  HCL
}

# Read here and not in `locals`, which Terragrunt evaluates several times for each command.
inputs = {
  settings_faults = read_terragrunt_config(find_in_parent_folders("settings.hcl")).locals.faults
}
