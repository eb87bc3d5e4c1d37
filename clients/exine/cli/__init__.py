"""The `exine` command."""
