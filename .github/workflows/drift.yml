# Keeps one issue for each unit of the example that has drifted.
name: Drift

on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: drift
  cancel-in-progress: false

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
          purpose: drift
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
      - uses: ./actions/drift
        with:
          order: ${{ needs.detect.outputs.order }}
          job: ${{ matrix.job }}
          mode: plan

  issues:
    name: Issues
    needs: [detect, plan]
    if: ${{ !cancelled() && needs.detect.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read # the runs that wrote the ledger
      deployments: read # the ledger
      issues: write # one for each unit that drifted
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/drift
        with:
          mode: issues
          order: ${{ needs.detect.outputs.order }}
          apply-workflow: apply.yml
