- id: shenma-lint
  name: shenma-lint
  description: Check sitemaps for Shenma search (神马搜索).
  entry: shenma-lint
  language: python
  # By name alone, since a .gz file does not have the type `xml`.
  files: (?i)(^|/)([^/]*sitemap[^/]*|sitemaps?/[^/]+)\.xml(\.gz)?$
  # One call for all files, since indexes and duplicates are judged across them.
  require_serial: true
  # Otherwise the warnings of a passing run are hidden.
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
