"""The screens of no game. Each module has `ROUTES` under a seat's address, and may have `TABS`."""
