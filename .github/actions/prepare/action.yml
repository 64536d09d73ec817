name: Prepare
description: Gives a job the tools and credentials that the units under live/ need.
inputs:
  tools:
    description: The `tools` of the matrix entry.
  variables:
    description: Secret variables, one `NAME=value` a line. `KUBECONFIG_BASE64` becomes the kubeconfig.
  sops-key:
    description: The age key of infrastructure-secrets.yaml.
  yandex-service-account:
    description: The service account to act as.
runs:
  using: composite
  steps:
    - uses: ./actions/setup
      with:
        tools: ${{ inputs.tools }}
    - uses: ./actions/credentials
      with:
        variables: ${{ inputs.variables }}
        yandex-service-account: ${{ inputs.yandex-service-account }}
    - if: inputs.sops-key != ''
      uses: ./actions/sops-setup
      with:
        age-key: ${{ inputs.sops-key }}
    - name: Write the kubeconfig
      if: env.KUBECONFIG_BASE64 != ''
      shell: bash
      run: | # zizmor: ignore[github-env] The value is a path of the runner's own.
        umask 077
        base64 --decode <<< "$KUBECONFIG_BASE64" > "$RUNNER_TEMP/kubeconfig"
        echo "KUBECONFIG=$RUNNER_TEMP/kubeconfig" >> "$GITHUB_ENV"
