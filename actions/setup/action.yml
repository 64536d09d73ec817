name: Terrace setup
description: >-
  Installs Terragrunt, OpenTofu or Terraform and the tools that .terrace.yml switches on, each verified against
  its maker's checksums, and restores the provider cache. A tool with no version named anywhere is taken from
  the PATH if it is there.
inputs:
  terragrunt-version:
    description: An exact version. By default, the one in .terragrunt-version, .tool-versions or mise.toml.
  engine:
    description: >-
      `tofu` or `terraform`. By default, the one that a version file names, else the one on the PATH, else `tofu`.
  engine-version:
    description: >-
      An exact version. By default, the one in .opentofu-version, .terraform-version, .tool-versions or mise.toml.
  checks:
    description: Whether to install tflint and trivy when .terrace.yml switches them on. Only actions/check needs them.
    default: 'false'
  tools:
    description: >-
      More tools to install, separated by spaces, each with an optional version, such as `conftest tflint@0.62.1`.
      The tools are sops, tflint, trivy, conftest and infracost.
  cache-providers:
    description: Whether to keep providers in GitHub's cache, keyed by the committed lock files.
    default: 'true'
outputs:
  engine:
    description: '`tofu` or `terraform`.'
  cache-hit:
    description: '`true` when providers were restored from the cache.'
runs:
  using: node24
  main: ../../dist/actions/setup.js
  post: ../../dist/actions/setup-post.js
  post-if: success()
