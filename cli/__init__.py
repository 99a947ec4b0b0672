"""The `campaign` command: the terminal's door."""
