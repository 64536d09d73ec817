package main

import rego.v1

plan(type, actions, after) := {"resource_changes": [{
	"address": sprintf("%s.this", [type]),
	"type": type,
	"change": {"actions": actions, "after": after},
}]}

provider(expressions) := {"configuration": {"provider_config": {"yandex": {"name": "yandex", "expressions": expressions}}}}

test_a_credential_in_a_provider_block_is_denied if {
	count(deny) == 1 with input as provider({"token": {"references": ["var.token"]}})
	count(deny) == 0 with input as provider({"folder_id": {"constant_value": "folder"}})
}

test_a_folder_role_is_denied_but_may_be_removed if {
	count(deny) == 1 with input as plan("yandex_resourcemanager_folder_iam_member", ["create"], {})
	count(deny) == 0 with input as plan("yandex_resourcemanager_folder_iam_member", ["delete"], null)
	count(deny) == 0 with input as plan("yandex_storage_bucket_iam_binding", ["create"], {})
}

test_force_destroy_is_denied if {
	count(deny) == 1 with input as plan("yandex_storage_bucket", ["delete", "create"], {"force_destroy": true})
	count(deny) == 0 with input as plan("yandex_storage_bucket", ["create"], {"force_destroy": false})
}

test_a_namespace_needs_a_team if {
	count(deny) == 1 with input as plan("kubernetes_namespace_v1", ["create"], {"metadata": [{"labels": null}]})
	count(deny) == 0 with input as plan("kubernetes_namespace_v1", ["no-op"], {"metadata": [{"labels": null}]})
	count(deny) == 0 with input as plan("kubernetes_namespace_v1", ["update"], {"metadata": [{"labels": {"team": "shop"}}]})
}

test_a_public_bucket_is_a_warning if {
	count(warn) == 1 with input as plan("yandex_storage_bucket_grant", ["update"], {"acl": "public-read"})
	count(warn) == 0 with input as plan("yandex_storage_bucket_grant", ["create"], {"acl": "private"})
}

test_a_bucket_without_versioning_is_a_warning if {
	count(warn) == 1 with input as plan("yandex_storage_bucket", ["create"], {"versioning": [{"enabled": false}]})
	count(warn) == 0 with input as plan("yandex_storage_bucket", ["create"], {"versioning": [{"enabled": true}]})
}
