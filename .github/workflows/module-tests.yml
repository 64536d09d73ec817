# Runs every check on the example's modules, with the tests that create real resources, which no pull request runs.
name: Module tests

on:
  schedule:
    - cron: '43 4 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: module-tests
  # A test that is cut short leaves its resources behind.
  cancel-in-progress: false

jobs:
  test:
    name: Test
    runs-on: ubuntu-latest
    # Its credentials should reach only an account that is there for tests.
    environment: module-tests
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: detect
        uses: ./actions/detect-units
        with:
          purpose: drift # selects every unit
          environments: ${{ vars.TERRACE_ENVIRONMENTS || 'sandbox' }}
      - uses: ./actions/setup
        with:
          checks: true
      - uses: ./actions/credentials
        with:
          variables: ${{ secrets.TERRACE_TEST_VARIABLES }}
      - uses: ./actions/check
        with:
          order: ${{ steps.detect.outputs.order }}
          applying-tests: true
