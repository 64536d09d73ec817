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

  # The cluster ids and bucket names below are made up. Put yours in their place.
  stage:
    namespaces:
      - name: shop-stage
        labels:
          team: shop
        annotations:
          example.com/contact: shop-on-call
    buckets:
      - name: example-stage-uploads
        versioning:
          enabled: true
        cors:
          enabled: true
          allowed_methods: [GET, PUT]
          allowed_origins: [https://stage.example.com]
      - name: example-stage-reports
        role: storage.viewer
        versioning:
          enabled: true
    databases:
      - cluster_id: c9qstagepostgres0000
        database:
          name: shop
          extensions: [pg_trgm, uuid-ossp]
        user:
          name: shop
          conn_limit: 20
    valkey_users:
      - cluster_id: c9qstagevalkey000000
        host: c-c9qstagevalkey000000.rw.mdb.yandexcloud.net
        user:
          name: shop
        permissions:
          patterns: ~shop:*
          categories: +@read +@write +@connection
          commands: -flushall -flushdb

  prod:
    namespaces:
      - name: shop-prod
        labels:
          team: shop
        annotations:
          example.com/contact: shop-on-call
    buckets:
      - name: example-prod-uploads
        versioning:
          enabled: true
        cors:
          enabled: true
          allowed_methods: [GET, PUT]
          allowed_origins: [https://example.com]
      - name: example-prod-reports
        role: storage.viewer
        versioning:
          enabled: true
    databases:
      - cluster_id: c9qprodpostgres00000
        database:
          name: shop
          extensions: [pg_trgm, uuid-ossp]
        user:
          name: shop
          conn_limit: 100
    valkey_users:
      - cluster_id: c9qprodvalkey0000000
        host: c-c9qprodvalkey0000000.rw.mdb.yandexcloud.net
        user:
          name: shop
        permissions:
          patterns: ~shop:*
          categories: +@read +@write +@connection
          commands: -flushall -flushdb
