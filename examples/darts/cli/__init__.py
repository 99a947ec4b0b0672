"""The wording and the commands."""
