"""The hook: two views of the disk, before and after a commit, and what a check of each says of it."""
