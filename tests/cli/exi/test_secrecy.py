import re
from pathlib import Path

import pytest

from tests.cli.exi.files import copy_examples, write
from tests.kit import campaign, play

GIANT = """
name = "Giant"
npc = true
height_cm = 190
outlook = "Secretly afraid"
money = 7717
main = ["strength"]
attributes = { strength = 7301, agility = 7402, endurance = 7503, intellect = 7604, perception = 7705, charisma = 7806 }
weapons = [{ name = "Sling", attribute = "agility", damage = 5150, ranged = { ammunition = 6161 } }]
armour = [{ name = "Bark", piece = "torso", points = 4321 }]
"""  # noqa: E501
SCRIPT = """
exi join ysolde.toml
exi join made.toml
exi effect Ysolde Godhood --attribute strength=20000 --health 90000
exi effect Giant Curse --armour -1111 --days 2
exi check Ysolde charisma --against Giant --dice 5
exi spell Ysolde Undertow Giant --dice 5
exi ammo Giant Sling --count 2323
exi adjust Giant --health -3434 --money 1212 --reason "Stubbed a toe"
exi fight --side Ysolde --side Giant
exi attack Ysolde Giant --using strength --dice 5,2
exi attack Giant Ysolde --using agility --defend agility --with Sling --dice 5,3
exi technique Ysolde Hook Giant --dice 5
exi check Giant intellect --dice 5
exi contest Ysolde Giant charisma --dice 5,5
exi wear Giant torso 1357
exi effect Giant Rot --drain 2468 --days 1
exi end Ysolde
exi new-day
exi rest Giant --health 1593
exi hand Giant Ysolde --money 5
"""
ATTRIBUTES = [7301, 7402, 7503, 7604, 7705, 7806]
HEALTH = 10 * (7503 + 7301)
BLOWS = [2 * 20026 - 3210, 20026 - 3210]
SECRETS = {
    *(each + shift for each in ATTRIBUTES for shift in (0, -6, 12)),
    *(HEALTH, HEALTH - 3434, HEALTH - 3434 - BLOWS[0], HEALTH - 3434 - sum(BLOWS), *BLOWS),
    *(4321, 1111, 3210, 5150, 7402 + 5150, 6161, 2323, 8484, 8483, 7717, 1212, 3434),
    *(7800 - 12, 7497 - 19, 7503 + 13, 7604 + 5),  # totals, and the number to reach
    *(7806 + 5, 1357, 4321 - 1357, 2468, 1593, 7717 + 1212 - 5),
}


def outputs(viewer):
    size = campaign("status --json").json["entries"]
    moves = sorted({each["move"] for each in campaign("log --json").json})
    reading = [
        "status",
        "show",
        "show Giant",
        "log",
        "replay",
        "why Giant health",
        "why Giant money",
    ]
    reading += ["why Ysolde health", f"show Giant --at {size // 2}", "dice stats"]
    texts = [
        campaign(f"{line} --as {viewer} {form}").out for line in reading for form in ("", "--json")
    ]
    texts += [
        campaign(f"audit {n} --as {viewer} {form}").out for n in moves for form in ("", "--json")
    ]
    texts += [campaign(f"{line} --as {viewer}").out for line in ("export", "post", "verify")]
    campaign(f"report --as {viewer} --out {viewer}.html")
    return "\n".join([*texts, Path(f"{viewer}.html").read_text("utf-8")])


def leaks(text):
    """A hash may hold any digits, so only a number that stands alone counts."""
    text = re.sub(r"[A-Za-z0-9+/=]{32,}", "", text)
    return SECRETS & {int(each) for each in re.findall(r"(?<![\w.])\d{4,6}(?!\w)", text)}


@pytest.fixture
def played(ledger):
    copy_examples()
    write(GIANT)
    play(SCRIPT)


def test_the_same_search_finds_every_secret_in_what_the_gm_sees(played):
    assert leaks(outputs("gm")) == SECRETS


@pytest.mark.parametrize("viewer", ["public", "Ysolde"])
def test_no_number_of_an_npc_reaches_a_player(played, viewer):
    text = outputs(viewer)
    assert leaks(text) == set()
    assert not re.search("Secretly|Bark|Stubbed", text)
    assert "Ysolde, attack: d24 5: the attack hits" in text
    refusal = campaign(f"exi odds Ysolde Giant --as {viewer}", code=1)
    assert "only the GM" in refusal.err


def test_after_reveal_a_public_export_verifies_in_full_without_the_files(played):
    for file in Path().glob("*.toml"):
        file.unlink()
    for verdict in ("partial", "verified"):
        campaign(f"export --out {verdict}.jsonl")
        assert campaign(f"verify --ledger {verdict}.jsonl --json").json["verdict"] == verdict
        campaign("reveal", code=None)
    assert campaign("show --ledger verified.jsonl --json").json == campaign("show --json").json


def test_players_see_the_same_whatever_the_numbers_behind_an_outcome():
    """One raider's armour stops the blow and the curse costs it health; not so the other's."""
    copy_examples()
    raider = Path("raider.toml").read_text("utf-8")
    other = raider.replace("points = 8", "points = 80").replace(
        '"strength", "agility"', '"charisma"'
    )
    seen = []
    for index, text in enumerate((raider, other + "[[items]]\nname = 'Rum'")):
        write(text)
        ledger = f"--ledger={index}.db"
        campaign("init Twins", ledger)
        script = """
            exi join ysolde.toml
            exi join made.toml
            exi item Raider Rum
            exi effect Raider Curse --attribute strength=-2 --fight
            exi fight --side Ysolde --side Raider
            exi technique Ysolde tides Raider --dice 20
            exi attack Raider Ysolde --using strength --defend strength --dice 20,1
            exi end Ysolde
        """
        play(script, ledger)
        entries = campaign("log --as public --json", ledger).json[2:]
        seen.append([{k: v for k, v in e.items() if k not in ("at", "sealed")} for e in entries])
    assert seen[0] == seen[1]
