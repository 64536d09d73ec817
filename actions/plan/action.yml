name: Terrace plan
description: >-
  Plans the affected units in dependency order, uploads the encrypted plans and writes the job summary. With
  `order` it does one job of actions/detect-units. Without, it detects the units itself and keeps one comment on
  the pull request. A plan with changes is a success.
inputs:
  recipient:
    description: >-
      The age public keys to encrypt the plans to, one a line. By default, TERRACE_PLAN_RECIPIENT from the
      environment. Without one nothing is uploaded, which is an error for a plan that is to be applied.
  order:
    description: The `order` output of actions/detect-units.
  job:
    description: With `order`, the `job` of the matrix entry.
  purpose:
    description: Without `order`, `review` or `apply`, as for actions/detect-units.
  environments:
    description: Without `order`, the environments to cover, separated by commas or lines. By default, all.
  base:
    description: Without `order`, a commit to compare with in place of the event's base.
  comment:
    description: 'Without `order`, whether to comment on the pull request. That needs `pull-requests: write`.'
    default: 'true'
  comment-author:
    description: The login that `github-token` comments as. Only that login's comment is updated.
    default: github-actions[bot]
  parallelism:
    description: The most units at work at once. By default, the number of processors.
  retention-days:
    description: How long the encrypted plans are kept. One that is gone, or over 5 days old, is made afresh.
    default: '5'
  github-token:
    description: Fetches missing commits and, without `order`, reads the ledger and comments.
    default: ${{ github.token }}
outputs:
  result:
    description: '`changes`, `no-changes` or `failed`; `not-planned` for a fork or Dependabot.'
  count:
    description: The number of units in the report.
  bundles:
    description: The uploaded plans with their digests, for the `bundles` input of actions/apply.
  report-file:
    description: A JSON file of each unit's result and changes, with secrets hidden.
runs:
  using: node24
  main: ../../dist/actions/plan.js
