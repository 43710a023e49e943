"""Changing files: fixes, their diff, splits, and atomic writing."""
