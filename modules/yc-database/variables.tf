variable "databases" {
  description = "Databases in existing clusters, each with its owner. `permissions` names other databases that the owner may connect to."
  type = list(object({
    cluster_id = string
    database = object({
      name       = string
      extensions = optional(set(string), [])
    })
    user = object({
      name            = string
      password_length = optional(number, 32)
      conn_limit      = optional(number, 50)
      permissions     = optional(set(string), [])
    })
  }))
  default  = []
  nullable = false

  validation {
    condition     = alltrue([for d in var.databases : can(regex("^[a-z0-9]+$", d.cluster_id))])
    error_message = "cluster_id is the cluster's id, not its name. Given: ${jsonencode(distinct(var.databases[*].cluster_id))}."
  }

  validation {
    condition     = alltrue([for name in concat(var.databases[*].database.name, var.databases[*].user.name) : can(regex("^\\w[-\\w]{0,62}$", name))])
    error_message = "The name of a database or user is up to 63 letters, digits, underscores and hyphens. Given: ${jsonencode(distinct(concat(var.databases[*].database.name, var.databases[*].user.name)))}."
  }

  validation {
    condition     = length(distinct([for d in var.databases : [d.cluster_id, d.database.name]])) == length(var.databases)
    error_message = "A database is listed twice for one cluster: ${jsonencode(var.databases[*].database.name)}."
  }

  validation {
    condition     = length(distinct([for d in var.databases : [d.cluster_id, d.user.name]])) == length(var.databases)
    error_message = "A user is listed twice for one cluster: ${jsonencode(var.databases[*].user.name)}. To let one into a second database, use permissions."
  }

  validation {
    condition     = alltrue([for d in var.databases : contains(range(16, 129), d.user.password_length)])
    error_message = "password_length is a whole number from 16 to 128."
  }

  validation {
    condition     = alltrue([for d in var.databases : d.user.conn_limit >= 1 && floor(d.user.conn_limit) == d.user.conn_limit])
    error_message = "conn_limit is a whole number above 0."
  }

  validation {
    condition     = alltrue([for d in var.databases : !contains(d.user.permissions, d.database.name)])
    error_message = "permissions names other databases only: an owner always has access to its own."
  }
}
