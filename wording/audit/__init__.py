"""The pages of `audit` and `check-receipt`."""
