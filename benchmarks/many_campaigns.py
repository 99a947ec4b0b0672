"""A move in PostgreSQL, alone and among a thousand campaigns."""

from collections.abc import Iterator

from benchmarks.campaigns import Generated
from benchmarks.commands import MOVES
from benchmarks.table import Row, Target
from benchmarks.timing import campaign, mean_costs, note
from campaign_ledger.storage import Ledger
from tools.own_server import own_server

CROWD = 1000


def server_rows(size: int, generated: Generated, rounds: int) -> Iterator[Row]:
    """By the clock on the wall, since the server's work is not in the command's CPU time."""
    with own_server() as server, Ledger.open(generated.ledger) as ledger:
        urls = {count: server.new_database() for count in (1, CROWD)}
        for count, url in urls.items():
            note(f"copying {count:,} campaigns to PostgreSQL")
            for number in range(count):
                ledger.copy(f"{url}#table-{number}")
        commands = {
            count: campaign(f"{url}#table-{count // 2}", *MOVES[0].split())
            for count, url in urls.items()
        }
        alone, crowded = (each.wall for each in mean_costs(commands, rounds).values())
    note(f"PostgreSQL: {alone:.3f} s alone, {crowded:.3f} s among {CROWD:,}")
    target = Target("at most", 1.2, "× its time with one")
    yield Row(
        f"`{MOVES[0]}` in PostgreSQL with {CROWD:,} campaigns", {size: crowded / alone}, target
    )
