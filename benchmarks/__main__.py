"""Measure Campaign Ledger against its targets. The exit code is 1 if one is missed."""

import os
import platform
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.campaigns import Generated, generated
from benchmarks.commands import command_rows
from benchmarks.growth import SCALES, Growth
from benchmarks.long_work import SMALLEST, long_work_rows
from benchmarks.many_campaigns import server_rows
from benchmarks.stock import save_stock, stock_python
from benchmarks.table import markdown
from benchmarks.timing import note
from benchmarks.web.crowd import crowd_rows
from benchmarks.web.one_seat import database_rows, file_rows

PARTS = ("commands", "long-work", "postgres", "web", "crowd", "growth")


def _parser() -> ArgumentParser:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 100_000, 1_000_000])
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--rounds", type=int, default=20, help="runs of each short command")
    parser.add_argument("--seconds", type=int, default=90, help="how long the crowd plays at least")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path.home() / ".cache" / "campaign-ledger-benchmarks",
        help="where campaigns are kept between runs; delete it when stored events or state change",
    )
    return parser


def _prepare(cache: Path, size: int, *, with_stock: bool) -> Generated:
    note(f"preparing {size:,} entries in {cache}")
    campaign = generated(cache, size)
    if with_stock and size >= SMALLEST:
        save_stock(stock_python(cache), campaign)
    return campaign


def main(words: list[str] | None = None) -> int:
    options = _parser().parse_args(words)
    if "crowd" in options.only and not find_spec("locust"):
        sys.exit("The crowd needs locust. Install the `bench` extra, or leave it out with --only.")
    sizes, cache, only = sorted(set(options.sizes)), options.cache.resolve(), options.only
    # A child's peak memory starts from its parent's, so the heavy preparing is done elsewhere.
    with ProcessPoolExecutor(1) as pool:
        campaigns = {
            size: pool.submit(_prepare, cache, size, with_stock="long-work" in only).result()
            for size in sizes
            if set(only) != {"growth"}
        }
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as name:
        rows = []
        if "commands" in only:
            rows += sorted(
                command_rows(campaigns, Path(name), options.rounds),
                key=lambda row: row.target.limit,
            )
        if "long-work" in only:
            rows += long_work_rows(campaigns, stock_python(cache), Path(name))
        if "postgres" in only:
            rows += server_rows(sizes[0], campaigns[sizes[0]], options.rounds)
        if "web" in only:
            rows += file_rows(campaigns, Path(name), options.rounds)
            rows += database_rows(campaigns, options.rounds)
        if "crowd" in only:
            rows += crowd_rows(sizes[0], campaigns[sizes[0]], Path(name), options.seconds)
        growth = list(Growth(cache, Path(name), 3).rows()) if "growth" in only else []
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    for table, columns in ((rows, sizes), (growth, SCALES)):
        if table:
            print(*markdown(table, columns), "", sep="\n")
    return int(not all(row.met for row in (*rows, *growth)))


if __name__ == "__main__":
    sys.exit(main())
