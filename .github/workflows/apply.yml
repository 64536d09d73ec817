# Applies the example under live/, once a reviewer of the GitHub environment has approved the plan.
name: Apply

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      units:
        description: Paths of units to plan even though they have not changed, separated by commas.
      environment:
        description: The environment of those units.
      refresh-only:
        description: Accept what was changed outside into their state, and change nothing.
        type: boolean
      digest:
        description: The digest of a published plan that you approve.
      round:
        description: Leave this empty. Terrace sets it when it continues a run.

permissions: {}

env:
  ENVIRONMENTS: ${{ vars.TERRACE_ENVIRONMENTS || 'sandbox' }}
  STATE_BUCKET: ${{ vars.STATE_BUCKET }}
  STATE_ENDPOINT: ${{ vars.STATE_ENDPOINT }}
  STATE_REGION: ${{ vars.STATE_REGION }}
  SANDBOX_DIR: ${{ vars.SANDBOX_DIR }}
  YC_CLOUD_ID: ${{ vars.YC_CLOUD_ID }}
  YC_FOLDER_ID: ${{ vars.YC_FOLDER_ID }}
  YC_STAGE_FOLDER_ID: ${{ vars.YC_STAGE_FOLDER_ID }}
  KUBE_CONTEXT: ${{ vars.KUBE_CONTEXT }}
  DOCKER_REGISTRY: ${{ vars.DOCKER_REGISTRY }}

jobs:
  detect:
    name: Detect
    runs-on: ubuntu-latest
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
        uses: ./actions/detect-units
        with:
          purpose: apply
          environments: ${{ env.ENVIRONMENTS }}

  plan:
    name: Plan ${{ matrix.name }}
    needs: detect
    if: needs.detect.outputs.plan == 'true'
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.detect.outputs.matrix) }}
    runs-on: ubuntu-latest
    environment: ${{ matrix.github-environment }}
    permissions:
      contents: read
      id-token: write # the plan role
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/prepare
        with:
          tools: ${{ matrix.tools }}
          variables: ${{ secrets.TERRACE_PLAN_VARIABLES }}
          sops-key: ${{ secrets.SOPS_AGE_KEY }}
          yandex-service-account: ${{ matrix.cloud.yandex-service-account }}
      - uses: ./actions/plan
        with:
          order: ${{ needs.detect.outputs.order }}
          job: ${{ matrix.job }}
          recipient: ${{ vars.TERRACE_PLAN_RECIPIENT }}

  gate:
    name: Review
    needs: [detect, plan]
    if: ${{ !cancelled() && needs.detect.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: write # approvals, cancelling a waiting run, starting the next
      deployments: write # the ledger
      pull-requests: write # the outcome
    outputs:
      count: ${{ steps.gate.outputs.count }}
      matrix: ${{ steps.gate.outputs.matrix }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: gate
        uses: ./actions/gate
        with:
          order: ${{ needs.detect.outputs.order }}

  apply:
    name: Apply ${{ matrix.environment }}
    needs: gate
    if: ${{ !cancelled() && needs.gate.outputs.count != '' && needs.gate.outputs.count != '0' }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.gate.outputs.matrix) }}
    runs-on: ubuntu-latest
    environment: ${{ matrix.github-environment }}
    concurrency:
      group: terrace-apply-${{ matrix.environment }}
      cancel-in-progress: false
    permissions:
      contents: read
      actions: write # approvals, cancelling a waiting run, starting the next
      deployments: write # the ledger
      pull-requests: write # the outcome
      id-token: write # the apply role
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/prepare
        with:
          tools: ${{ matrix.tools }}
          variables: ${{ secrets.TERRACE_APPLY_VARIABLES }}
          sops-key: ${{ secrets.SOPS_AGE_KEY }}
          yandex-service-account: ${{ matrix.cloud.yandex-service-account }}
      - uses: ./actions/apply
        with:
          bundles: ${{ matrix.bundles }}
          pull-requests: ${{ matrix.pull-requests }}
          identity: ${{ secrets.TERRACE_PLAN_IDENTITY }}

  report:
    name: Result
    needs: [detect, plan, gate, apply]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: write # starting a run for what a lost job left
      deployments: read # whether that job had begun to apply
      pull-requests: write # the outcome
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/report
        with:
          order: ${{ needs.detect.outputs.order }}
          applies: ${{ needs.gate.outputs.matrix }}
          results: >-
            detect=${{ needs.detect.result }} plan=${{ needs.plan.result }}
            gate=${{ needs.gate.result }} apply=${{ needs.apply.result }}
