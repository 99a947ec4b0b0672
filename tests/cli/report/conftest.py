from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def watched(browser):
    """One phone-sized tab, and all that it requests or complains of."""
    tab, seen = browser.new_page(viewport={"width": 390, "height": 800}), []
    tab.set_default_timeout(60_000)
    tab.on("request", lambda request: seen.append(request.url))
    tab.on("console", lambda message: seen.append(f"console: {message.text}"))
    tab.on("pageerror", lambda error: seen.append(f"error: {error}"))
    return tab, seen


@pytest.fixture
def visit(watched):
    """Opens a file. The test fails if a page asks for anything else, or logs anything."""
    tab, seen = watched
    opened = set()
    seen.clear()

    def open_file(path, fragment=""):
        opened.add(url := Path(path).resolve().as_uri())
        tab.goto(url + fragment)
        return tab

    yield open_file
    assert {each for each in seen if not each.startswith(("data:", "blob:"))} <= opened
