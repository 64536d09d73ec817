output "files" {
  description = "The file of each secret, by namespace/name."
  value       = { for key, file in local_sensitive_file.secret : key => file.filename }
}
