"""From a path to a Sitemap: bytes, encoding, what kind of file it is, and the two readers."""
