variable "secrets" {
  description = "The secrets to create. `data` is plain text and `type` is a Kubernetes type."
  type = list(object({
    name        = string
    namespace   = string
    type        = optional(string, "Opaque")
    labels      = optional(map(string), {})
    annotations = optional(map(string), {})
    data        = map(string)
  }))
  default   = []
  nullable  = false
  sensitive = true

  validation {
    condition     = length(distinct([for s in var.secrets : [s.namespace, s.name]])) == length(var.secrets)
    error_message = "A secret is listed twice: ${jsonencode([for s in nonsensitive(var.secrets) : "${s.namespace}/${s.name}"])}."
  }

  validation {
    condition = alltrue([
      for s in var.secrets :
      try(length(s.data) > 0 && alltrue([for key, value in s.data : value != null && can(regex("^[-._a-zA-Z0-9]{1,253}$", key))]), false)
    ])
    error_message = "Each secret needs `data` with at least one key, and each key a value. A key holds letters, digits, \"-\", \"_\" and \".\"."
  }
}
