"""Which files there are: the disk, git, the search, and what the arguments name."""
