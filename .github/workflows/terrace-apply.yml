# Call this on `push` to the default branch and on `workflow_dispatch`, with no `concurrency` or `paths` of your own.
name: Terrace apply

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
      max-rounds:
        description: The most runs in a row that Terrace starts by itself for one commit.
        type: number
        default: 20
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
      TERRACE_APPLY_VARIABLES:
        description: Secret variables for apply jobs, one `NAME=value` a line.
        required: false
      TERRACE_PLAN_IDENTITY:
        description: The age private key that opens saved plans.
        required: false

permissions: {}

jobs:
  detect:
    name: Detect
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
      actions: read # the runs that wrote the ledger
      deployments: read # the ledger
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
          purpose: apply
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
      - uses: terrace-actions/terrace/actions/plan@v1
        with:
          order: ${{ needs.detect.outputs.order }}
          job: ${{ matrix.job }}
          parallelism: ${{ inputs.parallelism }}
          recipient: ${{ inputs.plan-recipient || vars.TERRACE_PLAN_RECIPIENT }}

  gate:
    name: Review
    needs: [detect, plan]
    # One environment's failure holds up no other, and a run with nothing to plan still replaces a waiting one.
    if: ${{ !cancelled() && needs.detect.result == 'success' }}
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
      actions: write # approvals, cancelling a waiting run, starting the next
      deployments: write # the ledger
      pull-requests: write # the outcome
    outputs:
      count: ${{ steps.gate.outputs.count }}
      matrix: ${{ steps.gate.outputs.matrix }}
    steps:
      - id: gate
        uses: terrace-actions/terrace/actions/gate@v1
        with:
          order: ${{ needs.detect.outputs.order }}
          max-rounds: ${{ inputs.max-rounds }}

  apply:
    name: Apply ${{ matrix.environment }}
    needs: gate
    if: ${{ !cancelled() && needs.gate.outputs.count != '' && needs.gate.outputs.count != '0' }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.gate.outputs.matrix) }}
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ matrix.github-environment }}
    # GitHub keeps one pending job and drops the rest. That loses nothing, since every run starts from the ledger.
    concurrency:
      group: terrace-apply-${{ matrix.environment }}
      cancel-in-progress: false
    permissions:
      contents: read
      actions: write # approvals, cancelling a waiting run, starting the next
      deployments: write # the ledger
      pull-requests: write # the outcome
      id-token: write # the apply role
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
          variables: ${{ secrets.TERRACE_APPLY_VARIABLES }}
          git-token: ${{ secrets.TERRACE_GIT_TOKEN }}
          ssh-key: ${{ secrets.TERRACE_SSH_KEY }}
          yandex-service-account: ${{ matrix.cloud.yandex-service-account }}
      - if: env.HAS_SOPS_KEY == 'true'
        uses: terrace-actions/terrace/actions/sops-setup@v1
        with:
          age-key: ${{ secrets.SOPS_AGE_KEY }}
      - uses: terrace-actions/terrace/actions/apply@v1
        with:
          bundles: ${{ matrix.bundles }}
          pull-requests: ${{ matrix.pull-requests }}
          identity: ${{ secrets.TERRACE_PLAN_IDENTITY }}
          parallelism: ${{ inputs.parallelism }}
          max-rounds: ${{ inputs.max-rounds }}

  report:
    name: Result
    needs: [detect, plan, gate, apply]
    if: ${{ !cancelled() }}
    runs-on: ${{ inputs.runs-on }}
    permissions:
      contents: read
      actions: write # starting a run for what a lost job left
      deployments: read # whether that job had begun to apply
      pull-requests: write # the outcome
    steps:
      - uses: terrace-actions/terrace/actions/report@v1
        with:
          order: ${{ needs.detect.outputs.order }}
          applies: ${{ needs.gate.outputs.matrix }}
          results: >-
            detect=${{ needs.detect.result }} plan=${{ needs.plan.result }}
            gate=${{ needs.gate.result }} apply=${{ needs.apply.result }}
