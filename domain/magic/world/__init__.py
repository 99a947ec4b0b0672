"""What every rule of the game stands on: the spells, the state, its events, and contests."""
