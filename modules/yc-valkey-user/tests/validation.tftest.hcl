mock_provider "yandex" {}

run "refuses_a_cluster_name" {
  command = plan
  variables {
    users = [{ cluster_id = "my-cluster", host = "h", user = { name = "shop" } }]
  }
  expect_failures = [var.users]
}

run "refuses_a_bad_name" {
  command = plan
  variables {
    users = [{ cluster_id = "c1", host = "h", user = { name = "a b" } }]
  }
  expect_failures = [var.users]
}

run "refuses_a_duplicate" {
  command = plan
  variables {
    users = [
      { cluster_id = "c1", host = "h", user = { name = "shop" } },
      { cluster_id = "c1", host = "h", user = { name = "shop" } },
    ]
  }
  expect_failures = [var.users]
}

run "refuses_a_port_in_the_host" {
  command = plan
  variables {
    users = [{ cluster_id = "c1", host = "h:6380", user = { name = "shop" } }]
  }
  expect_failures = [var.users]
}

run "refuses_a_short_password" {
  command = plan
  variables {
    users = [{ cluster_id = "c1", host = "h", user = { name = "shop", password_length = 8 } }]
  }
  expect_failures = [var.users]
}

run "refuses_an_unknown_payload_rule" {
  command = plan
  variables {
    users = [{ cluster_id = "c1", host = "h", user = { name = "shop" }, permissions = { sanitizePayload = "yes" } }]
  }
  expect_failures = [var.users]
}
