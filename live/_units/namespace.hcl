locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}

terraform {
  source = "../../../modules/k8s-namespace"
}

# The engine reads an input as HCL, so `${` and `%{` in free text are escaped here.
inputs = {
  namespaces = try([
    for namespace in local.env.settings.namespaces : merge(namespace, {
      for field in ["annotations"] :
      field => { for key, text in namespace[field] : key => replace(text, "/([$%])\\{/", "$1$1{") }
      if can(keys(namespace[field]))
    })
  ], local.env.settings.namespaces, [])
}
