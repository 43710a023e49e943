"""Lint sitemaps for Shenma search at commit time."""

__version__ = "1.0.0"
