"""Dice: their notation, their records, and where their faces come from."""
