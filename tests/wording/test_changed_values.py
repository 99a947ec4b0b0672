"""A correction's table of changed values."""

from tests.kit import ROOT, campaign


def test_a_wound_is_listed_without_the_faces_that_follow_from_it(ledger):
    campaign("exi join", ROOT / "examples" / "ysolde.toml")
    move = campaign("exi adjust Ysolde --health -100 --reason fall --json").json["move"]
    table = campaign(f"undo {move} --reason slip").out.partition("Before  After\n")[2]
    # 120 of 220 is at most 60%, which is a penalty of 1.
    assert [" ".join(row.split()) for row in table.splitlines()] == [
        "Ysolde health 120 220",
        "Ysolde well-being penalty 1 0",
    ]


def test_a_roll_that_a_favour_replaces_is_listed_as_set_aside(ledger):
    campaign("exi join", ROOT / "examples" / "ysolde.toml")
    events = campaign("exi check Ysolde strength --dice 2 --json").json["events"]
    roll = next(each["seq"] for each in events if each["type"] == "dice.rolled")
    told = campaign(f"exi reroll Ysolde --roll {roll} --reason prayer --dice 20").out
    assert "GM)   set aside" in told
    assert "kept" not in told
