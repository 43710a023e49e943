"""The table of options, and the settings file."""
