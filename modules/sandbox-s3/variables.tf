variable "directory" {
  description = "The absolute path of the folder that the files go to."
  type        = string

  validation {
    condition     = startswith(var.directory, "/")
    error_message = "The folder must be an absolute path, or it would differ between the plan and the apply."
  }
}

variable "cluster" {
  description = "The name that modules/sandbox-namespace made up."
  type        = string
}

variable "buckets" {
  description = "Buckets, with a part of what modules/yc-s3 takes."
  type = list(object({
    name       = string
    acl        = optional(string, "private")
    role       = optional(string, "storage.uploader")
    versioning = optional(object({ enabled = optional(bool, false) }), {})
  }))
  default  = []
  nullable = false
}
