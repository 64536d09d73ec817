name: Terrace check
description: >-
  Formats, validates, lints and tests what a change affects, with no cloud credentials and no sops key. Findings
  become file annotations and the job summary. An error fails the step; a warning does not.
inputs:
  order:
    description: The `order` output of actions/detect-units. With it, the findings also reach actions/report.
  base:
    description: Without `order`, a commit to compare with in place of the event's base.
  environments:
    description: Without `order`, the environments to cover, separated by commas or lines. By default, all.
  all:
    description: Without `order`, whether to check everything, as a scheduled run does.
    default: 'false'
  applying-tests:
    description: Whether to also run module tests that create real resources. They need credentials.
    default: 'false'
  parallelism:
    description: The most tools at work at once. By default, the number of processors.
  github-token:
    description: Fetches missing commits.
    default: ${{ github.token }}
outputs:
  result:
    description: '`passed` or `failed`.'
  report-file:
    description: A JSON file of what ran and of every finding, with secrets hidden.
runs:
  using: node24
  main: ../../dist/actions/check.js
