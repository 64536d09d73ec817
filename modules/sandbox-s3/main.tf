resource "local_file" "bucket" {
  for_each = { for bucket in var.buckets : bucket.name => bucket }

  filename        = "${var.directory}/buckets/${urlencode(each.key)}.json"
  content         = jsonencode(merge(each.value, { cluster = var.cluster }))
  file_permission = "0644"
}
