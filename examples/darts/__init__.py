"""Darts: about the smallest game that the ledger can keep. See docs/adding-a-game.md."""
