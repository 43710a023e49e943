"""Lint sitemaps for Shenma search at commit time."""

__version__ = "3.0.0"
