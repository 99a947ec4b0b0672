"""The house game's setup files."""
