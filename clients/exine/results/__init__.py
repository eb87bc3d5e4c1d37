"""A result as files: its folder, tables, report, corrections, and the summary of a batch."""
