output "roles" {
  description = "The role of each bucket, by name."
  value       = { for bucket in var.buckets : bucket.name => bucket.role }
}
