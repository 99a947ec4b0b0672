"""The moves about what a character owns."""
