"""One player's requests, by the clock on the wall: against a bare route, and with streams open."""

import json
import re
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import fmean
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from benchmarks.campaigns import Generated
from benchmarks.table import Row, Target
from benchmarks.timing import note
from benchmarks.web.servers import Client, invited, running
from campaign_ledger.storage import Ledger
from tools.own_server import own_server

Work = Callable[[Client, HTTPConnection], bytes]

STREAMS = 200
_PROGRAM = "benchmarks.web.server_program"
_BARE = 0
"""The baseline's place among the sizes."""
_IN_A_TURN = 10
_WORKS: dict[str, Work] = {"`GET status`": Client.status, "a move over HTTP": Client.move}


def file_rows(
    campaigns: Mapping[int, Generated], scratch: Path, rounds: int, streams: int = STREAMS
) -> Iterator[Row]:
    with ExitStack() as stack:
        clients = {
            _BARE: Client(stack.enter_context(running(_PROGRAM, "bare", scratch / "bare.db")).url)
        }
        for size, each in campaigns.items():
            clients[size] = _seated(stack, shutil.copy(each.ledger, scratch / f"web-{size}.db"))
        pages = {size: _first_page(clients[size]) / 1000 for size in campaigns}
        yield from _against_bare(clients, rounds, "SQLite")
        yield from _with_streams(min(campaigns), clients[min(campaigns)], rounds, streams, "SQLite")
        yield Row("a player's first page", pages, Target("below", 150, " KB"))


def database_rows(campaigns: Mapping[int, Generated], rounds: int) -> Iterator[Row]:
    with own_server() as server, ExitStack() as stack:
        bare = stack.enter_context(running(_PROGRAM, "bare", server.new_database()))
        clients, smallest = {_BARE: Client(bare.url)}, min(campaigns)
        for size, each in campaigns.items():
            with Ledger.open(each.ledger) as ledger:
                ledger.copy(url := f"{server.new_database()}#table")
            server.settle(url)
            clients[size] = _seated(stack, url)
        yield from _against_bare(clients, rounds, "PostgreSQL")
        yield from _with_streams(smallest, clients[smallest], rounds, STREAMS, "PostgreSQL")


def _seated(stack: ExitStack, location: str | Path) -> Client:
    seat = invited(location)
    client = Client(stack.enter_context(running(_PROGRAM, "ledger", location)).url, *seat)
    note(f"a player's first reading: {_seconds(client, Client.status, 1):.1f} s")
    return client


def _seconds(client: Client, work: Work, times: int) -> float:
    """For each. The connection is a new one, as a server closes those that have been idle."""
    with closing(client.connect()) as line:
        start = time.perf_counter()
        for _ in range(times):
            work(client, line)
        return (time.perf_counter() - start) / times


def _against_bare(clients: Mapping[int, Client], rounds: int, store: str) -> Iterator[Row]:
    """The servers take turns, so that a busy spell slows all alike. The first round warms them."""
    smallest, *larger = sizes = sorted(clients.keys() - {_BARE})
    for name, work in _WORKS.items():
        _, *runs = (
            {size: _seconds(client, work, _IN_A_TURN) for size, client in clients.items()}
            for _ in range(rounds + 1)
        )
        mean = {size: fmean(run[size] for run in runs) for size in clients}
        note(
            f"{name}, {store}: {', '.join(f'{1000 * s:.2f}' for s in mean.values())} ms, bare first"
        )
        figures = {size: mean[size] / mean[_BARE] for size in sizes}
        yield Row(f"{name}, {store}", figures, Target("at most", 5, "× the bare route"))
        if figures := {size: mean[size] / mean[smallest] for size in larger}:
            yield Row(f"{name}, {store}", figures, Target("at most", 1.2, "× the smallest"))


def _with_streams(size: int, client: Client, rounds: int, count: int, store: str) -> Iterator[Row]:
    """A turn is long, so that it holds several of the worker's polls, and what they set off."""
    alone, watched, deaf = [], [], 0
    for _ in range(3):
        alone.append(_seconds(client, Client.move, 5 * rounds))
        with ExitStack() as stack:
            lines = [stack.enter_context(closing(client.connect())) for _ in range(count)]
            streams = [client.events(line) for line in lines]
            for stream in streams:
                stream.readline()
            watched.append(_seconds(client, Client.move, 5 * rounds))
            with closing(client.connect()) as line:
                last = b"id: %d" % json.loads(client.move(line))["events"][-1]["seq"]
            deadline = time.monotonic() + 30
            deaf += sum(not _hears(iter(stream), last, deadline) for stream in streams)
        # The worker lets go of the streams before the next turn is timed.
        time.sleep(0.3)
    note(f"a move, {store}: {1000 * fmean(alone):.2f} ms, {1000 * fmean(watched):.2f} with streams")
    ratio = {size: fmean(watched) / fmean(alone)}
    yield Row(f"a move with {count} streams, {store}", ratio, Target("at most", 2, "× with none"))
    yield Row(f"streams that missed it, {store}", {size: deaf}, Target("at most", 0, ""))


def _hears(lines: Iterator[bytes], wanted: bytes, deadline: float) -> bool:
    """A quiet stream still sends a comment now and then."""
    while time.monotonic() < deadline and (line := next(lines, None)):
        if line.strip() == wanted:
            return True
    return False


def _first_page(client: Client) -> int:
    """The bytes of the page that an invitation leads to, and of its styles and scripts."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(path: str) -> bytes:
        with browser.open(client.url + path) as answer:
            return bytes(answer.read())

    page = get(f"/c/{client.campaign}/join/{client.token}")
    assets = re.findall(r'(?:href|src)="(/static/.*?)"', page.decode())
    return len(page) + sum(len(get(each)) for each in assets)
