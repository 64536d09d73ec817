import { type Files, TestRepository } from '../test/support/repository.ts';

export interface MonorepoSize {
  environments: number;
  services: number;
}

const rootConfiguration = `locals {
  environment = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals.name
}

remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("STATE_DIR")}/\${path_relative_to_include()}/terraform.tfstate" }
}

inputs = { environment = local.environment }
`;

const componentModule = `variable "environment" {
  type = string
}

variable "settings" {
  type = map(string)
}

variable "upstream" {
  type = list(string)
}

resource "terraform_data" "component" {
  input = merge(var.settings, { environment = var.environment, upstream = var.upstream, generation = 1 })
}

output "address" {
  value = join("/", [var.environment, var.settings["address"]])
}
`;

/** `key` is the unit's entry in infrastructure.yaml, and `upstream` holds the paths of its dependencies. */
function unitConfiguration(key: string, upstream: string[]): string {
  const dependencies = upstream.map(
    (path, index) => `dependency "upstream_${index}" {
  config_path  = "${path}"
  mock_outputs = { address = "not-applied-yet" }
}
`,
  );
  return `include "root" {
  path = find_in_parent_folders("root.hcl")
}

locals {
  environment = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals.name
  platform    = yamldecode(file(find_in_parent_folders("infrastructure.yaml"))).environments[local.environment]
}

terraform {
  source = "\${get_repo_root()}/modules//component"
}

${dependencies.join('\n')}
inputs = {
  settings = local.platform.${key}
  upstream = [${upstream.map((_, index) => `dependency.upstream_${index}.outputs.address`).join(', ')}]
}
`;
}

/** One change each, on top of `main`. */
export const branches = {
  'one-key': ['infrastructure.yaml', 'replicas: 2', 'replicas: 4'],
  'upstream-quiet': ['infrastructure.yaml', 'owner: platform', 'owner: security'],
  'upstream-output': ['infrastructure.yaml', '10.0.0.0/16', '10.8.0.0/16'],
  everything: ['modules/component/main.tf', 'generation = 1', 'generation = 2'],
} as const;

/**
 * A repository of `environments * (2 + 2 * services)` units that all read one YAML file and need no provider.
 * In each environment, cluster and every db depend on network, and each app on cluster and its db.
 * State is kept under $STATE_DIR.
 */
export function makeMonorepo({ environments, services }: MonorepoSize): TestRepository {
  const files: Files = { 'live/root.hcl': rootConfiguration, 'modules/component/main.tf': componentModule };
  let yaml = 'environments:\n';
  for (let index = 0; index < environments; index++) {
    const name = `env${index}`;
    const addUnit = (key: string, ...upstream: string[]) => {
      files[`live/${name}/${key.replace('.', '/')}/terragrunt.hcl`] = unitConfiguration(key, upstream);
    };
    files[`live/${name}/env.hcl`] = `locals {\n  name = "${name}"\n}\n`;
    yaml += `  ${name}:\n    network: { address: 10.0.0.0/16, owner: platform }\n    cluster: { address: k8s }\n`;
    addUnit('network');
    addUnit('cluster', '../network');
    for (let service = 0; service < services; service++) {
      yaml += `    svc${service}:\n      db: { address: db${service} }\n      app: { address: app${service}, replicas: 2 }\n`;
      addUnit(`svc${service}.db`, '../../network');
      addUnit(`svc${service}.app`, '../../cluster', '../db');
    }
  }
  const repository = TestRepository.create({ ...files, 'infrastructure.yaml': yaml });
  for (const [branch, [file, from, to]] of Object.entries(branches)) {
    repository.git('switch', '--quiet', '--create', branch, 'main');
    repository.edit(file, from, to);
    repository.commit({}, branch);
  }
  repository.git('switch', '--quiet', 'main');
  repository.git('gc', '--quiet');
  return repository;
}
