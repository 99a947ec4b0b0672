"""A cast, from its choices and its chance to what it does."""
