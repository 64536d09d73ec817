# Where the fields of a dynamic secret come from.

locals {
  # The keys of `depends_on` that name a source of each kind, in the order in which they make up its id.
  source_keys = {
    database = ["cluster", "db", "user"]
    kafka    = ["kafka_ref", "kafka_user"]
    rabbitmq = ["rabbitmq_ref", "rabbitmq_vhost", "rabbitmq_user"]
    s3       = ["bucket"]
    valkey   = ["valkey_cluster", "valkey_user"]
    yc_sa    = ["service_account"]
  }

  # The kind of source that each type needs, and its default fields.
  types = {
    database         = { kind = "database", fields = ["host", "port", "database", "username", "password", "ca.crt"] }
    database_url     = { kind = "database", fields = ["url"] }
    valkey           = { kind = "valkey", fields = ["cert", "host", "login", "password", "port", "url"] }
    kafka            = { kind = "kafka", fields = ["host", "port", "user", "password"] }
    rabbitmq         = { kind = "rabbitmq", fields = ["host", "port", "user", "password"] }
    s3               = { kind = "s3", fields = ["access_key", "secret_key", "bucket", "endpoint"] }
    yc_sa            = { kind = "yc_sa", fields = ["access_key", "secret_key", "service_account_id", "endpoint"] }
    dockerconfigjson = { kind = "registry", fields = [".dockerconfigjson"] }
    opaque           = { kind = null, fields = [] }
  }

  # Fields that are constants, by kind.
  constant_fields = {
    database = { "ca.crt" = "postgres_ca" }
    valkey   = { cert = "valkey_ca" }
  }

  registry = nonsensitive(var.docker_registry)

  # kind -> id -> field -> value. The marks come off here, so that an error can name ids and fields, and go back on
  # in main.tf. urlencode writes a space as "+", which outside a query is a plus sign.
  sources = {
    database = {
      for id, s in nonsensitive(var.databases) : id => merge(s, {
        url = "postgresql+asyncpg://${replace("${urlencode(s.username)}:${urlencode(s.password)}@${s.host}:${s.port}/${urlencode(s.database)}", "+", "%20")}"
      })
    }
    valkey = {
      for id, s in nonsensitive(var.valkey_users) : id => merge(s, {
        url = "${s.port == "6379" ? "redis" : "rediss"}://${replace("${urlencode(s.login)}:${urlencode(s.password)}", "+", "%20")}@${s.host}:${s.port}"
      })
    }
    kafka    = nonsensitive(var.kafka_users)
    rabbitmq = nonsensitive(var.rabbitmq_users)
    s3       = nonsensitive(var.buckets)
    yc_sa    = nonsensitive(var.service_accounts)
    registry = {
      for r in [local.registry] : "login" => {
        ".dockerconfigjson" = jsonencode({
          auths = { (r.server) = { username = r.username, password = r.password, auth = base64encode("${r.username}:${r.password}") } }
        })
      } if r.username != "" && r.password != ""
    }
  }
}
