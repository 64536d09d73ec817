mock_provider "kubernetes" {}

run "refuses_a_bad_name" {
  command = plan
  variables {
    secrets = [{ name = "a/b", namespace = "n", data = { k = "eA==" } }]
  }
  expect_failures = [var.secrets]
}

run "refuses_a_duplicate" {
  command = plan
  variables {
    secrets = [{ name = "a", namespace = "n", data = { k = "eA==" } }, { name = "a", namespace = "n", data = { k = "eQ==" } }]
  }
  expect_failures = [var.secrets]
}

run "refuses_a_short_random_key" {
  command = plan
  variables {
    secrets = [{ name = "a", namespace = "n", random_keys = { k = { length = 4 } } }]
  }
  expect_failures = [var.secrets]
}

run "names_the_one_fault_of_each_entry" {
  command = plan
  variables {
    buckets   = { b = { access_key = "a", secret_key = "s", bucket = "b", endpoint = "e" } }
    databases = { "c/d/u" = { host = "h", port = 1, database = "d", username = "u", password = "p" } }
    secrets = [
      { namespace = "n", name = "mixed", data = { k = "eA==" }, custom_keys = { c = "1" } },
      { namespace = "n", name = "empty", type = "opaque" },
      { namespace = "n", name = "not-base64", data = { k = "hunter2!" } },
      { namespace = "n", name = "no-value", data = { k = null } },
      { namespace = "n", name = "bad-key", custom_keys = { "a key" = "1" } },
      { namespace = "n", name = "bad-type", type = "postgres", custom_keys = { c = "1" } },
      { namespace = "n", name = "no-source", type = "s3" },
      { namespace = "n", name = "wrong-source", type = "kafka", depends_on = { bucket = "b" } },
      { namespace = "n", name = "two-sources", depends_on = { bucket = "b", service_account = "a" }, credential_keys = { k = "bucket" } },
      { namespace = "n", name = "missing-source", type = "s3", depends_on = { bucket = "c" } },
      { namespace = "n", name = "missing-field", type = "s3", depends_on = { bucket = "b" }, credential_keys = { k = "token" } },
      { namespace = "n", name = "missing-constant", constant_keys = { ca = "kafka_ca" } },
      { namespace = "n", name = "missing-ca", type = "database", depends_on = { cluster = "c", db = "d", user = "u" } },
      { namespace = "n", name = "no-fields", depends_on = { bucket = "b" }, custom_keys = { c = "1" } },
      { namespace = "n", name = "key-twice", type = "s3", depends_on = { bucket = "b" }, custom_keys = { bucket = "1" } },
      { namespace = "n", name = "no-login", type = "dockerconfigjson" },
    ]
  }
  expect_failures = [kubernetes_secret_v1.this]

  assert {
    condition = alltrue([
      for name, start in {
        mixed            = "It mixes the static mode (data) with the dynamic mode (custom_keys). Keep one."
        empty            = "It has no keys."
        not-base64       = "data.k is not base64."
        no-value         = "data.k is not base64."
        bad-key          = "The key \"a key\" may hold only"
        bad-type         = "The type \"postgres\" is not one of"
        no-source        = "The type s3 needs depends_on with exactly these keys: bucket."
        wrong-source     = "The type kafka needs depends_on with exactly these keys: kafka_ref, kafka_user."
        two-sources      = "depends_on must name one source"
        missing-source   = "The s3 source \"c\" does not exist. There are: [\"b\"]."
        missing-field    = "The key \"k\" asks for the field \"token\""
        missing-constant = "The key \"ca\" needs the constant \"kafka_ca\"."
        missing-ca       = "The key \"ca.crt\" needs the constant \"postgres_ca\"."
        no-fields        = "An opaque secret has no default fields"
        key-twice        = "The key \"bucket\" is given twice."
        no-login         = "It needs the registry's login."
      } : startswith(one(local.faults["n/${name}"]), start)
    ])
    error_message = jsonencode(local.faults)
  }
}
