"""What players are given: exports and receipts."""
