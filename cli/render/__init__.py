"""The released path of `bots`."""
