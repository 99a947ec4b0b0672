"""The duel game's input files and reads."""
