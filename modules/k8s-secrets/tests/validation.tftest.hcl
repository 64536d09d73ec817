mock_provider "kubernetes" {}

run "refuses_a_duplicate" {
  command = plan
  variables {
    secrets = [{ name = "a", namespace = "n", data = { k = "1" } }, { name = "a", namespace = "n", data = { k = "2" } }]
  }
  expect_failures = [var.secrets]
}

run "refuses_a_bad_key" {
  command = plan
  variables {
    secrets = [{ name = "a", namespace = "n", data = { "a key" = "1" } }]
  }
  expect_failures = [var.secrets]
}
