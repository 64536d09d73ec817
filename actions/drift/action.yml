name: Terrace drift
description: >-
  Plans every unit with no lock, and keeps one issue for each that has drifted, is unapplied or cannot be
  checked. After a checkout it does all of that. With `mode` it does one part, so that the plans can be spread
  over jobs. Finding drift is a success; a check that fails is not.
inputs:
  mode:
    description: >-
      `all` plans and keeps the issues. `plan` does one job of actions/detect-units, and hands its redacted
      report on. `issues` keeps the issues from those reports, and runs no code from the repository. Keeping
      issues needs `issues: write`, `deployments: read` and `actions: read`.
    default: all
  order:
    description: For `plan` and `issues`, the `order` output of actions/detect-units.
  job:
    description: For `plan`, the `job` of the matrix entry.
  environments:
    description: Without `order`, the environments to cover, separated by commas or lines. By default, all.
  apply-workflow:
    description: The file name of the workflow that applies, for the commands that an issue shows.
    default: terrace-apply.yml
  parallelism:
    description: The most units at work at once. By default, the number of processors.
  comment-author:
    description: The login that `github-token` writes as. Only that login's issues are believed and updated.
    default: github-actions[bot]
  github-token:
    description: Reads the ledger and keeps the issues.
    default: ${{ github.token }}
outputs:
  result:
    description: '`clean`, `found` or `failed`.'
  drifted:
    description: The number of units that were changed outside the code.
  unapplied:
    description: The number of units whose merged code is not applied.
  failed:
    description: The number of units whose plan failed.
runs:
  using: node24
  main: ../../dist/actions/drift.js
