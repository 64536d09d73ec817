locals {
  buckets = { for bucket in var.buckets : bucket.name => bucket }
}

resource "yandex_storage_bucket" "this" {
  for_each = local.buckets

  bucket    = each.key
  folder_id = var.folder_id

  versioning {
    enabled = each.value.versioning.enabled
  }

  dynamic "cors_rule" {
    for_each = each.value.cors.enabled ? [each.value.cors] : []
    content {
      allowed_methods = cors_rule.value.allowed_methods
      allowed_origins = cors_rule.value.allowed_origins
      allowed_headers = cors_rule.value.allowed_headers
      expose_headers  = cors_rule.value.expose_headers
      max_age_seconds = cors_rule.value.max_age_seconds
    }
  }
}

# The bucket's own `acl` argument is deprecated. Private buckets get one too, so that opening one by hand is drift.
resource "yandex_storage_bucket_grant" "this" {
  for_each = local.buckets

  bucket = yandex_storage_bucket.this[each.key].bucket
  acl    = each.value.acl
}

resource "yandex_iam_service_account" "this" {
  for_each = local.buckets

  # A name has no dot and at most 63 characters. The hash keeps two buckets from sharing one.
  name        = "s3-${substr(replace(each.key, ".", "-"), 0, 51)}-${substr(sha256(each.key), 0, 8)}"
  description = "Has access to the bucket ${each.key} alone."
  folder_id   = var.folder_id
}

resource "yandex_iam_service_account_static_access_key" "this" {
  for_each = local.buckets

  service_account_id = yandex_iam_service_account.this[each.key].id
}

resource "yandex_storage_bucket_iam_binding" "this" {
  for_each = local.buckets

  bucket  = yandex_storage_bucket.this[each.key].bucket
  role    = each.value.role
  members = ["serviceAccount:${yandex_iam_service_account.this[each.key].id}"]
}
