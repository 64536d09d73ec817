locals {
  # for_each and error messages take nothing sensitive, so they get the entries without their data.
  entries = {
    for s in nonsensitive(var.secrets) : "${s.namespace}/${s.name}" => merge(s, { data = null, static = s.data != null })
  }
  static  = { for id, s in local.entries : id => s if s.static }
  dynamic = { for id, s in local.entries : id => s if !s.static }

  # Without the line breaks that `base64` puts in a long value.
  base64 = {
    for s in nonsensitive(var.secrets) :
    "${s.namespace}/${s.name}" => { for key, value in s.data : key => try(replace(value, "/\\s/", ""), null) }
    if s.data != null
  }

  # An import reads every key into `data`, so whatever survives as text goes there, and an adopted secret plans
  # clean. Text that is not in Unicode's NFC form does not survive: the engine would normalise it.
  static_text = {
    for id, data in local.base64 :
    id => { for key, value in data : key => base64decode(value) if try(base64encode(base64decode(value)) == value, false) }
  }
  static_binary = {
    for id, data in local.base64 : id => { for key, value in data : key => value if !can(local.static_text[id][key]) }
  }

  named_kind = {
    for id, s in local.dynamic : id => s.type == "dockerconfigjson" && s.depends_on == null ? "registry" : one([
      for kind, names in local.source_keys : kind
      if try(toset([for name, value in s.depends_on : name if value != null]) == toset(names), false)
    ])
  }

  source_id = {
    for id, kind in local.named_kind :
    id => try(join("/", [for name in local.source_keys[kind] : local.dynamic[id].depends_on[name]]), "login")
  }

  source_of = {
    for id, kind in local.named_kind : id => {
      kind   = kind
      id     = local.source_id[id]
      exists = try(contains(keys(local.sources[kind]), local.source_id[id]), false)
      needed = try(local.types[local.dynamic[id].type].kind, null)
      fits = (
        try(local.types[local.dynamic[id].type].kind, null) == null
        ? kind != null || local.dynamic[id].depends_on == null
        : kind == local.types[local.dynamic[id].type].kind
      )
    }
  }

  fields = { for id, source in local.source_of : id => try(local.sources[source.kind][source.id], {}) }

  field_names = {
    for id, source in local.source_of :
    id => concat(keys(local.fields[id]), try(keys(local.constant_fields[source.kind]), []))
  }

  credential_keys = {
    for id, s in local.dynamic :
    id => s.credential_keys != null ? s.credential_keys : { for field in try(local.types[s.type].fields, []) : field => field }
  }

  constant_keys = {
    for id, s in local.dynamic : id => merge(s.constant_keys, {
      for key, field in local.credential_keys[id] : key => local.constant_fields[local.source_of[id].kind][field]
      if can(local.constant_fields[local.source_of[id].kind][field])
    })
  }

  # What is missing is left out here, and reported by faults.tf.
  dynamic_text = {
    for id, s in local.dynamic : id => merge(
      { for key, field in local.credential_keys[id] : key => lookup(local.fields[id], coalesce(field, "none"), null) },
      { for key, name in local.constant_keys[id] : key => try(var.constants[name], null) },
      { for key in try(keys(s.random_keys), []) : key => nonsensitive(random_password.this["${id}/${key}"].result) },
      s.custom_keys,
    )
  }

  text = sensitive(merge(local.static_text, local.dynamic_text))

  in_cluster = {
    for id, secret in data.kubernetes_secret_v1.current : id => secret if try(secret.metadata[0].uid != null && secret.metadata[0].uid != "", false)
  }
}

resource "random_password" "this" {
  for_each = merge([
    for id, s in local.dynamic : { for key, options in coalesce(s.random_keys, {}) : "${id}/${key}" => options }
  ]...)

  length  = try(each.value.length, 32)
  special = try(each.value.special, false)
}

# The ignore_changes argument cannot differ between instances, and a second resource would delete a secret whenever
# the option is switched. So a secret that ignores changes is given the data that it already has.
data "kubernetes_secret_v1" "current" {
  for_each = { for id, s in local.entries : id => s if s.lifecycle.ignore_changes }

  metadata {
    name      = each.value.name
    namespace = each.value.namespace
  }

  binary_data = { for key in try(keys(local.static_binary[each.key]), []) : key => "" }
}

resource "kubernetes_secret_v1" "this" {
  for_each = local.entries

  metadata {
    name        = each.value.name
    namespace   = each.value.namespace
    labels      = each.value.labels
    annotations = each.value.annotations
  }

  type = (
    each.value.type == "dockerconfigjson" ? "kubernetes.io/dockerconfigjson" :
    strcontains(each.value.type, "/") ? each.value.type : "Opaque"
  )

  # Marked as a whole and nowhere inside, in both cases: a difference in the marks alone would plan an update.
  data        = sensitive(contains(keys(local.in_cluster), each.key) ? local.in_cluster[each.key].data : local.text[each.key])
  binary_data = sensitive(contains(keys(local.in_cluster), each.key) ? local.in_cluster[each.key].binary_data : lookup(local.static_binary, each.key, {}))

  lifecycle {
    # It only tells the provider how to create, and an import leaves it unset, which would plan an update.
    ignore_changes = [wait_for_service_account_token]

    precondition {
      condition     = length(local.faults[each.key]) == 0
      error_message = "Secret ${each.key}: ${join(" ", local.faults[each.key])}"
    }
  }
}
