"""The four checks of `verify`: history, dice, rules and projections."""
