variable "directory" {
  description = "The absolute path of the folder that the files go to."
  type        = string

  validation {
    condition     = startswith(var.directory, "/")
    error_message = "The folder must be an absolute path, or it would differ between the plan and the apply."
  }
}

variable "bucket_roles" {
  description = "The role of each bucket, by name."
  type        = map(string)
}

variable "secrets" {
  description = "Static secrets, as modules/k8s-secret takes them."
  type = list(object({
    name      = string
    namespace = string
    data      = map(string)
  }))
  default   = []
  nullable  = false
  sensitive = true
}
