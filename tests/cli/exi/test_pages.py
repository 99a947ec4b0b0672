from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from campaign_ledger.domain import exi
from campaign_ledger.domain.engine.moves import Move
from tests.cli.exi.files import EXAMPLES, copy_examples
from tests.kit import campaign, play

PARTY = "exi join ysolde.toml\nexi join corvin.toml\nexi join raider.toml\n"


@pytest.fixture(autouse=True)
def _examples(ledger):
    copy_examples()


def words(text):
    return " ".join(text.split())


def test_the_example_imports_and_uses_every_move():
    campaign("import", EXAMPLES / "exi.play")
    used = {each["type"] for each in campaign("log --json").json}
    public = [getattr(exi, name) for name in exi.__all__]
    assert {each.kind for each in public if issubclass(each, Move)} - used == {"exi.reroll"}
    for name in ("Ysolde", "Corvin", "Tall"):
        assert "Выносливость" in campaign(f"show {name} --lang ru").out.title()
    assert "Ysolde применяет приём «Hook and twist»" in campaign("replay --lang ru").out


def test_the_printed_sheet_has_what_the_paper_one_does():
    play(PARTY)
    page = words(campaign("show Ysolde").out)
    for expected in (
        "Wound marks 132 (−1), 88 (−2), 44 (−3)",
        "Boat spear 26 52 78 104 130 260",
        "Rowing strength 12 1–6 7–12 13–24",
        "Two tides 11 25 14–24",
        "Still water 12 20 8–24",
    ):
        assert expected in page


def test_status_says_whose_round_it_is_and_what_they_can_do():
    shot = "exi attack Corvin Raider --using agility --with Crossbow --dice 10"
    play(f"{PARTY}exi fight --side Corvin --side Raider\n{shot}\nexi pass Raider")
    status = campaign("status --json").json
    assert [(each["name"], each["for"]) for each in status["waiting"]] == [("Corvin", "round")]
    assert status["exi"]["fights"][0]["can"] == {
        "attack": ["Long knife", "hands"],
        "technique": ["Whirl", "Last word"],
        "spell": [],
        "reload": ["Crossbow"],
        "use": ["Salve"],
    }
    assert "exi reload Crossbow" in words(campaign("status --as Corvin").out)


def test_corrections_decide_a_fight_again_with_the_same_dice():
    play(PARTY)
    effect = campaign("exi effect Raider Rage --damage 5 --json").json["move"]
    campaign("exi fight --side Raider --side Ysolde")
    line = "exi attack Raider Ysolde --using strength --defend agility"
    attack = campaign(f"{line} --dice 15,2 --json").json["move"]

    def health(*more):
        return [
            campaign(f"show {n} --json", *more).json["exi"]["health"] for n in ("Ysolde", "Raider")
        ]

    assert health() == [175, 220]
    campaign(f"undo {effect} --reason Calm")
    assert health() == [185, 220]
    assert [each["change"] for each in campaign("why Ysolde health --json").json] == [220, -35]
    campaign(f"amend {attack} --reason Misread --with", line.replace("agility", "endurance"))
    assert health() == [220, 220]
    assert health("--at", attack) == [175, 220]
    audit = campaign(f"audit {attack}").out
    assert "15 + 10 endurance + 3 shield Wicker shield = 28, needs 26" in audit
    assert campaign("verify --json").json["verdict"] == "verified"


def chances(attacks, using, defend):
    (row,) = (r for r in attacks["rows"] if (r["using"], r["defend"]) == (using, defend))
    return [Fraction(row[key]) for key in ("hit", "counterattack", "nothing")]


def test_odds_against_an_npc():
    play(PARTY)
    hers, theirs = campaign("exi odds Ysolde Raider --json").json["attacks"]
    # With agility 10, 17 and up beats the best defence of 26, and up to 10 loses to agility's 21.
    assert chances(hers, "agility", None) == [Fraction(n, 24) for n in (8, 10, 6)]
    # Against 23, endurance 10 and the shield's 3 tie on a 10.
    assert chances(theirs, "endurance", "endurance") == [Fraction(n, 24) for n in (9, 14, 1)]
    assert (hers["damage"], hers["fells"]) == ([18, 44, 70, 96, 122, 252], "1/6")
    assert "agility left open 33.3% 41.7% 25%" in words(campaign("odds Ysolde Raider").out)


def test_odds_between_players_are_public_and_follow_the_die():
    play("rule exi.die 4d6-2\n" + PARTY)
    hers, _ = campaign("exi odds Ysolde Corvin --as public --json").json["attacks"]
    sums = [sum(faces) for faces in product(range(1, 7), repeat=4)]
    ways = {total: sums.count(total) for total in set(sums)}
    wins = sum(ways[a] * ways[b] for a in ways for b in ways if a + 12 > b + 15)
    assert chances(hers, "strength", "agility")[:2] == [Fraction(wins, 6**8), 0]


def test_the_odds_of_felling_with_a_shared_die_match_a_count_of_all_throws(ledger):
    """The raider has 90 left: 26 × 4 − 8 is enough, and 26 × 3 − 8 is not. A hit needs 27."""
    copy_examples()
    play("""
        rule exi.die 4d6-2
        rule exi.damage-die first-of-four
        exi join ysolde.toml
        exi join raider.toml
        exi adjust Raider --health -130 --reason Fall
    """)
    throws = list(product(range(1, 7), repeat=4))
    felling = sum(sum(each) - 2 + 12 >= 27 and each[0] >= 4 for each in throws)
    row = campaign("exi odds Ysolde Raider --json").json["attacks"][0]["rows"][0]
    assert (row["using"], Fraction(row["fells"])) == ("strength", Fraction(felling, len(throws)))
    assert "Brings down" in campaign("exi odds Ysolde Raider").out


def test_the_report_has_one_fight_however_its_sides_change():
    campaign("import", EXAMPLES / "exi-evening.play")
    campaign("report --out report.html")
    page = Path("report.html").read_text("utf-8")
    assert "Raider 1, Raider 2, Archer, Raider 3 – Ysolde, Corvin – Wolf" in page
    assert "Archer – Ysolde" not in page
