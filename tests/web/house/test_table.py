"""The table's page and its forms."""

from campaign_ledger.domain import house
from tests.kit import ROOT, campaign, play
from tests.web.drawn_forms import record_by_form

TABLE = f"""house setup "{(ROOT / "examples/lantern-and-blade.toml").as_posix()}"
house join Ann
house join Bob
house join Orc --npc
"""


def counters(name):
    return campaign(f"show {name} --json").json["house"]["counters"]


def test_each_move_has_a_form_that_records_it(ledger, sit):
    story = [
        (house.Join(name="Ann"), None),
        (house.Join(name="Orc", npc=True), None),
        (house.DefineCounter(counter="hp", start=5, least=0), None),
        (house.DefineMacro(macro="blow", expression="d6! + @hp"), None),
        (house.SetCounter(who="Ann", counter="hp", number=7, most=9), None),
        (house.Add(who="Orc", counter="hp", amount=20, reason="Rest"), None),
        (house.Take(who="Orc", counter="hp", amount="blow", reason="Axe", by="Ann"), [6, 2]),
        (house.Give(who="Orc", other="Ann", counter="hp", number=1), None),
        (house.SetCondition(who="Ann", condition="dazed"), None),
        (house.SetOrder(characters=("Ann", "Orc"), roll="d6"), [1, 2]),
        (house.NextTurn(), None),
        (house.EndOrder(), None),
    ]
    gm = sit("gm")
    for move, dice in story:
        stored, expected = record_by_form(gm, ledger, move, dice)
        assert [each.event for each in stored.entries] == [each.event for each in expected.entries]


def test_the_gm_taps_and_a_player_asks(sit):
    play(TABLE)
    gm, ann = sit("gm"), sit("Ann")
    gm.post("table/change", {"who": "Ann", "counter": "hp", "amount": "-1"})
    gm.post("table/change", {"who": "Ann", "counter": "hp", "amount": "2", "$take": "True"})
    asked = ann.post("table/change", {"who": "Ann", "counter": "gold", "amount": "1"})
    assert "Sent to the GM" in asked["notice"]
    assert counters("Ann") == {"hp": 5}


def test_a_player_rolls_their_own_macros_and_ends_their_own_turn(sit):
    play(f"{TABLE}house set Ann agility 40\nhouse order Ann Bob")
    ann, bob = sit("Ann"), sit("Bob")
    assert 'name="expression" value="stealth"' in ann.get().text
    assert "+ 40 agility" in ann.post("moves/dice.roll", {"expression": "stealth"})["notice"]
    for seat, path, fields in (
        (ann, "moves/dice.roll", {"expression": "stealth", "by": "Bob"}),
        (ann, "table/change", {"who": "Bob", "counter": "hp", "amount": "-1"}),
        (ann, "table/setup", {"$sample": "True"}),
        (bob, "moves/house.next", {}),
    ):
        assert "done" not in seat.post(path, fields, status=None)
    assert "turn: Bob" in ann.post("moves/house.next")["notice"]


def test_a_page_has_only_what_its_seat_may_know(sit):
    play(f"{TABLE}house set Ann dread 4321 --most 5000\nhouse set Orc gold 8765")
    play('house condition Ann "<i>lost</i>"')
    for viewer, known in (("gm", ["4321", "8765"]), ("Ann", ["4321"]), ("Bob", []), ("public", [])):
        seat = sit(viewer)
        text = seat.get("table").text + "".join(
            seat.get("sheet", who=w).text for w in ("Ann", "Orc")
        )
        assert [each for each in ("4321", "8765") if f">{each}<" in text] == known
        assert "&lt;i&gt;lost" in text
        assert "<i>lost" not in text


def test_a_setup_is_uploaded_or_begun_from_the_sample(sit):
    play("house join Ann")
    gm = sit("gm")
    bad = {"file": ("ours.toml", b'[macros]\nhit = "d6+@luck"')}
    assert "ours.toml: macros.hit" in gm.post("table/setup", status=None, files=bad)["detail"]
    gm.post("table/setup", files={"file": ("ours.toml", "[counters]\nудача = 3".encode("cp1251"))})
    gm.post("table/setup", {"$sample": "True"})
    assert list(campaign("status --json").json["house"]["counters"])[:2] == ["удача", "might"]


def test_weights_alone_ask_for_no_counters(sit):
    play("3x3 join Anna\nhouse score fights-won 1\nhouse award Anna 1 --reason song")
    assert "Set up counters" not in sit("gm").get().text
    play("house join Wren")
    assert "Set up counters" in sit("gm").get().text
