import pytest


@pytest.fixture
def sit(ledger):
    """`sit("Anna")` is that seat in the test's campaign, with no browser."""
    from tests.web.kit import Guest, client_of

    with client_of() as client:
        yield lambda whom: Guest(client, whom)


@pytest.fixture
def served(ledger):
    from tests.web.kit import Server

    yield (server := Server())
    server.kill()


@pytest.fixture
def open_tab(browser):
    """Opens a link in a browser of its own, on a phone. No script may fail, or be blocked."""
    contexts, errors = [], []

    def opened(link, **options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 360, "height": 740}} | options)
        )
        tab = contexts[-1].new_page()
        tab.on("pageerror", lambda error: errors.append(str(error)))
        tab.on("console", lambda each: "Security Policy" in each.text and errors.append(each.text))
        tab.goto(link)
        return tab

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
