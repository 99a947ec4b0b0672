"""What goes on between casts: the clock, damage, running effects and elementals."""
