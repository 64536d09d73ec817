creation_rules:
  # Only `data` is encrypted, so a review shows which secret changed and where it goes.
  - path_regex: (^|/)infrastructure-secrets\.yaml$
    encrypted_regex: ^data$
    age: YOUR_AGE_RECIPIENT
stores:
  yaml:
    indent: 2
