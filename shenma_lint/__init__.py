"""Lint sitemaps for Shenma search at commit time."""

__version__ = "2.0.0"
