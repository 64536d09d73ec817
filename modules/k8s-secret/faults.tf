# What is wrong with each entry. These are not variable validations, which cannot use the locals that resolve a source.

locals {
  base64_pattern = "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/][AQgw]==|[A-Za-z0-9+/]{2}[AEIMQUYcgkosw048]=)?$"

  static_faults = {
    for id, s in local.static : id => flatten([
      [
        for key in ["depends_on", "credential_keys", "custom_keys", "constant_keys", "random_keys"] :
        "It mixes the static mode (data) with the dynamic mode (${key}). Keep one." if s[key] != null
      ],
      [
        for key, value in local.base64[id] : "data.${key} is not base64. Encode it: printf %s VALUE | base64"
        if !can(regex(local.base64_pattern, value))
      ],
    ])
  }

  dynamic_faults = {
    for id, s in local.dynamic : id => flatten([
      [
        for source in [local.source_of[id]] : (
          source.needed == "registry" ? "The type dockerconfigjson takes no depends_on." :
          source.needed != null ? "The type ${s.type} needs depends_on with exactly these keys: ${try(join(", ", local.source_keys[source.needed]), "")}." :
          "depends_on must name one source, with exactly one of these sets of keys: ${jsonencode(values(local.source_keys))}."
        ) if !source.fits
      ],
      [
        for source in [local.source_of[id]] : (
          source.kind == "registry" ? "It needs the registry's login. Set DOCKER_REGISTRY_USERNAME and DOCKER_REGISTRY_PASSWORD." :
          "The ${source.kind} source \"${source.id}\" does not exist. There are: ${jsonencode(keys(local.sources[source.kind]))}."
        ) if source.fits && source.kind != null && !source.exists
      ],
      [
        for key, field in local.credential_keys[id] :
        "The key \"${key}\" asks for the field ${jsonencode(field)}, which its source lacks. There are: ${jsonencode(local.field_names[id])}."
        if !try(contains(local.field_names[id], field), false) && local.source_of[id].fits && (local.source_of[id].exists || local.source_of[id].kind == null)
      ],
      [
        for key, name in local.constant_keys[id] :
        "The key \"${key}\" needs the constant ${jsonencode(name)}. There are: ${jsonencode(keys(var.constants))}."
        if try(var.constants[name], null) == null
      ],
      [for key, value in coalesce(s.custom_keys, {}) : "custom_keys.${key} has no value." if value == null],
      s.type == "opaque" && s.depends_on != null && s.credential_keys == null ? ["An opaque secret has no default fields, so its depends_on needs credential_keys."] : [],
    ])
  }

  key_names = merge(
    { for id, data in local.base64 : id => keys(data) },
    {
      for id, s in local.dynamic : id => flatten([
        for set in [local.credential_keys[id], s.custom_keys, s.constant_keys, s.random_keys] : try(keys(set), [])
      ])
    },
  )

  faults = {
    for id, s in local.entries : id => flatten([
      can(local.types[s.type]) || (s.static && strcontains(s.type, "/")) ? [] : ["The type \"${s.type}\" is not one of: ${join(", ", keys(local.types))}."],
      try(local.static_faults[id], local.dynamic_faults[id]),
      length(local.key_names[id]) == 0 ? ["It has no keys. Give it data, or depends_on or one of the *_keys."] : [],
      [for key, all in { for key in local.key_names[id] : key => true... } : "The key \"${key}\" is given twice." if length(all) > 1],
      [
        for key in local.key_names[id] : "The key \"${key}\" may hold only letters, digits, \"-\", \"_\" and \".\"."
        if !can(regex("^[-._a-zA-Z0-9]{1,253}$", key))
      ],
    ])
  }
}
