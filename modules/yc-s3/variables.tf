variable "folder_id" {
  description = "The folder of the buckets and their service accounts."
  type        = string
  nullable    = false

  validation {
    condition     = var.folder_id != ""
    error_message = "The folder is not known. Set YC_FOLDER_ID."
  }
}

variable "buckets" {
  description = "The buckets to create. `role` is what the bucket's own service account may do in it."
  type = list(object({
    name       = string
    acl        = optional(string, "private")
    role       = optional(string, "storage.uploader")
    versioning = optional(object({ enabled = optional(bool, false) }), {})
    cors = optional(object({
      enabled         = optional(bool, false)
      allowed_methods = optional(list(string), ["GET", "HEAD"])
      allowed_origins = optional(list(string), [])
      allowed_headers = optional(list(string), [])
      expose_headers  = optional(list(string), [])
      max_age_seconds = optional(number, 3600)
    }), {})
  }))
  default  = []
  nullable = false

  validation {
    condition     = alltrue([for b in var.buckets : can(regex("^[a-z0-9][-.a-z0-9]{1,61}[a-z0-9]$", b.name))])
    error_message = "A bucket's name is 3 to 63 lower-case letters, digits, inner hyphens and dots. Given: ${jsonencode(var.buckets[*].name)}."
  }

  validation {
    condition     = length(distinct(var.buckets[*].name)) == length(var.buckets)
    error_message = "A bucket is listed twice: ${jsonencode(var.buckets[*].name)}."
  }

  validation {
    condition     = alltrue([for b in var.buckets : contains(["private", "public-read"], b.acl)])
    error_message = "acl is private or public-read. Given: ${jsonencode(distinct(var.buckets[*].acl))}."
  }

  validation {
    condition     = alltrue([for b in var.buckets : contains(["storage.uploader", "storage.viewer", "storage.editor"], b.role)])
    error_message = "role is storage.uploader, storage.viewer or storage.editor. Given: ${jsonencode(distinct(var.buckets[*].role))}."
  }

  validation {
    condition     = alltrue([for b in var.buckets : length(setsubtract(b.cors.allowed_methods, ["GET", "HEAD", "PUT", "POST", "DELETE"])) == 0])
    error_message = "cors.allowed_methods takes GET, HEAD, PUT, POST and DELETE. Given: ${jsonencode(distinct(flatten(var.buckets[*].cors.allowed_methods)))}."
  }

  validation {
    condition     = alltrue([for b in var.buckets : length(b.cors.allowed_origins) > 0 && length(b.cors.allowed_methods) > 0 if b.cors.enabled])
    error_message = "An enabled cors needs at least one of allowed_origins and one of allowed_methods."
  }
}
