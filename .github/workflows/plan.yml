# Plans the example under live/. This, apply.yml and drift.yml compose the actions by hand, so that they run
# the code of the commit at hand and not a release. Other repositories call terrace-pull-request.yml.
name: Plan

on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: plan-${{ github.ref }}
  cancel-in-progress: true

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
      check: ${{ steps.detect.outputs.check }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: detect
        uses: ./actions/detect-units
        with:
          purpose: review
          environments: ${{ env.ENVIRONMENTS }}

  check:
    name: Check
    needs: detect
    if: needs.detect.outputs.check == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/setup
        with:
          checks: true
      - uses: ./actions/check
        with:
          order: ${{ needs.detect.outputs.order }}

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

  report:
    name: Result
    needs: [detect, check, plan]
    # GitHub counts a skipped job as a passed check, so this one always runs.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/report
        with:
          order: ${{ needs.detect.outputs.order }}
          environments: ${{ env.ENVIRONMENTS }}
          results: detect=${{ needs.detect.result }} check=${{ needs.check.result }} plan=${{ needs.plan.result }}
