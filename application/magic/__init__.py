"""What can be asked of the magic game."""
