mock_provider "kubernetes" {}

run "refuses_a_name_that_is_no_dns_label" {
  command = plan
  variables {
    namespaces = [{ name = "Shop" }]
  }
  expect_failures = [var.namespaces]
}

run "refuses_a_duplicate" {
  command = plan
  variables {
    namespaces = [{ name = "shop" }, { name = "shop" }]
  }
  expect_failures = [var.namespaces]
}
