"""The rules. Pure: no files, clock, randomness, SQL or printing."""
