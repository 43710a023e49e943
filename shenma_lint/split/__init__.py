"""`shenma-split`: a copy of a sitemap, or of a whole tree, within Shenma's counts."""
