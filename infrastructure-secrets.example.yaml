# yaml-language-server: $schema=schemas/infrastructure-secrets.json
# Made-up values to start infrastructure-secrets.yaml from: see docs/sops.md.
constants:
  postgres_ca: Put the certificate of Yandex Cloud's CA here.
  valkey_ca: Put the certificate of Yandex Cloud's CA here.
environments:
  sandbox:
    secrets:
      - name: api
        namespace: playground
        data:
          token: ZXhhbXBsZS1zYW5kYm94LXRva2Vu
  stage:
    secrets:
      - name: payments
        namespace: shop-stage
        data:
          api_key: ZXhhbXBsZS1zdGFnZS1wYXltZW50cy1rZXk=
      - name: database
        namespace: shop-stage
        type: database
        depends_on:
          cluster: c9qstagepostgres0000
          db: shop
          user: shop
      - name: database-url
        namespace: shop-stage
        type: database_url
        depends_on:
          cluster: c9qstagepostgres0000
          db: shop
          user: shop
        credential_keys:
          DATABASE_URL: url
      - name: valkey
        namespace: shop-stage
        type: valkey
        depends_on:
          valkey_cluster: c9qstagevalkey000000
          valkey_user: shop
      - name: uploads
        namespace: shop-stage
        type: s3
        depends_on:
          bucket: example-stage-uploads
        custom_keys:
          region: ru-central1
      - name: session
        namespace: shop-stage
        random_keys:
          signing_key:
            length: 64
      - name: registry
        namespace: shop-stage
        type: dockerconfigjson
  prod:
    secrets:
      - name: payments
        namespace: shop-prod
        data:
          api_key: ZXhhbXBsZS1wcm9kLXBheW1lbnRzLWtleQ==
      - name: database
        namespace: shop-prod
        type: database
        depends_on:
          cluster: c9qprodpostgres00000
          db: shop
          user: shop
      - name: database-url
        namespace: shop-prod
        type: database_url
        depends_on:
          cluster: c9qprodpostgres00000
          db: shop
          user: shop
        credential_keys:
          DATABASE_URL: url
      - name: valkey
        namespace: shop-prod
        type: valkey
        depends_on:
          valkey_cluster: c9qprodvalkey0000000
          valkey_user: shop
      - name: uploads
        namespace: shop-prod
        type: s3
        depends_on:
          bucket: example-prod-uploads
        custom_keys:
          region: ru-central1
      - name: session
        namespace: shop-prod
        random_keys:
          signing_key:
            length: 64
      - name: registry
        namespace: shop-prod
        type: dockerconfigjson
