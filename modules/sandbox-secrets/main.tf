locals {
  secrets = { for secret in nonsensitive(var.secrets) : "${secret.namespace}/${secret.name}" => secret }
}

resource "local_sensitive_file" "secret" {
  for_each = toset(keys(local.secrets))

  filename        = "${var.directory}/secrets/${urlencode(local.secrets[each.key].namespace)}.${urlencode(local.secrets[each.key].name)}.json"
  content         = sensitive(jsonencode({ for key, value in local.secrets[each.key].data : key => base64decode(value) }))
  file_permission = "0600"
}

resource "local_file" "access" {
  filename        = "${var.directory}/access.json"
  content         = jsonencode(var.bucket_roles)
  file_permission = "0644"
}
