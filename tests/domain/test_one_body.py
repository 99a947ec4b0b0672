"""Someone who falls in one game has fallen in the fights of every other."""

import pytest

from campaign_ledger.domain.exi.game import ExiGame
from campaign_ledger.domain.magic.game import MagicGame
from tests.kit import ROOT, campaign, of_kind, play

SECOND_SHEETS = """
    magic join Ysolde --psy 9 --body 5
    magic join Raider --psy 9 --body 5
    3x3 join Ysolde
    3x3 join Raider
"""


@pytest.fixture
def camp(table):
    for sheet in ("ysolde", "corvin", "raider"):
        table.given(f'exi join "{(ROOT / "examples" / sheet).as_posix()}.toml"')
    return table.given(SECOND_SHEETS)


def rounds(events):
    return [each.who for each in of_kind(events, "exi.round-began")]


def test_a_fall_elsewhere_passes_the_round_on_until_they_rise(camp):
    camp.given("exi fight --side Ysolde,Corvin --side Raider")
    assert rounds(camp.when("magic harm Ysolde 5")) == ["Corvin"]
    camp.given("exi pass Corvin")
    assert rounds(camp.when("exi pass Raider")) == ["Corvin"]
    camp.given("magic adjust Ysolde --body 1 --reason bandage\nexi pass Corvin")
    assert rounds(camp.when("exi pass Raider")) == ["Ysolde"]


@pytest.mark.parametrize(
    ("game", "fall"),
    [
        ("exi", "magic harm Raider 5"),
        ("exi", "3x3 adjust Raider --hits -9 --reason fall"),
        ("3x3", "magic harm Raider 5"),
        ("3x3", "exi adjust Raider --health -220 --reason fall"),
    ],
)
def test_a_fall_elsewhere_ends_a_fight_at_once(camp, game, fall):
    camp.given(f"{game} fight --side Ysolde --side Raider")
    (ended,) = of_kind(camp.when(fall), f"{game}.fight-ended")
    assert ended.victors == ("Ysolde",)
    camp.refuses(f"{game} fight --side Ysolde --side Raider")


def test_the_first_rules_knew_nothing_of_other_games(camp, monkeypatch):
    with monkeypatch.context() as release:
        release.setattr(ExiGame, "revision", 1)
        release.setattr(MagicGame, "revision", 1)
        camp.given("exi fight --side Ysolde --side Raider\nmagic harm Raider 5")
        assert rounds(camp.when("exi pass Ysolde")) == ["Raider"]
    assert of_kind(camp.when("exi pass Raider"), "exi.fight-ended")


def test_a_captive_and_the_retired_can_be_looted(camp):
    camp.given("exi fight --side Ysolde --side Raider,Corvin\nexi leave Raider --surrendered")
    camp.given("exi hand Raider Ysolde Cutlass\nretire Raider")
    (handed,) = of_kind(camp.when("exi hand Raider Ysolde vest"), "exi.handed")
    assert handed.looted
    # Her strength of 12, and the cutlass's 10.
    assert camp.show("Ysolde")["exi"]["damage"]["Cutlass"] == 22
    assert camp.show("Ysolde")["exi"]["stowed"] == ["Tarred vest"]


def test_the_fight_shows_a_fall_elsewhere_and_the_sheet_does_not(ledger):
    for sheet in ("ysolde", "corvin", "raider"):
        campaign("exi join", ROOT / "examples" / f"{sheet}.toml")
    play(SECOND_SHEETS + "exi fight --side Ysolde,Corvin --side Raider\nmagic harm Ysolde 5")
    assert "220/220  down" in campaign("status").out
    assert campaign("show Ysolde --json").json["exi"]["down"] is False
