# The ruleset that tflint bundles, so nothing is downloaded.
plugin "terraform" {
  enabled = true
  preset  = "all"
}
