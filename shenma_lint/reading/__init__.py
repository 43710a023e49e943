"""A name and bytes to a Sitemap. Start at `read`."""
