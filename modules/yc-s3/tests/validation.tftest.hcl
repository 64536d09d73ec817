mock_provider "yandex" {}

variables {
  folder_id = "folder"
}

run "refuses_an_empty_folder" {
  command = plan
  variables {
    folder_id = ""
  }
  expect_failures = [var.folder_id]
}

run "refuses_a_bad_name" {
  command = plan
  variables {
    buckets = [{ name = "Uploads" }]
  }
  expect_failures = [var.buckets]
}

run "refuses_a_duplicate" {
  command = plan
  variables {
    buckets = [{ name = "one" }, { name = "one" }]
  }
  expect_failures = [var.buckets]
}

run "refuses_public_writing" {
  command = plan
  variables {
    buckets = [{ name = "one", acl = "public-read-write" }]
  }
  expect_failures = [var.buckets]
}

run "refuses_another_role" {
  command = plan
  variables {
    buckets = [{ name = "one", role = "storage.admin" }]
  }
  expect_failures = [var.buckets]
}

run "refuses_an_unknown_method" {
  command = plan
  variables {
    buckets = [{ name = "one", cors = { allowed_methods = ["get"] } }]
  }
  expect_failures = [var.buckets]
}

run "refuses_cors_without_origins" {
  command = plan
  variables {
    buckets = [{ name = "one", cors = { enabled = true } }]
  }
  expect_failures = [var.buckets]
}

run "gives_alike_buckets_different_valid_account_names" {
  command = plan
  variables {
    buckets = [{ name = "1.a" }, { name = "1-a" }, { name = join("", [for n in range(63) : "a"]) }]
  }
  assert {
    condition     = length(toset([for account in yandex_iam_service_account.this : regex("^[a-z][-a-z0-9]{0,61}[a-z0-9]$", account.name)])) == 3
    error_message = "Two buckets share a service account."
  }
}
