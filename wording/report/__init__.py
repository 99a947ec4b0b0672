"""The HTML report and the stand-alone checker. `pages` makes both."""
