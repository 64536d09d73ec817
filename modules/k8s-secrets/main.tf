resource "kubernetes_secret_v1" "this" {
  # for_each takes nothing sensitive, so it gets the entries without their data.
  for_each = {
    for index, s in nonsensitive(var.secrets) : "${s.namespace}/${s.name}" => merge(s, { data = null, index = index })
  }

  metadata {
    name        = each.value.name
    namespace   = each.value.namespace
    labels      = each.value.labels
    annotations = each.value.annotations
  }

  type = each.value.type
  data = var.secrets[each.value.index].data
}
