"""What an everyday command may load. Each is run as a process, with Python's list of imports."""

import re
import subprocess
import sys
from fnmatch import fnmatch

import pytest

from benchmarks.campaigns import generated
from campaign_ledger.domain.moves import Note
from tests.kit import ROOT, campaign, play, process

LIBRARIES = {
    *("pydantic", "pydantic_core", "annotated_types", "typing_inspection", "typing_extensions"),
    *("typer", "annotated_doc", "shellingham", "colorama"),
    *("sqlalchemy", "greenlet", "eventsourcing", "orjson", "campaign_ledger"),
}
STANDARD_BUT_SLOW = ("asyncio*", "importlib.metadata*", "subprocess", "ssl", "email*", "tomllib*")
FOR_OTHER_WORK = (
    "web*",
    "cli.help",
    "*.verification*",
    "*.auditing*",
    "*.exports*",
    "*.recovery*",
    "*.report*",
    "storage.calls",
    "storage.draws",
    "domain.beacon.draws",
    "domain.engine.correction_outcome",
    "wording.corrections",
    "application.forms",
    "application.scripts",
    "projections.magic.forecast",
    "projections.three_by_three.attack_odds",
)
GAMES = {"duel", "magic", "exi", "three_by_three", "house"}
MOST_MODULES = 310


def own_modules(*words):
    done = process(*words, PYTHONVERBOSE="1")
    assert done.returncode == 0
    said = done.stderr.decode()
    started = said.index("import 'campaign_ledger'")
    loaded = re.findall(r"^import '([\w.]+)'", said[started:], re.MULTILINE)
    packages = {each.partition(".")[0] for each in loaded if not each.startswith("_")}
    assert packages - sys.stdlib_module_names <= LIBRARIES
    assert not among(loaded, STANDARD_BUT_SLOW)
    own = [each.partition(".")[2] for each in loaded if each.startswith("campaign_ledger.")]
    assert not among(own, FOR_OTHER_WORK)
    return own


def among(modules, patterns):
    return [each for each in modules if any(fnmatch(each, pattern) for pattern in patterns)]


@pytest.fixture(scope="module")
def every_game(tmp_path_factory):
    return generated(tmp_path_factory.mktemp("start-up"), 100).ledger


@pytest.mark.parametrize(
    ("line", "moves"), [("status", []), ("exi ability Hero Sneaking", ["domain.exi.moves"])]
)
def test_a_command_loads_the_moves_of_no_game_but_its_own(every_game, line, moves):
    own = own_modules(*line.split(), "--ledger", every_game)
    assert among(own, [f"domain.{game}.moves" for game in GAMES]) == moves
    assert len(own) <= MOST_MODULES


@pytest.mark.parametrize(
    ("line", "games"),
    [
        ("note Rain", set()),
        ("roll 2d6", {"house"}),
        ("duel plan Anna leg", {"duel"}),
        ("duel join Vera", {"duel"}),
        ("3x3 check Bram strength", {"three_by_three"}),
        ("3x3 check Mira strength", {"three_by_three", "magic"}),
        ("show Mira", {"three_by_three", "magic"}),
        ("show Anna --as Anna", {"duel"}),
        ("why Anna honor", {"duel", "house"}),
    ],
)
def test_a_command_loads_only_the_games_that_it_needs(ledger, line, games):
    """Mira may be down in either of her games, and house rules may have a macro or a counter."""
    campaign("exi join", ROOT / "examples" / "raider.toml")
    play("duel join Anna\n3x3 join Bram\n3x3 join Mira\nmagic join Mira --psy 9 --body 5")
    play("house macro stealth 2d6\n" + "note Quiet\n" * 50)
    campaign("status --as Anna")
    assert games_among(own_modules(*line.split())) == games


def games_among(modules):
    return {part for each in modules for part in each.split(".")} & GAMES


def test_a_game_that_is_not_played_is_not_loaded(ledger):
    play("duel join Anna")
    own = own_modules("duel", "plan", "Anna", "leg")
    assert games_among(own) == {"duel"}


def test_a_postponed_module_works_once_it_is_used():
    program = """
from campaign_ledger.cli.postponed_imports import postpone_unused
postpone_unused()
import asyncio, importlib.metadata, sys
from importlib.metadata import entry_points
is_coroutine = asyncio.iscoroutine
assert "asyncio.events" not in sys.modules and "email" not in sys.modules
sleep = sys.modules["asyncio"].sleep(0, "slept")
import asyncio.subprocess
print(is_coroutine(sleep), asyncio.run(sleep), asyncio.subprocess.PIPE)
print(*entry_points(group="console_scripts", name="pytest").names)
print(importlib.metadata.distribution("pytest").name)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.split() == [b"True", b"slept", b"-1", b"pytest", b"pytest"]


def test_a_command_leaves_few_entries_for_the_next_to_replay(ledger):
    """A note is two entries, and a new ledger has two."""
    play("note Early\n" * 48)
    assert not ledger.store().snapshot_places()
    campaign("note Due --dry-run")
    campaign("note Due")
    play("note Later\n" * 60)
    campaign("note Last")
    assert sorted(ledger.store().snapshot_places()) == [100, 220]
    assert ledger.verify().verdict == "verified"


def test_a_program_that_keeps_the_state_in_memory_needs_no_such_snapshot(ledger):
    ledger.remember()
    for _ in range(60):
        ledger.record(Note(text="Again"))
    assert not ledger.store().snapshot_places()
