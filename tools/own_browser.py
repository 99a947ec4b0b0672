"""The machine's Chromium, for the tests and benchmarks of the report page."""

import shutil

from playwright.sync_api import Browser, Playwright

HOME_NETWORK = "salon.test"
"""It leads to the loopback address, but a page from it has no secure context."""

# Left to itself, Chromium calls home as it starts.
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
]


def own_browser(playwright: Playwright) -> Browser | None:
    """None if there is none on PATH."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = next(found, None)
    return playwright.chromium.launch(executable_path=path, args=_FLAGS) if path else None
