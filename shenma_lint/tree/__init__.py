"""Indexes and the files below them, followed on disk."""
