"""Each viewer's cached state is a replay from entry 1, whatever is revealed or corrected."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from campaign_ledger.domain.campaign.course import Note, Reveal
from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.domain.duel import Join
from campaign_ledger.domain.engine.names import ViewerId
from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections import view as views
from campaign_ledger.projections.source import CachePlace
from campaign_ledger.projections.view import View
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.databases import sqlite
from tests.kit import ROOT, campaign
from tests.storage.stores import ROLL, roll, sql
from tests.trust.forging import start


@pytest.fixture(autouse=True)
def _often(monkeypatch):
    monkeypatch.setattr(views, "CACHE_EVERY", 8)


def replay(view):
    return View(view.source, view.viewer, view.size, snapshots=lambda _: None).state


def replayed(view):
    """How many entries it took to reach the right state."""
    assert view.state == replay(view), (view.viewer, view.size)
    return view.replayed


def disturb(batch, moves, rng):
    """Mostly near the end, as in play."""
    move = moves[-1 - min(int(rng.expovariate(0.2)), len(moves) - 1)]
    with suppress(Refused):
        match rng.choice(["reveal", "reveal", "reveal far", "amend", "undo"]):
            case "reveal":
                batch.record(Reveal(entry=move))
            case "reveal far":
                batch.record(Reveal(entry=rng.choice(moves)))
            case "amend":
                batch.amend(move, batch.view().version(move).move or ROLL, reason="Again")
            case "undo":
                batch.undo(batch.record(ROLL).move if rng.random() < 0.5 else move, reason="No")


SCRIPTS = pytest.mark.parametrize(
    "script", sorted((ROOT / "examples").glob("*.play")), ids=lambda path: path.stem
)


def story_of(script):
    with start("told.db") as told:
        campaign("import --ledger told.db", script)
        return [each for each in told.view().written(2) if each.revisable]


def retell(batch, version, moves, rng):
    faces = [face for each in version.rolls() for face in each.roll.faces]
    with suppress(Refused):
        moves.append(batch.record(version.move, dice=faces or None).move)
    if rng.random() < 0.3:
        to = next(iter(batch.campaign.roster), None)
        moves.append(batch.record(FreeRoll(expression="d6", hidden=True, to=to)).move)
    if moves and rng.random() < 0.4:
        disturb(batch, moves, rng)


@SCRIPTS
def test_every_viewers_memory_is_a_replay(script):
    """Two processes take turns, with failed batches and dry runs between."""
    story, rng, moves = story_of(script), Random(script.stem), []
    with start() as one, Ledger.open("campaign.db") as other:
        for each in (one, other):
            each.remember()
        for index, version in enumerate(story):
            ledger, viewers = rng.choice([one, other]), ["gm", "public"]
            viewers += map(ViewerId, list(ledger.view().campaign.roster)[:1])
            if rng.random() < 0.2:
                with suppress(InterruptedError), ledger.batch(dry_run=index % 2) as batch:
                    retell(batch, version, list(moves), rng)
                    for viewer in viewers:
                        assert batch.view(viewer).state.seq == batch.view().size
                    raise InterruptedError
            with ledger.batch() as batch:
                retell(batch, version, moves, rng)
            view = rng.choice([one, other]).view(viewers[index % len(viewers)])
            replayed(view)
            for seq in moves[-3:]:
                assert view.entry(seq).event == next(view.entries(seq - 1)).event
        for viewer in viewers:
            replayed(one.view(viewer))
            assert one.view(viewer).state is one.view(viewer).state
        assert one.verify().problems == []


@SCRIPTS
def test_every_viewers_cache_is_a_replay(script):
    story = story_of(script)
    rng, moves, reads, cached, late = Random(script.stem), [], 0, 0, 0
    with start() as ledger:
        for index, version in enumerate(story):
            with ledger.batch() as batch:
                retell(batch, version, moves, rng)
                viewers = ["public", *batch.campaign.roster]
                replayed(batch.view(rng.choice(viewers)))
            if index % 4 == 0 or version is story[-1]:
                for viewer in viewers:
                    view = View(ledger.store(), viewer, ledger.store().size)
                    reads, cached = reads + 1, cached + (replayed(view) < view.size)
                    late += any(seq < as_of for seq, as_of in view.source.caches.places(viewer))
                replayed(view.at(rng.randint(view.size // 2, view.size)))
        assert cached > reads / 2
        assert late
        with ledger.batch(dry_run=True) as batch:
            for _ in range(4):
                disturb(batch, moves, rng)
                replayed(batch.view("public"))
        for viewer in viewers:
            assert replayed(View(ledger.store(), viewer, ledger.store().size)) < 8
        assert ledger.verify().problems == []


def test_few_are_kept_and_a_near_reveal_replays_little(kept):
    rolls = roll(kept, 256)
    size = kept.view().size
    assert replayed(kept.view("public")) == size
    assert replayed(kept.view("public")) < 8
    assert len(kept.store().caches.places("public")) <= 2 * (size // 8).bit_length()
    kept.record(Reveal(entry=rolls[-3].move))
    assert 12 < replayed(kept.view("public")) < 40
    assert replayed(kept.view("public")) < 8


def test_a_reader_does_not_wait_for_a_writer_and_a_dry_run_saves_none(kept, place):
    roll(kept, 10)
    with kept.batch(dry_run=True) as batch:
        assert replayed(batch.view("public")) == 42
    assert replayed(kept.view("public")) == 42
    roll(kept, 10)
    with Ledger.open(place) as other, other.batch() as batch:
        assert replayed(batch.view("public")) == 40
        for ledger in (kept, kept, other):
            assert replayed(ledger.view("public")) == 40
    with kept.batch(dry_run=True) as batch:
        assert replayed(batch.view("public")) == 0
    kept.record(Note(text="Still open"))


def test_a_file_that_cannot_be_written_is_read(ledger, monkeypatch):
    roll(ledger, 10)
    read_only = f"{Path('campaign.db').resolve().as_uri()}?mode=ro"
    monkeypatch.setattr(
        sqlite, "connect", lambda *_: sqlite3.connect(read_only, uri=True, isolation_level=None)
    )
    with Ledger.open("campaign.db") as opened:
        assert [replayed(opened.view("public")) for _ in range(2)] == [42, 42]


@pytest.mark.parametrize(
    "damage", ["state = 'x'", "topic = 'x'", "seq = -seq", "campaign = campaign || 'x'"]
)
def test_a_damaged_one_is_passed_over_and_redone(kept, place, damage):
    roll(kept, 10)
    replayed(kept.view("public"))
    sql(place, f"UPDATE snapshots SET {damage} WHERE campaign LIKE '{kept.store().head.id}/%'")
    assert kept.verify().problems == []
    assert [replayed(kept.view("public")) for _ in range(2)] == [42, 0]


@pytest.mark.parametrize("seq", [42, 41, 18], ids=["last", "within a move", "for --at"])
def test_a_forged_one_fails_verify_until_rebuild(kept, seq):
    roll(kept, 10)
    export, view = list(kept.export()), kept.view("public")
    forged = view.state._replace(seq=seq, campaign=view.campaign._replace(finished=True))
    view.source.caches.replace("public", [], {CachePlace(seq, seq): forged})
    for viewer in ("gm", "public"):
        assert [each.check for each in kept.verify(viewer=viewer).problems] == ["projections"]
    assert list(kept.export()) == export
    kept.rebuild()
    assert kept.verify().problems == []
    assert replayed(kept.view("public")) == 42


def test_a_cache_holds_no_correction_that_came_after_it(ledger):
    joined = ledger.record(Join(name="Anna")).move
    roll(ledger, 10)
    before = ledger.view().size
    with ledger.batch() as batch:
        batch.amend(joined, Join(name="Vera"), reason="A slip")
    assert list(ledger.view("public").campaign.roster) == ["Vera"]
    assert list(ledger.view("public", at=before).campaign.roster) == ["Anna"]
