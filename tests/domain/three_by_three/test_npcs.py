"""An NPC's numbers are sealed."""

from campaign_ledger.domain.three_by_three import Attack, Hand, Join
from tests.kit import campaign, play

SCENE = """
3x3 join Anna
3x3 join Ogre --npc {sheet}
3x3 arm Ogre club --kind melee --harm cut {club}
3x3 check Ogre strength --dice 1
3x3 fight Anna Ogre
3x3 declare Anna --attack Ogre
3x3 declare Ogre --attack Anna --with club
3x3 round Anna --dice {dice}
"""


def seen_by(viewer, file, **numbers):
    campaign(f"init Test --ledger {file}")
    play(SCENE.format(**numbers), "--ledger", file)
    reads = ("replay", "show Ogre", "show Ogre --json", "show", "why Ogre hits")
    return [campaign(f"{each} --as {viewer} --ledger {file}").out for each in reads]


def test_two_npcs_who_differ_only_in_their_numbers_look_alike():
    # Either ogre is first, deals 6, and fails to dodge. Anna's 6 + 2 then costs it 6 or 1.
    weak = {"sheet": "--strength 1 --endurance 1", "club": "--class 2", "dice": "1,6,6,2,2,6,6,6"}
    strong = {"sheet": "--strength 4 --endurance 3", "club": "--class 1", "dice": "1,5,6,2,5,6,1"}
    assert seen_by("Anna", "weak.db", **weak) == seen_by("Anna", "strong.db", **strong)
    for file, hits in (("weak.db", 3), ("strong.db", 8)):
        assert campaign(f"show Ogre --json --ledger {file}").json["3x3"]["hits"] == hits
        shown = campaign(f"show Ogre --json --as public --ledger {file}").json["3x3"]
        assert shown == {"npc": True, "down": False}
    assert "only the GM" in campaign("3x3 odds Anna Ogre --as Anna --ledger weak.db", code=1).err


def test_whether_it_is_down_is_public_and_an_old_reveal_shows_no_stale_number(ledger):
    play("3x3 join Ogre --npc\nreveal\n3x3 adjust Ogre --hits -9 --reason Trap")
    shown = campaign("show Ogre --json --as public").json["3x3"]
    assert (shown["down"], "hits" in shown) == (True, False)
    play("3x3 adjust Ogre --hits 2 --reason Troll-blood")
    assert campaign("show Ogre --json --as public").json["3x3"]["down"] is False
    assert ledger.verify(viewer="public").problems == []


def test_a_second_wave_goes_on_from_the_first(rules):
    rules.given(Join(name="Rat", count=2, npc=True), Join(name="Rat", count=1, strength=4))
    assert list(rules.campaign.roster) == ["Rat 1", "Rat 2", "Rat 3"]
    assert rules.show("Rat 3")["3x3"]["attributes"]["strength"] == 4
    assert "fists" in str(rules.refuses(Hand(who="Rat 1", taker="Rat 2", weapon="fists")))
    assert "special attack" in str(rules.refuses(Attack(who="Rat 1", target="Rat 2", damage_mod=1)))
