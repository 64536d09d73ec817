# Publishes the version that package.json names.
name: Release

on:
  workflow_dispatch:

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  ci:
    name: CI
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  release:
    name: Tag and publish
    needs: ci
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - name: Tag
        id: tag
        run: node scripts/with-tools.js node node scripts/release.ts "$GITHUB_REPOSITORY" >> "$GITHUB_OUTPUT"
      - name: Publish
        env:
          # A release commit edits workflow files, which GITHUB_TOKEN may not push. This token needs write
          # access to contents and workflows.
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN }}
          TAG: ${{ steps.tag.outputs.tag }}
          MAJOR: ${{ steps.tag.outputs.major }}
          NOTES: ${{ steps.tag.outputs.notes }}
          PRERELEASE: ${{ steps.tag.outputs.prerelease }}
        run: |
          gh auth setup-git
          git push --atomic origin "refs/tags/$TAG" ${MAJOR:+"+refs/tags/$MAJOR"}
          gh release create "$TAG" --verify-tag --notes-file "$NOTES" --prerelease="$PRERELEASE"
