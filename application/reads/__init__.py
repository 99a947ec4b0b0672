"""The reads of no game. Each takes a view, and gives an `Answer`."""
