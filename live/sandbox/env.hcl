locals {
  name         = "sandbox"
  secrets_file = "infrastructure-secrets.yaml"

  # settings.hcl reports a section that is missing or misspelt.
  settings = try(yamldecode(file("../../infrastructure.yaml")).environments.sandbox, {})

  # Where its files go, and its state when STATE_BUCKET is not set. The path is kept in plans and in state, so it
  # lies outside the checkout, which is another folder in every job.
  directory = coalesce(get_env("SANDBOX_DIR", ""), "${get_env("HOME", "")}/.terrace-sandbox")
}
