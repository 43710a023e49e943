"""`shenma-split`: a copy of a sitemap or a tree, in parts that Shenma takes."""
