"""What a game is built from: moves, events, decisions, state and corrections."""
