"""The moves of no game: the roster, notes, rulings and disputes."""
