name: Terrace sops setup
description: >-
  Installs sops if the runner has none, gives later steps an age key, proves that files decrypt, and masks their
  secret values in the log. The key is written with mode 0600 outside the workspace and removed in the post step.
  Credentials for a KMS or Vault reach sops from the job's environment.
inputs:
  age-key:
    description: >-
      Age private keys, one a line; the text of a key file will do. They are added to any that
      SOPS_AGE_KEY_FILE already names. Leave it empty when a KMS holds the key.
  files:
    description: >-
      Files that must decrypt, one path or glob a line, relative to the repository root. A line that matches no
      sops file fails the step. When empty, the files that are encrypted to `age-key` are masked, and none is required.
  version:
    description: The version of sops to install when the runner has none. By default, the one that Terrace is tested with.
outputs:
  key-file:
    description: The path of the key file, which is also exported as SOPS_AGE_KEY_FILE. Empty with no `age-key`.
runs:
  using: node24
  main: ../../dist/actions/sops-setup.js
  post: ../../dist/actions/sops-setup-post.js
