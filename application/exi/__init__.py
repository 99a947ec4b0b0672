"""Exi's sheet files and reads."""
