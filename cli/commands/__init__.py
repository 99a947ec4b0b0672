"""The commands. Each parses, calls the ledger and renders; none holds a rule."""
