"""A sitemap and its context to faults. No check prints or changes anything. Start at `judge`."""
