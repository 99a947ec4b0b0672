"""The `campaign` command, play scripts, input files, and all wording."""
