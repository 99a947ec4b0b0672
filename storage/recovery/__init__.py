"""Copies, rebuilt indexes, and what can be saved of a damaged ledger."""
