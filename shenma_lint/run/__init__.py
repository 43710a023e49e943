"""Files to a report, in one process or several."""
