variable "users" {
  description = "Users of existing clusters. `permissions` holds Valkey ACL rules, separated by spaces."
  type = list(object({
    cluster_id = string
    host       = string
    port       = optional(number, 6380)
    user = object({
      name            = string
      password_length = optional(number, 32)
    })
    # None is null: the provider would keep the old value, and deleting a rule would not take it away.
    permissions = optional(object({
      patterns        = optional(string, "allkeys")
      pubSubChannels  = optional(string, "resetchannels")
      categories      = optional(string, "")
      commands        = optional(string, "")
      sanitizePayload = optional(string, "sanitize-payload")
    }), {})
  }))
  default  = []
  nullable = false

  validation {
    condition     = alltrue([for u in var.users : can(regex("^[a-z0-9]+$", u.cluster_id))])
    error_message = "cluster_id is the cluster's id, not its name. Given: ${jsonencode(distinct(var.users[*].cluster_id))}."
  }

  validation {
    condition     = alltrue([for u in var.users : can(regex("^\\w[-\\w]{0,31}$", u.user.name))])
    error_message = "A user's name is up to 32 letters, digits, underscores and hyphens. Given: ${jsonencode(var.users[*].user.name)}."
  }

  validation {
    condition     = length(distinct([for u in var.users : [u.cluster_id, u.user.name]])) == length(var.users)
    error_message = "A user is listed twice for one cluster: ${jsonencode(var.users[*].user.name)}."
  }

  validation {
    condition     = alltrue([for u in var.users : can(regex("^[-.a-zA-Z0-9]+$", u.host)) && u.port >= 1 && u.port <= 65535 && floor(u.port) == u.port])
    error_message = "host is a host name with no scheme or port, and port is a whole number from 1 to 65535."
  }

  validation {
    condition     = alltrue([for u in var.users : contains(range(16, 129), u.user.password_length)])
    error_message = "password_length is a whole number from 16 to 128."
  }

  validation {
    condition     = alltrue([for u in var.users : contains(["sanitize-payload", "skip-sanitize-payload"], u.permissions.sanitizePayload)])
    error_message = "sanitizePayload is sanitize-payload or skip-sanitize-payload."
  }
}
