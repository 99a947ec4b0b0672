"""What no replay or `verify` can leave out: each part alone, with nothing to join them.

It prints the CPU seconds of each as JSON. Deciding, the dice and the saved states are timed within
a real `verify`.
"""

import gc
import json
import sqlite3
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from typing import Any
from unittest.mock import patch

from pydantic_core import from_json

from campaign_ledger.domain.engine.canonical import is_canonical
from campaign_ledger.domain.engine.events import Event, read_event
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.proofs.merkle import root_of
from campaign_ledger.projections.verification import decisions, dice
from campaign_ledger.projections.view import read_if_it_counts
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.store.recorder import EntryRecorder
from campaign_ledger.storage.store.store import Store

_PAGE = 1000
_SPAN = "WHERE campaign = ? AND seq > ? AND seq <= ? ORDER BY seq"

seconds: defaultdict[str, float] = defaultdict(float)


@contextmanager
def timed(part: str) -> Iterator[None]:
    start = time.process_time()
    yield
    seconds[part] += time.process_time() - start


def _read(file: str, store: Store) -> None:
    with closing(sqlite3.connect(file)) as database:
        for after in range(0, store.size, _PAGE):
            span = (store.head.id, after, after + _PAGE)
            with timed("fetch"):
                rows = database.execute(f"SELECT state, leaf FROM entries {_SPAN}", span).fetchall()
                query = f"SELECT state, salt, seq, seen_by FROM openings {_SPAN}"
                openings = database.execute(query, span).fetchall()
            with timed("stack"):
                EntryRecorder(store.connect).select_events(span[0], gt=span[1], lte=span[2])
            _read_page(rows, openings)
    seconds["stack"] -= seconds["fetch"]


def _read_page(rows: list[Any], openings: list[Any]) -> None:
    texts = [row[0] for row in (*rows, *openings)]
    with timed("hash"):
        leaves = [sha256(b"\0" + data).digest() for data, _ in rows]
        for data, salt, _, _ in openings:
            sha256(salt + data).hexdigest()
    with timed("tree"):
        root_of(leaves)
    with timed("parse"):
        parsed = list(map(from_json, texts))
    with timed("form"):
        assert all(map(is_canonical, parsed, texts))
    entries, hidden = parsed[: len(rows)], iter(parsed[len(rows) :])
    events = [(each.get("event") or next(hidden), each["move"] == each["seq"]) for each in entries]
    copies = [(dict(fields), first) for fields, first in events]
    with timed("validate some"):
        for fields, first in events:
            read_if_it_counts(fields, first)
    with timed("validate all"):
        for fields, first in copies:
            read_event(fields, first)


def _apply(ledger: Ledger) -> None:
    campaign = Campaign()
    for version in ledger.view().standing():
        events = [each for each in version.events() if type(each).apply is not Event.apply]
        start = time.process_time()
        for event in events:
            campaign = event.apply(campaign, version.number)
        seconds["apply"] += time.process_time() - start


def _timing(part: str, owner: object, name: str) -> Any:
    work: Callable[..., object] = getattr(owner, name)

    def timing(*arguments: object) -> object:
        start = time.process_time()
        result = work(*arguments)
        seconds[part] += time.process_time() - start
        return result

    return patch.object(owner, name, timing)


def _timing_kept_moves() -> Any:
    """The share of `decide` that goes to moves which a correction leaves as they were."""
    redecide = decisions.redecide

    def timing(*arguments: Any, kept: bool, **more: Any) -> object:
        before = seconds["decide"]
        result = redecide(*arguments, kept=kept, **more)
        seconds["decide kept"] += kept * (seconds["decide"] - before)
        return result

    return patch.object(decisions, "redecide", timing)


def main(file: str) -> None:
    gc.set_threshold(200_000, 50, 100)
    with Ledger.open(file) as ledger:
        with (
            _timing("decide", decisions, "referee"),
            _timing_kept_moves(),
            _timing("dice", dice, "faces_of"),
            _timing("dice", dice.DiceCheck, "_close"),
            _timing("saved", Store, "has_snapshot"),
        ):
            if ledger.verify().verdict != "verified":
                sys.exit("The campaign does not verify.")
        _read(file, ledger.store())
        _apply(ledger)
    print(json.dumps(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
