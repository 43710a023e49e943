- id: shenma-lint
  name: shenma-lint
  description: Check sitemaps for Shenma search (神马搜索).
  entry: shenma-lint --hook
  language: python
  # What could be a sitemap, robots.txt, CNAME or the settings. By name, since a .gz has no type `xml`.
  files: (?i)\.(xml|gz|txt|toml)$|(^|/)CNAME$
  # A commit can break a sitemap without touching it, as by deleting a page, so the hook asks git too.
  always_run: true
  # One call for all files, since indexes and duplicates are judged across them.
  require_serial: true
  # Otherwise the warnings of a passing run are hidden.
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
