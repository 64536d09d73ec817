# Call this on `schedule` and on `workflow_dispatch`.
name: Terrace drift

on:
  workflow_call:
    inputs:
      environments:
        description: The environments to cover, separated by commas. By default, all.
        type: string
        default: ''
      runs-on:
        description: The label of the runners.
        type: string
        default: ubuntu-latest
      terragrunt-version:
        description: As for actions/setup.
        type: string
        default: ''
      engine:
        description: As for actions/setup.
        type: string
        default: ''
      engine-version:
        description: As for actions/setup.
        type: string
        default: ''
      parallelism:
        description: The most units at work at once in a job. By default, the number of processors.
        type: string
        default: ''
      units-per-job:
        description: An environment with more selected units is split into several jobs.
        type: number
        default: 50
      apply-workflow:
        description: The file name of the workflow that calls terrace-apply.yml, for links in issues.
        type: string
        default: terrace-apply.yml
    secrets:
      SOPS_AGE_KEY:
        description: The age keys for sops files, one a line.
        required: false
      TERRACE_PLAN_VARIABLES:
        description: Secret variables for plan jobs, one `NAME=value` a line.
        required: false
      TERRACE_GIT_TOKEN:
        description: A token that reads private module repositories.
        required: false
      TERRACE_SSH_KEY:
        description: An SSH key that reads private module repositories.
        required: false

permissions: {}

concurrency:
  group: terrace-drift-${{ inputs.environments }}
  cancel-in-progress: false

jobs:
  detect:
    name: Detect
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
    outputs:
      order: ${{ steps.detect.outputs.order }}
      matrix: ${{ steps.detect.outputs.matrix }}
      plan: ${{ steps.detect.outputs.plan }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: detect
        uses: terrace-actions/terrace/actions/detect-units@v1
        with:
          purpose: drift
          environments: ${{ inputs.environments }}
          units-per-job: ${{ inputs.units-per-job }}

  plan:
    name: Plan ${{ matrix.name }}
    needs: detect
    if: needs.detect.outputs.plan == 'true'
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.detect.outputs.matrix) }}
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ matrix.github-environment }}
    permissions:
      contents: read
      id-token: write # the plan role
    env:
      HAS_SOPS_KEY: ${{ secrets.SOPS_AGE_KEY != '' }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: terrace-actions/terrace/actions/setup@v1
        with:
          terragrunt-version: ${{ inputs.terragrunt-version }}
          engine: ${{ inputs.engine }}
          engine-version: ${{ inputs.engine-version }}
          tools: ${{ matrix.tools }}
      - if: matrix.cloud.aws-role || matrix.cloud.google-provider || matrix.cloud.azure-client
        uses: terrace-actions/terrace/actions/cloud-login@v1
        with:
          cloud: ${{ toJSON(matrix.cloud) }}
      - uses: terrace-actions/terrace/actions/credentials@v1
        with:
          variables: ${{ secrets.TERRACE_PLAN_VARIABLES }}
          git-token: ${{ secrets.TERRACE_GIT_TOKEN }}
          ssh-key: ${{ secrets.TERRACE_SSH_KEY }}
          yandex-service-account: ${{ matrix.cloud.yandex-service-account }}
      - if: env.HAS_SOPS_KEY == 'true'
        uses: terrace-actions/terrace/actions/sops-setup@v1
        with:
          age-key: ${{ secrets.SOPS_AGE_KEY }}
      - uses: terrace-actions/terrace/actions/drift@v1
        with:
          order: ${{ needs.detect.outputs.order }}
          job: ${{ matrix.job }}
          parallelism: ${{ inputs.parallelism }}
          mode: plan

  issues:
    name: Issues
    needs: [detect, plan]
    if: ${{ !cancelled() && needs.detect.result == 'success' }}
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
      actions: read # the runs that wrote the ledger
      deployments: read # the ledger
      issues: write # one for each unit that drifted
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: terrace-actions/terrace/actions/drift@v1
        with:
          mode: issues
          order: ${{ needs.detect.outputs.order }}
          environments: ${{ inputs.environments }}
          apply-workflow: ${{ inputs.apply-workflow }}
