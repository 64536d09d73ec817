# yaml-language-server: $schema=schemas/infrastructure.json
environments:
  # Needs no cloud: each entry becomes a file on the machine that applies it.
  sandbox:
    namespaces:
      - name: playground
        labels:
          team: platform
    buckets:
      - name: sandbox-uploads
        role: storage.uploader
        versioning:
          enabled: false
