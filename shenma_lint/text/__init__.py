"""The messages and the catalogue of rules, in English and Simplified Chinese."""
