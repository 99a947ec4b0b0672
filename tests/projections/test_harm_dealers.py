"""`why` names who dealt each harm, in every game."""

import pytest

from tests.kit import ROOT, campaign, play

EXAMPLES = (ROOT / "examples").as_posix()
SCENES = {
    "wounds": """
        duel join Anna
        duel join Boris
        duel challenge Anna Boris
        duel accept Boris
        duel aim Anna
        duel aim Boris air
        duel fire Anna --dice 9,1,10,3
        """,
    "hits": "3x3 join Anna\n3x3 join Boris\n3x3 attack Anna Boris --unaware --dice 6,6",
    "body": """
        magic join Anna --int 15 --psy 10 --body 9 --spell LYN:90 --spell BESKYTTELSE:90
        magic join Boris --psy 11 --body 30
        magic cast Anna LYN --target Boris --dice 50,3
        magic harm Boris 2 --by Anna
        magic cast Anna BESKYTTELSE --dice 50
        magic cross Boris --dice 4
        """,
    "health": f"""
        exi join "{EXAMPLES}/raider.toml" --name Anna
        exi join "{EXAMPLES}/raider.toml" --name Boris
        exi fight --side Anna --side Boris
        exi attack Anna Boris --ambush --dice 3
        """,
    "luck": """
        house counter luck --start 5
        house join Anna
        house join Boris
        house take Boris luck 2 --by Anna --reason "A hex"
        """,
}


@pytest.mark.parametrize("value", SCENES)
def test_each_harm_has_its_dealer(ledger, value):
    play(SCENES[value] + "\nedit Anna --name Olga")
    changes = campaign(f"why Boris {value} --json").json
    harms = [each for each in changes if (each["change"] > 0) == (value == "wounds")]
    assert {each.get("by") for each in harms} == {"Olga"}
    assert [each for each in changes if "by" in each] == harms
    assert "Olga" in campaign(f"why Boris {value}").out


def test_harm_from_nobody_names_nobody(ledger):
    play(SCENES["hits"] + "\n3x3 harm Boris --class 1 --harm fire --dice 1")
    assert "by" not in campaign("why Boris hits --json").json[-1]
