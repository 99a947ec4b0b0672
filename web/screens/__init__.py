"""The screens of no game. Each module has its `ROUTES`, under a seat's address."""
