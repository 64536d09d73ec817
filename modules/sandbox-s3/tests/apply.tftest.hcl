run "writes_a_file_for_each_bucket" {
  variables {
    directory = abspath(".terraform/test-files")
    cluster   = "test"
    buckets   = [{ name = "uploads" }]
  }

  assert {
    condition     = jsondecode(file(local_file.bucket["uploads"].filename)).acl == "private"
    error_message = "The bucket's file does not say that it is private."
  }
}
