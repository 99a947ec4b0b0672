"""One campaign's rows: reading them, and appending to them."""
