mock_provider "yandex" {}

run "refuses_a_cluster_name" {
  command = plan
  variables {
    databases = [{ cluster_id = "my-cluster", database = { name = "shop" }, user = { name = "shop" } }]
  }
  expect_failures = [var.databases]
}

run "refuses_a_bad_name" {
  command = plan
  variables {
    databases = [{ cluster_id = "c1", database = { name = "a/b" }, user = { name = "shop" } }]
  }
  expect_failures = [var.databases]
}

run "refuses_a_duplicate_database" {
  command = plan
  variables {
    databases = [
      { cluster_id = "c1", database = { name = "shop" }, user = { name = "shop" } },
      { cluster_id = "c1", database = { name = "shop" }, user = { name = "other" } },
    ]
  }
  expect_failures = [var.databases]
}

run "refuses_a_duplicate_user" {
  command = plan
  variables {
    databases = [
      { cluster_id = "c1", database = { name = "shop" }, user = { name = "shop" } },
      { cluster_id = "c1", database = { name = "other" }, user = { name = "shop" } },
    ]
  }
  expect_failures = [var.databases]
}

run "refuses_a_short_password" {
  command = plan
  variables {
    databases = [{ cluster_id = "c1", database = { name = "shop" }, user = { name = "shop", password_length = 8 } }]
  }
  expect_failures = [var.databases]
}

run "refuses_no_connections" {
  command = plan
  variables {
    databases = [{ cluster_id = "c1", database = { name = "shop" }, user = { name = "shop", conn_limit = 0 } }]
  }
  expect_failures = [var.databases]
}

run "refuses_a_permission_for_its_own_database" {
  command = plan
  variables {
    databases = [{ cluster_id = "c1", database = { name = "shop" }, user = { name = "shop", permissions = ["shop"] } }]
  }
  expect_failures = [var.databases]
}
