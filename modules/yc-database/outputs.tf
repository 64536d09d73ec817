output "databases" {
  description = "How each user reaches each of its databases, by `<cluster>/<db>/<user>`."
  sensitive   = true
  value = merge([
    for key, d in local.users : {
      for name in setunion([d.database.name], d.user.permissions) : "${d.cluster_id}/${name}/${d.user.name}" => {
        # The name that follows the cluster's current master, and its connection pooler.
        host     = "c-${d.cluster_id}.rw.mdb.yandexcloud.net"
        port     = "6432"
        database = name
        username = d.user.name
        password = yandex_mdb_postgresql_user.this[key].password
      }
    }
  ]...)
}
