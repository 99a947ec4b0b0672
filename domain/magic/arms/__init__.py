"""Weapons, their blows, and the spells on them."""
