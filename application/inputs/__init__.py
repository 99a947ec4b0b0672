"""Readers of what people type, paste and save."""
