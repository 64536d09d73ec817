variable "directory" {
  description = "The absolute path of the folder that the files go to."
  type        = string

  validation {
    condition     = startswith(var.directory, "/")
    error_message = "The folder must be an absolute path, or it would differ between the plan and the apply."
  }
}

variable "namespaces" {
  description = "Namespaces, as modules/k8s-namespace takes them."
  type = list(object({
    name        = string
    labels      = optional(map(string), {})
    annotations = optional(map(string), {})
  }))
  default  = []
  nullable = false
}
