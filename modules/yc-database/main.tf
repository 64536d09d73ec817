locals {
  databases = { for d in var.databases : "${d.cluster_id}/${d.database.name}" => d }
  users     = { for d in var.databases : "${d.cluster_id}/${d.user.name}" => d }

  permitted = toset(flatten([for d in var.databases : [for name in d.user.permissions : "${d.cluster_id}/${name}"]]))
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

# Users are created before databases, so a permission for a database that is not there yet would fail half way
# through an apply. This makes it fail the plan. The provider itself reports nothing for a missing database.
data "yandex_mdb_postgresql_database" "permitted" {
  for_each = local.permitted

  cluster_id = split("/", each.key)[0]
  name       = split("/", each.key)[1]

  lifecycle {
    postcondition {
      condition     = try(length(self.owner) > 0, false)
      error_message = "The database ${each.key} does not exist. If it is new, add it first and the permission in a second change."
    }
  }
}

resource "yandex_mdb_postgresql_user" "this" {
  for_each = local.users

  cluster_id = each.value.cluster_id
  name       = each.value.user.name
  password   = random_password.this[each.key].result
  conn_limit = each.value.user.conn_limit

  dynamic "permission" {
    for_each = each.value.user.permissions
    content {
      database_name = data.yandex_mdb_postgresql_database.permitted["${each.value.cluster_id}/${permission.value}"].name
    }
  }

  lifecycle {
    # Running applications hold the password, so an apply must never change it under them.
    ignore_changes = [password]
  }
}

resource "yandex_mdb_postgresql_database" "this" {
  for_each = local.databases

  cluster_id = each.value.cluster_id
  name       = each.value.database.name
  owner      = yandex_mdb_postgresql_user.this["${each.value.cluster_id}/${each.value.user.name}"].name

  dynamic "extension" {
    for_each = each.value.database.extensions
    content {
      name = extension.value
    }
  }
}
