"""The site beside a sitemap: where it lies, its pages, robots.txt and CNAME."""
