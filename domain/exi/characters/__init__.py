"""Joining, growth, and the GM's word on a character."""
