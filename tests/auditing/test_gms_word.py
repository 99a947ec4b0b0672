"""What no rule or die gives is counted, and an audit says what a correction changed."""

import pytest

from tests.kit import ROOT, campaign, play

ADJUST = "duel adjust Anna --points 50 --reason x"

pytestmark = pytest.mark.usefixtures("ledger")


@pytest.fixture(autouse=True)
def _roster(ledger):
    play("duel join Anna\nmagic join Zot --int 15 --psy 10 --body 12 --expert ILD")


def move(line):
    return campaign(f"{line} --json").json["move"]


def adjusted(viewer="gm"):
    found = campaign(f"verify --as {viewer} --json").json
    assert found["on_gms_word"]["adjustments"] == len(found["adjusted"])
    return found["adjusted"]


@pytest.mark.parametrize(
    "line",
    [
        ADJUST,
        "death Anna --reason Cholera",
        "magic set Zot --armour 4",
        "magic skill Zot ILD 95",
        "magic join Ylva --int 15 --psy 10 --body 12 --spell LYN:70",
    ],
)
def test_it_is_counted_and_said(line):
    assert adjusted() == []
    number = move(line)
    assert adjusted() == adjusted("public") == [number]
    assert f"`audit`: #{number}" in campaign("verify").out
    assert "rests on the GM's word" in campaign(f"audit {number}").out


def test_an_effect_is_counted():
    campaign("exi join", ROOT / "examples/ysolde.toml")
    number = move("exi effect Ysolde Rage --damage 5")
    assert adjusted() == [number]


def test_a_field_counts_only_where_it_is_filled():
    campaign("rule magic.criticals gm")
    cast = "magic cast Zot ILD --grade 1 --object straw --dice 99"
    campaign(cast)
    number = move(f"{cast} --fumble")
    assert adjusted() == [number]


def test_the_count_follows_corrections():
    note = move("note Rain")
    campaign(f'amend {note} --with "{ADJUST}" --reason x')
    assert adjusted() == adjusted("public") == [note]
    campaign(f'amend {note} --with "death Anna --reason x" --reason x')
    assert adjusted() == [note]
    campaign(f"undo {note} --reason x")
    assert adjusted() == []


def test_a_move_that_is_decided_again_counts_once():
    first, second = move(ADJUST), move(ADJUST)
    campaign(f"undo {first} --reason x")
    assert adjusted() == [second]


def test_a_sealed_one_counts_once_it_is_seen():
    campaign("magic join Troll --psy 9 --body 40 --npc")
    number = move("magic set Troll --armour 4")
    assert (adjusted(), adjusted("public")) == ([number], [])
    campaign(f"reveal {number}")
    assert adjusted("public") == [number]


def test_the_audit_of_a_correction_says_what_it_changed():
    note, later = move("note Rain"), move("duel adjust Anna --points 1 --reason y")
    correction = move(f'amend {note} --with "{ADJUST}" --reason x')
    campaign(f"undo {note} --reason x")
    page = " ".join(campaign(f"audit {correction} --as public").out.split())
    assert f"Move #{note} changes. Before: Rain After: Anna: points +50 → 50" in page
    assert "After: Anna: points +1 → 51" in page
    changed = campaign(f"audit {correction} --json").json["changed"]
    assert [each["move"] for each in changed] == [note, later]
    assert [changed[0][side][0]["type"] for side in ("before", "after")] == [
        "campaign.note",
        "duel.adjust",
    ]


def test_a_sealed_change_is_not_said_to_be_none():
    number = move("roll d20 --hidden --for trap --dice 3")
    correction = move(f'amend {number} --with "roll d20 --hidden --for door --dice 9" --reason x')
    page = campaign(f"audit {correction} --as public").out
    assert f"Whatever changes in move #{number} is sealed." in page
    assert "trap" not in page
    assert "This page holds secrets" in campaign(f"audit {correction}").out
