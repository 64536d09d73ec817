rules:
  unpinned-uses:
    config:
      policies:
        # scripts/release.ts pins these to the commit of each release.
        terrace-actions/terrace/*: ref-pin
        '*': hash-pin
