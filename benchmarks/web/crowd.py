"""A club's worst evening: many campaigns, many players, and a worker that is killed."""

import json
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from shutil import copy

from benchmarks.campaigns import Generated
from benchmarks.many_campaigns import CROWD
from benchmarks.table import Row, Target
from benchmarks.timing import note
from benchmarks.web.servers import Client, invited, running
from campaign_ledger.application.club import Club
from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.storage import Ledger
from tools.own_server import own_server

PLAYERS = 200
_LONGEST = 5
"""Times the planned length. A slow machine gets that long to reach every campaign."""
_NONE = Target("at most", 0, "")


def crowd_rows(
    size: int, generated: Generated, scratch: Path, seconds: int, count: int = CROWD
) -> Iterator[Row]:
    # A copy has its original's invitations.
    _, token = invited(original := copy(generated.ledger, scratch / "crowd.db"))
    with own_server() as server, Ledger.open(original) as ledger:
        url, start = server.new_database(), ledger.view().size
        note(f"copying {count:,} campaigns to PostgreSQL")
        for number in range(count):
            ledger.copy(f"{url}#table-{number}")
        with closing(Club(url)) as club:
            ids = [each.id for each in club.campaigns()]
            plan = {"token": token, "campaigns": ids, "seconds": seconds}
            (scratch / "plan.json").write_text(json.dumps(plan))
            peaks = _play(url, scratch, seconds)
            seen = json.loads((scratch / "seen.json").read_text())
            wrong = not_recorded_once(club, ids, start, seen["moves"])
    played = len({campaign for campaign, _, _ in seen["moves"]})
    note(
        f"{len(seen['moves']):,} moves in {played:,} campaigns, {seen['retries']} requests sent "
        f"again, {seen['summary']}; workers' peaks in MB: {[round(each) for each in peaks]}"
    )
    work = f"{PLAYERS} players in {count:,} campaigns"
    yield Row(f"{work}: errors", {size: seen["errors"]}, _NONE)
    yield Row(f"{work}: moves lost or doubled", {size: wrong}, _NONE)
    yield Row(f"{work}: campaigns with no move", {size: count - played}, _NONE)
    yield Row(f"{work}: a worker's memory", {size: max(peaks)}, Target("below", 300, " MB"))


def not_recorded_once(
    club: Club, campaigns: Iterable[str], start: int, acknowledged: Iterable[tuple[str, str, int]]
) -> int:
    """A roll is for its own key. After entry `start`, each must be just where its answer said."""
    places = defaultdict(list)
    for id in campaigns:
        desk = club.desk(id)
        assert desk
        for entry in desk.ledger.view().entries(start, [FreeRoll.kind]):
            assert isinstance(entry.event, FreeRoll)
            places[id, entry.event.what_for].append(entry.move)
    return sum(places[id, key] != [move] for id, key, move in acknowledged)


def _play(url: str, scratch: Path, seconds: int) -> list[float]:
    """Each worker's peak memory: the killed one's, the survivor's and the replacement's."""
    import psutil

    serve = ("serve", "--ledger", url, "--workers", "2", "--port", "0", "--no-open", "--json")
    with running("campaign_ledger.cli", *serve) as server:
        with closing(Client(server.url).connect()) as line:
            # It answers once a worker has started.
            line.request("GET", "/")
            line.getresponse()
        note(f"{PLAYERS} players for {seconds} s, and until every campaign has had a move")
        command = [
            sys.executable,
            "-m",
            "locust",
            "-f",
            str(Path(__file__).with_name("players.py")),
        ]
        command += ["--headless", "--only-summary", "--loglevel", "WARNING", "--stop-timeout", "60"]
        command += [
            "--host",
            server.url,
            "-u",
            str(PLAYERS),
            "-r",
            "20",
            "-t",
            f"{_LONGEST * seconds}s",
        ]
        peaks: dict[int, float] = defaultdict(float)
        busy: dict[int, float] = {}
        began = time.monotonic()
        halfway: float | None = time.monotonic() + seconds / 2
        with subprocess.Popen(command, cwd=scratch, stdout=sys.stderr) as locust:
            while locust.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    children = psutil.Process(server.pid).children()
                    workers = [
                        each for each in children if "--multiprocessing-fork" in each.cmdline()
                    ]
                    for each in workers:
                        peaks[each.pid] = max(peaks[each.pid], each.memory_info().rss / 1e6)
                        busy[each.pid] = sum(each.cpu_times()[:2])
                    if halfway and time.monotonic() > halfway:
                        max(workers, key=lambda each: len(each.net_connections())).kill()
                        halfway = None
                time.sleep(0.5)
    took = time.monotonic() - began
    note(f"the workers had {sum(busy.values()):.0f} s of processor time in {took:.0f} s")
    if len(peaks) != 3:
        sys.exit(f"One worker was to be killed and replaced, but there were {len(peaks)} in all.")
    return list(peaks.values())
