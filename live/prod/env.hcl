locals {
  name         = "prod"
  secrets_file = "infrastructure-secrets.yaml"

  # settings.hcl reports a section that is missing or misspelt.
  settings = try(yamldecode(file("../../infrastructure.yaml")).environments.prod, {})

  folder_id = get_env("YC_FOLDER_ID", "")
}
