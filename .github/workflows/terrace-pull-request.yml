# Call this on `pull_request` and `merge_group`, and require the check "Result". Its plans are never applied.
name: Terrace pull request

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
      plan-recipient:
        description: The age public key for saved plans. By default, the variable TERRACE_PLAN_RECIPIENT.
        type: string
        default: ''
      checks:
        description: Whether to run actions/check.
        type: boolean
        default: true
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
  group: terrace-review-${{ github.workflow }}-${{ github.ref }}-${{ inputs.environments }}
  cancel-in-progress: true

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
      check: ${{ steps.detect.outputs.check }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: detect
        uses: terrace-actions/terrace/actions/detect-units@v1
        with:
          purpose: review
          environments: ${{ inputs.environments }}
          units-per-job: ${{ inputs.units-per-job }}

  check:
    name: Check
    needs: detect
    if: inputs.checks && needs.detect.outputs.check == 'true'
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: terrace-actions/terrace/actions/setup@v1
        with:
          terragrunt-version: ${{ inputs.terragrunt-version }}
          engine: ${{ inputs.engine }}
          engine-version: ${{ inputs.engine-version }}
          checks: true
      - uses: terrace-actions/terrace/actions/credentials@v1
        with:
          # Checks cover every environment, and these only read module repositories.
          git-token: ${{ secrets.TERRACE_GIT_TOKEN }} # zizmor: ignore[secrets-outside-env]
          ssh-key: ${{ secrets.TERRACE_SSH_KEY }} # zizmor: ignore[secrets-outside-env]
      - uses: terrace-actions/terrace/actions/check@v1
        with:
          order: ${{ needs.detect.outputs.order }}
          parallelism: ${{ inputs.parallelism }}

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
      - uses: terrace-actions/terrace/actions/plan@v1
        with:
          order: ${{ needs.detect.outputs.order }}
          job: ${{ matrix.job }}
          parallelism: ${{ inputs.parallelism }}
          recipient: ${{ inputs.plan-recipient || vars.TERRACE_PLAN_RECIPIENT }}

  report:
    name: Result
    needs: [detect, check, plan]
    # GitHub counts a skipped job as a passed check, so this one always runs.
    if: always()
    runs-on: ${{ inputs.runs-on }}
    permissions:
      pull-requests: write # the comment
    steps:
      - uses: terrace-actions/terrace/actions/report@v1
        with:
          order: ${{ needs.detect.outputs.order }}
          environments: ${{ inputs.environments }}
          results: >-
            detect=${{ needs.detect.result }} plan=${{ needs.plan.result }}
            ${{ inputs.checks && format('check={0}', needs.check.result) || '' }}
