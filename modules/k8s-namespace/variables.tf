variable "namespaces" {
  description = "The namespaces to create."
  type = list(object({
    name        = string
    labels      = optional(map(string), {})
    annotations = optional(map(string), {})
  }))
  default  = []
  nullable = false

  validation {
    condition     = alltrue([for n in var.namespaces : can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", n.name))])
    error_message = "A namespace's name is up to 63 lower-case letters, digits and inner hyphens. Given: ${jsonencode(var.namespaces[*].name)}."
  }

  validation {
    condition     = length(distinct(var.namespaces[*].name)) == length(var.namespaces)
    error_message = "A namespace is listed twice: ${jsonencode(var.namespaces[*].name)}."
  }
}
