name: Terrace cloud login
description: >-
  Signs in to AWS, Google Cloud and Azure by OIDC, with each maker's own action, as .terrace.yml says under an
  environment's `cloud`. The job needs `id-token: write`.
inputs:
  cloud:
    description: The `cloud` of a matrix entry from actions/detect-units or actions/gate, as JSON.
    required: true
runs:
  using: composite
  steps:
    - if: fromJSON(inputs.cloud).aws-role
      uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
      with:
        role-to-assume: ${{ fromJSON(inputs.cloud).aws-role }}
        aws-region: ${{ fromJSON(inputs.cloud).aws-region }}
        role-duration-seconds: ${{ fromJSON(inputs.cloud).aws-session-seconds }}
        role-session-name: terrace-${{ github.run_id }}
    - if: fromJSON(inputs.cloud).google-provider
      uses: google-github-actions/auth@7c6bc770dae815cd3e89ee6cdf493a5fab2cc093 # v3.0.0
      with:
        workload_identity_provider: ${{ fromJSON(inputs.cloud).google-provider }}
        service_account: ${{ fromJSON(inputs.cloud).google-service-account }}
    - if: fromJSON(inputs.cloud).azure-client
      uses: azure/login@f5d393ae46f8fde4be8b75f32e3fc50e654ad0ca # v3.0.1
      with:
        client-id: ${{ fromJSON(inputs.cloud).azure-client }}
        tenant-id: ${{ fromJSON(inputs.cloud).azure-tenant }}
        subscription-id: ${{ fromJSON(inputs.cloud).azure-subscription }}
