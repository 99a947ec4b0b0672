"""`why` for a tally."""

from tests.kit import campaign, play

BRAWL = """
3x3 join Ann --strength 3
3x3 join Bo
3x3 join Thug --npc
3x3 arm Ann axe --class 1 --kind melee --harm cut
3x3 attack Ann Bo --with axe --dice 6,2
3x3 attack Ann Thug --with axe --dice 6,1
3x3 attack Ann Bo --with axe --dice 6,6
"""
SEALED = "only once it is revealed"


def steps(line):
    return [(each["change"], each["total"]) for each in campaign(f"why {line} --json").json]


def test_each_move_that_adds_to_a_tally_is_listed(ledger):
    play(BRAWL)
    # d6 + 3 each time, and Bo has only 4 hits left for the last.
    assert steps("Ann damage-dealt") == [(5, 5), (4, 9), (4, 13)]
    assert steps('Bo "получено урона"') == [(5, 5), (4, 9)]
    assert "Ann attacks Bo" in campaign("why Ann foes-downed").out
    first = campaign("why Ann damage-dealt --json").json[0]["move"]
    campaign(f"undo {first} --reason slip")
    assert steps("Ann damage-dealt") == [(4, 4), (9, 13)]


def test_a_player_is_told_why_damage_to_an_npc_is_missing(ledger):
    play(BRAWL)
    assert steps("Ann damage-dealt --as Ann") == [(5, 5), (4, 9)]
    assert SEALED in campaign("why Ann damage-dealt --as Ann").out
    assert SEALED in campaign("score --as Ann").out
    assert SEALED not in campaign("score").out


def test_the_choices_of_why_are_counters_by_their_names(ledger):
    play("house join Ann\nhouse counter gold")
    assert "Choose from: gold." in campaign("why Ann luck", code=2).err
