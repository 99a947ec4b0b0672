"""A command reads a game's saved state only when it needs it, and decides the same."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from campaign_ledger.domain.engine.game import Game, load_game
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.unread_games import MOST_ROLL_CALLS, MOST_SEARCHES, StoredState
from campaign_ledger.storage.state_forms import StateForm
from campaign_ledger.storage.store import snapshots
from tests.kit import ROOT, campaign, play

ODD = 'Ёж "Ærø" \\ 2'


@pytest.fixture(params=[1000, 1], ids=["whole", "short"])
def camp(request, ledger, monkeypatch):
    """A snapshot follows each move, so each command starts with every game unread."""
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 1)
    monkeypatch.setattr(snapshots, "LONG_ROSTER", request.param)
    for sheet in ("ysolde", "raider"):
        campaign("exi join", ROOT / "examples" / f"{sheet}.toml")
    play("magic join Raider --psy 9 --body 5\n3x3 join Ysolde\n3x3 join Raider")
    yield
    assert ledger.verify().verdict == "verified"


@pytest.mark.parametrize("name", GAMES)
def test_the_registry_says_what_is_true_of_each_game(name):
    game, listing = load_game(name), GAMES[name]
    assert listing.shape == StateForm(type(game.part.empty)).shape.decode()
    hooks = ("macros", "counters", "counter")
    own = any(getattr(type(game), hook) is not getattr(Game, hook) for hook in hooks)
    assert listing.for_everyone == own


@pytest.mark.parametrize("game", ["exi", "3x3"])
def test_a_fall_ends_a_fight_of_a_game_that_was_unread(camp, game):
    campaign(f"{game} fight --side Ysolde --side Raider")
    assert f"{game}.fight-ended" not in campaign("magic harm Raider 4 --json").out
    assert f"{game}.fight-ended" in campaign("magic harm Raider 1 --json").out


def test_whoever_is_down_in_an_unread_game_cannot_act_whatever_their_name(camp):
    campaign("magic join --psy 9 --body 5", ODD)
    campaign("3x3 join", ODD)
    campaign("3x3 check", ODD, "strength")
    campaign("magic harm", ODD, "5")
    assert "down in another game" in campaign("3x3 check", ODD, "strength", code=1).err
    assert {"magic", "3x3"} == campaign("show --json", ODD).json.keys() & GAMES.keys()


def test_a_long_roster_does_not_search_a_state_once_for_each_character():
    searched = []

    class Watched(bytes):
        def __contains__(self, name):
            searched.append(name)
            return super().__contains__(name)

    stored = StoredState([Watched(b'{"fighters":{"Ysolde":{}}}')], dict)
    answers = [stored.may_name(f"Duellist{n}") for n in range(10 * MOST_SEARCHES) for _ in range(2)]
    assert not any(answers[: 2 * MOST_SEARCHES])
    assert stored.may_name("Ysolde")
    assert len(searched) == MOST_SEARCHES


def test_a_long_script_does_not_go_through_the_roster_for_each_move(camp, monkeypatch):
    play("duel join Anna\nduel join Boris")
    Path("long.play").write_text("duel adjust Anna --points 1 --reason Valour\n" * 100)
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 1000)
    asked = []
    monkeypatch.setattr(type(load_game("duel")), "is_down", lambda _, __, who: asked.append(who))
    campaign("import long.play --dry-run")
    # Three games are unread.
    assert 0 < asked.count("Boris") <= 3 * MOST_ROLL_CALLS


def test_the_end_of_a_long_roster_has_its_own_games_and_no_others(camp):
    duellists = [f"Duellist{n}" for n in range(MOST_SEARCHES + 2)]
    play("\n".join([*(f"duel join {who}" for who in duellists), "3x3 join Last"]))
    sheets = campaign("show --json").json
    games = {each["name"]: each.keys() & GAMES.keys() for each in sheets}
    assert games.pop("Last") == {"3x3"}
    assert all(games[who] == {"duel"} for who in duellists)


def test_a_roll_finds_the_macros_of_an_unread_game(camp):
    campaign("house macro stealth 2d6+3")
    assert "10" in campaign("roll stealth --dice 3,4").out


def test_a_state_that_proves_unreadable_names_the_way_out(camp):
    with closing(sqlite3.connect("campaign.db")) as store, store:
        seq, state = store.execute("SELECT max(seq), state FROM snapshots").fetchone()
        spoilt = zlib.compress(zlib.decompress(state) + b"]")
        store.execute("UPDATE snapshots SET state = ? WHERE seq = ?", (spoilt, seq))
    assert "campaign rebuild" in campaign("3x3 check Raider strength", code=3).err
    campaign("rebuild")
    assert campaign("status --json").json["entries"] == seq
    campaign("3x3 check Raider strength")
