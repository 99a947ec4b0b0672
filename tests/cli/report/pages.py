"""Reading and altering a page as a file, and reading its findings in a browser."""

import json
import re
from pathlib import Path

from tests.kit import campaign


def _block(name):
    return re.compile(rf'(?<=id="{name}">).*?(?=</script>)', re.DOTALL)


def block_of(html, name):
    return _block(name).search(html)[0]


def with_block(html, name, text):
    return _block(name).sub(lambda _: text, html, count=1)


def report(*more, out="page.html"):
    campaign("report --out", out, *more)
    return Path(out).read_text("utf-8")


def story_of(html):
    return json.loads(block_of(html, "story"))


def findings(tab):
    """Each check's state and sentence, once the checks have run."""
    tab.locator('[role=status]:not([data-state="running"])').wait_for(state="attached")
    rows = tab.locator("#findings li").evaluate_all(
        "rows => rows.map(row => [row.dataset.check, row.dataset.state, row.lastChild.textContent])"
    )
    return {check: (state, text) for check, state, text in rows}


def failures(tab):
    return {check: text for check, (state, text) in findings(tab).items() if state == "failed"}
