"""3x3's reads."""
