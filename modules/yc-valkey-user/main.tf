locals {
  users = { for u in var.users : "${u.cluster_id}/${u.user.name}" => u }
}

resource "random_password" "this" {
  for_each = local.users

  length  = each.value.user.password_length
  special = false

  lifecycle {
    # A new length would make a new password, which the user below would never be given.
    ignore_changes = [length]
  }
}

# The provider has no resource named for Valkey.
resource "yandex_mdb_redis_user" "this" {
  for_each = local.users

  cluster_id = each.value.cluster_id
  name       = each.value.user.name
  passwords  = [random_password.this[each.key].result]

  # No sanitize_payload: the provider has deprecated it and does not send it, yet reads the server's value back,
  # so any other value would fail the apply as inconsistent.
  permissions = {
    patterns         = each.value.permissions.patterns
    pub_sub_channels = each.value.permissions.pubSubChannels
    categories       = each.value.permissions.categories
    commands         = each.value.permissions.commands
  }

  lifecycle {
    # Running applications hold the password, so an apply must never change it under them.
    ignore_changes = [passwords]
  }
}
