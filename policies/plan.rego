# Rules for the JSON of every plan. A deny stops the plan from being applied, and a warn is shown to its reviewer.
package main

import rego.v1

# Only what the plan writes, so that a new rule does not block the changes to a unit that broke it long ago.
written contains resource if {
	some resource in input.resource_changes
	some action in resource.change.actions
	action in {"create", "update"}
}

credential_arguments := {
	"client_key", "password", "service_account_key_file",
	"storage_secret_key", "token", "ymq_secret_key",
}

deny contains message if {
	some provider in input.configuration.provider_config
	some argument in credential_arguments
	provider.expressions[argument]
	message := sprintf("The provider %s sets %s, which a saved plan would keep. Pass it in the environment.", [provider.name, argument])
}

deny contains message if {
	some resource in written
	regex.match(`^yandex_resourcemanager_(cloud|folder)_iam_`, resource.type)
	message := sprintf("%s grants a role on a whole folder or cloud. Bind it to the one resource that needs it.", [resource.address])
}

deny contains message if {
	some resource in written
	resource.type == "yandex_storage_bucket"
	resource.change.after.force_destroy
	message := sprintf("%s sets force_destroy, so removing it would delete its objects. Empty it by hand instead.", [resource.address])
}

deny contains message if {
	some resource in written
	resource.type == "kubernetes_namespace_v1"
	not resource.change.after.metadata[0].labels.team
	message := sprintf("%s has no team label. Add one in infrastructure.yaml.", [resource.address])
}

warn contains message if {
	some resource in written
	resource.type == "yandex_storage_bucket_grant"
	resource.change.after.acl != "private"
	message := sprintf("%s lets anyone list and read the bucket.", [resource.address])
}

warn contains message if {
	some resource in written
	resource.type == "yandex_storage_bucket"
	not resource.change.after.versioning[0].enabled
	message := sprintf("%s has no versioning, so an overwritten object is lost.", [resource.address])
}
