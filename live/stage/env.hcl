locals {
  name         = "stage"
  secrets_file = "infrastructure-secrets.yaml"

  # settings.hcl reports a section that is missing or misspelt.
  settings = try(yamldecode(file("../../infrastructure.yaml")).environments.stage, {})

  folder_id = try(coalesce(get_env("YC_STAGE_FOLDER_ID", ""), get_env("YC_FOLDER_ID", "")), "")
}
