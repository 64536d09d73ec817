name: Terrace apply
description: >-
  Applies one environment's saved plans, if they were approved and are still current, and records that in the
  ledger. Its job needs a checkout, a `concurrency` group for the environment, `actions: write`, `contents: read`,
  `deployments: write` and `pull-requests: write`.
inputs:
  bundles:
    description: The `bundles` of actions/gate's matrix entry, or the `bundles` output of actions/plan.
    required: true
  identity:
    description: The age private keys that open the plans. By default, TERRACE_PLAN_IDENTITY from the environment.
  environment:
    description: The environment to apply. It may be left out when `bundles` holds only one.
  pull-requests:
    description: The `pull-requests` of actions/gate's matrix entry. By default they are looked up.
  parallelism:
    description: The most units at work at once. By default, the number of processors.
  max-rounds:
    description: The most runs in a row that Terrace starts by itself for one commit.
    default: '20'
  comment-author:
    description: The login that `github-token` comments as. Only that login's comments are updated.
    default: github-actions[bot]
  github-token:
    description: The token for every call to GitHub.
    default: ${{ github.token }}
outputs:
  result:
    description: >-
      `done`, or `superseded` when a newer run takes over. The step fails with `next-round`, `expired`, `refused`
      and `failed`.
  report-file:
    description: A JSON file of each unit's result, with secrets hidden.
runs:
  using: node24
  main: ../../dist/actions/apply.js
