output "names" {
  description = "The names of the namespaces."
  value       = keys(kubernetes_namespace_v1.this)
}
