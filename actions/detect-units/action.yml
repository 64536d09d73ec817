name: Terrace detect units
description: >-
  Finds the units that a change affects, and splits them into jobs. It needs a checkout, which may be shallow,
  and no cloud credentials, keys or Terragrunt. It runs no code from the repository.
inputs:
  purpose:
    description: >-
      `review` compares with the base of a pull request, merge group or branch. `apply` compares each environment
      with its ledger, and needs `deployments: read` and `actions: read`. `drift` selects every unit. By default,
      `drift` on a schedule, `apply` on the default branch and `review` anywhere else.
  environments:
    description: The environments to cover, separated by commas or lines. By default, all.
  base:
    description: For a review, a commit to compare with in place of the event's base.
  units-per-job:
    description: >-
      An environment with more selected units is split into several jobs. Units that depend on each other stay in
      one job.
    default: '50'
  github-token:
    description: Fetches missing commits and reads the ledger.
    default: ${{ github.token }}
outputs:
  count:
    description: The number of units to plan. An empty matrix is an error, so guard the matrix job with this.
  units:
    description: >-
      The selected units as JSON, `[{path, environment, status}]`. Past 200 kB it is left empty; use `units-file`.
  units-file:
    description: A JSON file of the selected units, with their dependencies and reasons.
  matrix:
    description: >-
      For `strategy.matrix`. Each entry has `job`, `name`, `environment`, `github-environment` (its
      `plan_environment`, or empty), `cloud` (for actions/cloud-login) and `tools` (for actions/setup).
  order:
    description: Refers to what was detected. Pass it as it is to the `order` input of the other actions.
  plan:
    description: '`true` when there are units to plan and the run has the secrets to plan them.'
  check:
    description: '`true` when there are files for actions/check to look at and the run has secrets.'
runs:
  using: node24
  main: ../../dist/actions/detect-units.js
