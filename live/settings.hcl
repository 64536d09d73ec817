# Lists the keys of the YAML files that their schemas lack, for root.hcl to fail the plan with. A module cannot,
# because an object type drops the attributes that it does not know. Only this list reaches a unit, so an edit that
# leaves it empty changes nothing there.

locals {
  root = dirname(get_terragrunt_dir())
  unit = trimprefix(get_original_terragrunt_dir(), "${get_terragrunt_dir()}/")
  env  = read_terragrunt_config("${local.root}/live/${split("/", local.unit)[0]}/env.hcl").locals

  schemas = {
    "infrastructure.yaml"    = "infrastructure.json"
    (local.env.secrets_file) = "infrastructure-secrets.json"
  }

  # sops leaves keys in clear, so this needs no decryption.
  files = [
    for name, schema in local.schemas : {
      at     = name
      value  = yamldecode(file("${local.root}/${name}"))
      schema = jsondecode(file("${local.root}/schemas/${schema}"))
    } if fileexists("${local.root}/${name}")
  ]

  depth0 = [
    for n in local.files : {
      at     = "${n.at}: environments.${local.env.name}"
      value  = try(n.value.environments[local.env.name], null)
      schema = n.schema.properties.environments.additionalProperties
    }
  ]

  # HCL has no recursion, so the same step is taken once for each level of the schemas.
  depth1 = flatten([for n in local.depth0 : try([for k, v in n.value : { at = "${n.at}.${k}", value = v, schema = try(n.schema.properties[k], n.schema.items, n.schema.additionalProperties, {}) }], [])])
  depth2 = flatten([for n in local.depth1 : try([for k, v in n.value : { at = "${n.at}.${k}", value = v, schema = try(n.schema.properties[k], n.schema.items, n.schema.additionalProperties, {}) }], [])])
  depth3 = flatten([for n in local.depth2 : try([for k, v in n.value : { at = "${n.at}.${k}", value = v, schema = try(n.schema.properties[k], n.schema.items, n.schema.additionalProperties, {}) }], [])])
  depth4 = flatten([for n in local.depth3 : try([for k, v in n.value : { at = "${n.at}.${k}", value = v, schema = try(n.schema.properties[k], n.schema.items, n.schema.additionalProperties, {}) }], [])])

  objects = [
    for n in flatten([local.files, local.depth0, local.depth1, local.depth2, local.depth3, local.depth4]) : n
    if can(n.schema.properties) && n.value != null
  ]

  # yamldecode keeps the last of two equal keys, so a forgotten "-" would drop an entry. With its line number
  # added to each key, both survive. sops refuses such keys in the other file.
  numbered = yamldecode(join("\n", [
    for index, line in split("\n", file("${local.root}/infrastructure.yaml")) :
    replace(line, "/^([- ]*[\\w<][-\\w<./]*):(\\s|$)/", "$1@${index + 1}:$2")
  ]))
  inside1 = flatten(try(values(local.numbered), []))
  inside2 = flatten([for value in local.inside1 : try(values(value), [])])
  inside3 = flatten([for value in local.inside2 : try(values(value), [])])
  inside4 = flatten([for value in local.inside3 : try(values(value), [])])

  faults = flatten([
    [
      for map in flatten([local.numbered, local.inside1, local.inside2, local.inside3, local.inside4]) : [
        for key, lines in { for key in try(keys(map), []) : split("@", key)[0] => try(split("@", key)[1], "")... } :
        "infrastructure.yaml has the key \"${key}\" more than once in one map, on lines ${join(" and ", lines)}."
        if length(lines) > 1
      ]
    ],
    [for n in local.objects : "${n.at} must be a map." if !can(keys(n.value))],
    [
      for n in local.objects : [
        for key in try(keys(n.value), []) :
        "${n.at} has the unknown key \"${key}\". It takes: ${join(", ", keys(n.schema.properties))}."
        if !can(n.schema.properties[key])
      ]
    ],
    [
      for n in local.objects : [
        for key in try(n.schema.required, []) : "${n.at} lacks the key \"${key}\"." if try(n.value[key], null) == null
      ]
    ],
    # Read as empty, a misspelt environment would plan to destroy all that it holds.
    [for n in local.depth0 : "${n.at} is missing. Write {} if it is meant to hold nothing." if n.value == null],
    [
      for n in local.files : [
        for name in try(keys(n.value.environments), []) : "${n.at}: environments.${name} has no live/${name}/env.hcl."
        if !fileexists("${local.root}/live/${name}/env.hcl")
      ]
    ],
    [
      for name in [local.env.secrets_file] :
      "${name} does not exist. Make it from infrastructure-secrets.example.yaml, as docs/sops.md shows."
      if basename(local.unit) == "secrets" && !fileexists("${local.root}/${name}")
    ],
  ])
}
