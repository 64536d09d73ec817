name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_call:

permissions: {}

concurrency:
  group: ci-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    name: Lint, build and test
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Let scripts/isolated make a network namespace
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run .ci/run
        # The pinned tools come from conda-forge, and the image keeps its conda off the PATH.
        run: PATH="$PATH:$CONDA/bin" .ci/run
