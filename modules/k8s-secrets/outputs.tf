output "ids" {
  description = "The namespace/name of each secret."
  value       = keys(kubernetes_secret_v1.this)
}
