output "buckets" {
  description = "How to reach each bucket, by name."
  sensitive   = true
  value = {
    for name, key in yandex_iam_service_account_static_access_key.this : name => {
      access_key = key.access_key
      secret_key = key.secret_key
      bucket     = name
      endpoint   = "https://storage.yandexcloud.net"
    }
  }
}
