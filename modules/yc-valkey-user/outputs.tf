output "users" {
  description = "How each user reaches its cluster, by `<cluster>/<user>`."
  sensitive   = true
  value = {
    for key, u in local.users : key => {
      host     = u.host
      port     = tostring(u.port)
      login    = u.user.name
      password = one(yandex_mdb_redis_user.this[key].passwords)
    }
  }
}
