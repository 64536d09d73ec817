# yaml-language-server: $schema=schemas/infrastructure-secrets.json
# Made-up values to start infrastructure-secrets.yaml from: see docs/sops.md.
environments:
  sandbox:
    secrets:
      - name: api
        namespace: playground
        data:
          token: ZXhhbXBsZS1zYW5kYm94LXRva2Vu
