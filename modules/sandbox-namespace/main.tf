resource "random_pet" "cluster" {}

resource "local_file" "namespace" {
  for_each = { for namespace in var.namespaces : namespace.name => namespace }

  filename        = "${var.directory}/namespaces/${urlencode(each.key)}.json"
  content         = jsonencode(each.value)
  file_permission = "0644"
}
