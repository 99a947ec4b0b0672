"""`python -m benchmarks.growth_pages LEDGER`: the processor time of each of the GM's main pages."""

import json
import sys
import time
from contextlib import closing

from fastapi.testclient import TestClient

from campaign_ledger.application.club import Club
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.web.app import create_app
from campaign_ledger.web.settings import Settings

_PAGES = {
    "home page": "",
    "roster": "roster",
    "history": "history",
    "standings": "standings",
    "list of moves": "moves",
}
_ROUNDS = 5


def page_seconds(location: str) -> dict[str, float]:
    """In this process, with no socket. Each page is read once before it is timed."""
    with closing(Club(location)) as club:
        desk = club.desk(club.campaigns()[0].id)
        assert desk
        base, guest = f"/c/{desk.id}", desk.invite("gm")
    app = create_app(Settings(location, "unused", burst=10**9), parse_request)
    with TestClient(app, "http://127.0.0.1", client=("127.0.0.1", 50_000)) as client:

        def seconds(path: str) -> float:
            start = time.process_time()
            client.get(f"{base}/{path}", headers={"Accept": "text/html"}).raise_for_status()
            return time.process_time() - start

        seconds(f"join/{guest.token}")
        runs = {
            page: [seconds(f"{guest.tag}/{path}") for _ in range(_ROUNDS + 1)]
            for page, path in _PAGES.items()
        }
    return {page: sum(each[1:]) / _ROUNDS for page, each in runs.items()}


if __name__ == "__main__":
    print(json.dumps(page_seconds(sys.argv[1])))
