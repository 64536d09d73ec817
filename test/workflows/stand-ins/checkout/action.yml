name: Stand-in for actions/checkout
description: Makes the same shallow clone, from the fake GitHub's repository. act's own stand-in copies a work tree.
inputs:
  fetch-depth:
    description: How many commits to fetch. 0 is all.
    default: '1'
  persist-credentials:
    description: Not used, since the origin is a folder.
  token:
    description: Must be able to read the repository.
    default: ${{ github.token }}
runs:
  using: node24
  main: main.js
