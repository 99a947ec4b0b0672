"""Dice that the GM cannot foresee: a move is called, and drawn with a later round of drand."""
