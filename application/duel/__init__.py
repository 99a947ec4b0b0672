"""The duel game's input files."""
