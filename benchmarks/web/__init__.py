"""`campaign serve` against its targets."""
