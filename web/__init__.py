"""The browser's door: routes, templates and scripts, over `Seat`."""
