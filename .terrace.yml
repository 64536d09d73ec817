version: 1

environments:
  sandbox:
  stage:
  prod:
    after: [stage]

ignore:
  - test
  - bench

public_variables:
  - HOME
  - SANDBOX_DIR
  - STATE_*
  - KUBECONFIG
  - KUBE_CONTEXT
  - YC_FOLDER_ID
  - YC_STAGE_FOLDER_ID
  - DOCKER_REGISTRY

policies:
  - policies

# To remove one, name its unit and address under `allow_delete` in the same change.
protected:
  - resources:
      - yandex_mdb_postgresql_database
      - yandex_storage_bucket
      - kubernetes_namespace_v1

checks:
  tflint: true
  trivy: true
