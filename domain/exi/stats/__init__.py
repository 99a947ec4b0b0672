"""A character's numbers: how they are worked out, rolled and changed."""
