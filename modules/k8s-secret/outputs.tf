output "keys" {
  description = "The names of each secret's keys, by namespace/name."
  value       = { for id, names in local.key_names : id => sort(names) }
}
