"""How fast Campaign Ledger is. `python -m benchmarks` prints the table."""
