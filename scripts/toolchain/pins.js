import defaults from '../../src/shared/runner/versions.json' with { type: 'json' };

/** Every program that the demo, the tests and CI use, with its version and its conda-forge package. */
export const pins = {
  node: { version: '24.16.0', conda: 'nodejs' },
  terragrunt: { version: defaults.terragrunt, conda: 'terragrunt' },
  'terragrunt-oldest': { version: '0.85.1', conda: 'terragrunt', program: 'terragrunt' },
  tofu: { version: defaults.tofu, conda: 'opentofu' },
  terraform: { version: defaults.terraform, conda: 'terraform' },
  sops: { version: defaults.sops, conda: 'go-sops' },
  tflint: { version: defaults.tflint, conda: 'tflint' },
  conftest: { version: defaults.conftest, conda: 'conftest' },
  trivy: { version: defaults.trivy, conda: 'trivy' },
  'git-lfs': { version: '3.7.1', conda: 'git-lfs' },
  minio: { version: '2025.01.20.14.49.07', conda: 'minio-server' },
  etcd: { version: '3.4.16', conda: 'etcd' },
  'kube-apiserver': { version: '1.34.3', conda: 'kubernetes-server' },
  act: { version: '0.2.87', conda: 'act' },
  actionlint: { version: '1.7.12', conda: 'actionlint' },
  zizmor: { version: '1.23.1', conda: 'zizmor' },
  'provider-random': { version: '3.9.0', conda: 'terraform-provider-random', provider: 'random' },
  'provider-local': { version: '2.9.0', conda: 'terraform-provider-local', provider: 'local' },
  'provider-archive': { version: '2.8.0', conda: 'terraform-provider-archive', provider: 'archive' },
  'provider-kubernetes': { version: '3.1.0', conda: 'terraform-provider-kubernetes', provider: 'kubernetes' },
  'provider-aws': { version: '6.46.0', conda: 'terraform-provider-aws', provider: 'aws' },
};

const demo = ['node', 'terragrunt', 'tofu', 'sops', 'provider-random', 'provider-local'];
const test = [
  ...demo,
  ...['terragrunt-oldest', 'terraform', 'tflint', 'conftest', 'trivy', 'minio', 'etcd', 'kube-apiserver'],
  ...['git-lfs', 'provider-archive', 'provider-kubernetes'],
];

/** What each kind of work needs, so that the demo does not download a Kubernetes server. */
export const toolSets = {
  node: ['node'],
  demo,
  test,
  workflows: [
    ...demo,
    'provider-kubernetes',
    'minio',
    'tflint',
    'conftest',
    'trivy',
    'act',
    'actionlint',
    'zizmor',
  ],
  aws: [...demo, 'provider-aws'],
};
