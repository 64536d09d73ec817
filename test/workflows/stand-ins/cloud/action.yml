name: Stand-in for a cloud's login action
description: Trades the job's OIDC token for the variables that the test has given the role.
inputs:
  role-to-assume:
    description: The role.
runs:
  using: node24
  main: main.js
