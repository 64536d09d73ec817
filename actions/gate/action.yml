name: Terrace gate
description: >-
  Stands between the plan jobs and the approval on the default branch. It shows each environment's plan and how it
  differs from the pull request's, records environments with no changes, cancels older runs that are only waiting,
  and lists the environments to apply. It needs no checkout. Its job needs `actions: write`, `contents: read`,
  `deployments: write` and `pull-requests: write`.
inputs:
  order:
    description: The `order` output of actions/detect-units.
    required: true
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
  count:
    description: >-
      The number of environments to apply. It is set even when the step fails for another environment.
  matrix:
    description: >-
      For `strategy.matrix`. Each entry has `environment`, `github-environment`, `cloud`, `tools`, `bundles` and
      `pull-requests`.
runs:
  using: node24
  main: ../../dist/actions/gate.js
