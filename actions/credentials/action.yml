name: Terrace credentials
description: >-
  Gives later steps plain secrets, access to private git modules and a Yandex Cloud token. Files are written
  with mode 0600 outside the workspace and removed in the post step. An empty input does nothing.
inputs:
  variables:
    description: >-
      Secret environment variables, one `NAME=value` a line, or `NAME<<END`, the lines of a value and `END`.
      Each line of 6 characters or more is masked, and a shorter one shows in the log. Settings that are not secret
      belong under `variables` in .terrace.yml.
  git-token:
    description: A token that can read private module repositories on this GitHub server.
  ssh-key:
    description: A private key, with no passphrase, that can read private module repositories.
  ssh-known-hosts:
    description: Host keys in the form of known_hosts, for servers other than github.com.
  yandex-service-account:
    description: >-
      The id of a service account to act as, through OIDC. Sets YC_TOKEN. The job needs `id-token: write`.
  yandex-token-url:
    description: Where the OIDC token is exchanged.
    default: https://auth.yandex.cloud/oauth/token
runs:
  using: node24
  main: ../../dist/actions/credentials.js
  post: ../../dist/actions/credentials-post.js
