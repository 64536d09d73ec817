variable "secrets" {
  description = "The secrets to create. Each is static (`data`) or dynamic (`depends_on` and the `*_keys`): see the README."
  type = list(object({
    name        = string
    namespace   = string
    type        = optional(string, "opaque")
    labels      = optional(map(string), {})
    annotations = optional(map(string), {})
    lifecycle   = optional(object({ ignore_changes = optional(bool, false) }), {})

    data = optional(map(string))

    depends_on      = optional(map(string))
    credential_keys = optional(map(string))
    custom_keys     = optional(map(string))
    constant_keys   = optional(map(string))
    random_keys     = optional(map(object({ length = optional(number, 32), special = optional(bool, false) })))
  }))
  default   = []
  nullable  = false
  sensitive = true

  validation {
    condition = alltrue([
      for s in var.secrets :
      can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?/[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$", "${s.namespace}/${s.name}"))
    ])
    error_message = "A namespace and a name hold lower-case letters, digits and inner hyphens, and a name also dots. Given: ${jsonencode([for s in nonsensitive(var.secrets) : [s.namespace, s.name]])}."
  }

  validation {
    condition     = length(distinct([for s in var.secrets : [s.namespace, s.name]])) == length(var.secrets)
    error_message = "Listed twice: ${join(", ", [for id, all in { for s in nonsensitive(var.secrets) : "${s.namespace}/${s.name}" => true... } : id if length(all) > 1])}."
  }

  validation {
    condition = alltrue(flatten([
      for s in var.secrets : [
        for key in try(values(s.random_keys), []) : contains(range(8, 257), try(key.length, 32))
      ]
    ]))
    error_message = "The length of a random key is a whole number from 8 to 256."
  }
}

variable "constants" {
  description = "Public values for `constant_keys`. postgres_ca and valkey_ca are also fields of their sources."
  type        = map(string)
  default     = {}
  nullable    = false
}

variable "databases" {
  description = "Sources by `<cluster>/<db>/<user>`, as modules/yc-database outputs them."
  type        = map(object({ host = string, port = string, database = string, username = string, password = string }))
  default     = {}
  nullable    = false
  sensitive   = true
}

variable "valkey_users" {
  description = "Sources by `<valkey_cluster>/<valkey_user>`, as modules/yc-valkey-user outputs them."
  type        = map(object({ host = string, port = string, login = string, password = string }))
  default     = {}
  nullable    = false
  sensitive   = true
}

variable "buckets" {
  description = "Sources by `<bucket>`, as modules/yc-s3 outputs them."
  type        = map(object({ access_key = string, secret_key = string, bucket = string, endpoint = string }))
  default     = {}
  nullable    = false
  sensitive   = true
}

variable "kafka_users" {
  description = "Sources by `<kafka_ref>/<kafka_user>`."
  type        = map(object({ host = string, port = string, user = string, password = string }))
  default     = {}
  nullable    = false
  sensitive   = true
}

variable "rabbitmq_users" {
  description = "Sources by `<rabbitmq_ref>/<rabbitmq_vhost>/<rabbitmq_user>`."
  type        = map(object({ host = string, port = string, user = string, password = string }))
  default     = {}
  nullable    = false
  sensitive   = true
}

variable "service_accounts" {
  description = "Sources by `<service_account>`."
  type        = map(object({ access_key = string, secret_key = string, service_account_id = string, endpoint = string }))
  default     = {}
  nullable    = false
  sensitive   = true
}

variable "docker_registry" {
  description = "The login that dynamic dockerconfigjson secrets hold."
  type        = object({ server = optional(string, "cr.yandex"), username = optional(string, ""), password = optional(string, "") })
  default     = {}
  nullable    = false
  sensitive   = true
}
