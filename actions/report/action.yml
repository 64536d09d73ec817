name: Terrace report
description: >-
  The last job of a run; it needs no checkout and runs no code from the repository. For a pull request it keeps one
  comment for all jobs. On the default branch it tells the pull request of an apply that was rejected or lost, and
  needs `actions: write`, `contents: read`, `deployments: read` and `pull-requests: write`. It
  fails when any job failed, was cancelled or lost its output, so it serves as the one required check.
inputs:
  order:
    description: The `order` output of actions/detect-units. Empty counts as a failure.
    required: true
  results:
    description: >-
      The result of each earlier job, as `detect=success plan=failure`. Name `check` only if the workflow has a job
      for actions/check.
    required: true
  applies:
    description: On the default branch, the `matrix` output of actions/gate.
  environments:
    description: The same as for actions/detect-units. Each set of environments has a comment of its own.
  comment:
    description: 'Whether to comment on the pull request. That needs `pull-requests: write`.'
    default: 'true'
  comment-author:
    description: The login that `github-token` comments as. Only that login's comments are updated.
    default: github-actions[bot]
  github-token:
    description: The token for every call to GitHub.
    default: ${{ github.token }}
outputs:
  result:
    description: >-
      For a pull request, `changes`, `no-changes`, `not-planned` or `failed`. On the default branch, `done`,
      `continued` (another run does the rest) or `failed`.
runs:
  using: node24
  main: ../../dist/actions/report.js
