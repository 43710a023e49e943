"""What is on disk: the search, the commit, trees of indexes, and the files beside a sitemap."""
