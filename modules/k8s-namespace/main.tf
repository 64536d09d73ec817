resource "kubernetes_namespace_v1" "this" {
  for_each = { for namespace in var.namespaces : namespace.name => namespace }

  metadata {
    name        = each.key
    labels      = each.value.labels
    annotations = each.value.annotations
  }
}
