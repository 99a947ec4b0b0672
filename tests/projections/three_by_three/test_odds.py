from collections import Counter
from fractions import Fraction

import pytest

from campaign_ledger.domain.dice.throwers import EnteredDice
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import BadFaces, Dice
from campaign_ledger.domain.engine.moves import referee
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three import Attack
from campaign_ledger.projections.three_by_three.chances import work_out

OTHER_RULINGS = "rule 3x3.ranged agility\nrule 3x3.dodge agility-and-skill\nrule 3x3.halving up"


@pytest.fixture
def yard(table):
    return table.given("""
        3x3 join Anna --strength 3 --perception 4
        3x3 join Ghoul --endurance 3 --soaks bullet
        3x3 arm Anna sword --class 2 --kind melee --harm cut
        3x3 arm Anna rifle --class 2 --kind ranged --harm bullet --bonus 2 --skill 1
        3x3 arm Anna pebble --class 1 --kind thrown --harm cut --bonus -6
        3x3 arm Ghoul claws --class 1 --kind melee --harm cut --skill 1
        3x3 adjust Ghoul --hits -6 --reason Sunlight
    """)


def every_throw(view, attack, faces=()):
    """Each way that the dice can fall, played through the rules, with its chance."""
    decision = Decision(view.campaign, view.ledger_state, view.size + 1, Dice(EnteredDice(faces)))
    try:
        referee(attack, decision)
    except BadFaces:
        for face in range(1, 7):
            yield from every_throw(view, attack, (*faces, face))
    else:
        yield [record.event for record in decision.records], Fraction(1, 6 ** len(faces))


@pytest.mark.parametrize("rulings", ["note Defaults", OTHER_RULINGS])
@pytest.mark.parametrize(
    "how",
    [
        {},
        {"specials": ("feint",), "mod": 1, "dodge_mod": -1},
        {"weapon": "sword", "unaware": True},
        {"weapon": "sword", "dodge_mod": 4},
        {"weapon": "rifle", "bullet_mod": 1, "mod": -1},
        {"weapon": "rifle", "burst": True, "mod": -3, "may_dodge": True, "dodge_mod": 2},
        {"weapon": "rifle", "mod": -9},
        {"weapon": "pebble", "may_dodge": True},
    ],
    ids=str,
)
def test_odds_equal_a_count_of_every_throw_through_the_rules(yard, rulings, how):
    view, attack = yard.given(rulings).batch.view(), Attack(who="Anna", target="Ghoul", **how)
    results, damage, down = Counter(), Counter(), 0
    for events, chance in every_throw(view, attack):
        results[events[-1].result] += chance
        damage[events[-1].damage] += chance
        down += chance * any(event.kind == "3x3.downed" for event in events)
    found = work_out(view, attack)
    assert (found.miss, found.dodged, found.hit) == tuple(
        results[each] for each in ("miss", "dodged", "hit")
    )
    assert list(found.damage.items()) == sorted(damage.items())
    assert found.mean == sum(amount * chance for amount, chance in damage.items())
    assert found.down == down


def test_a_sword_in_strong_hands_deals_2d6_and_6(yard):
    found = work_out(yard.batch.view(), Attack(who="anna", target="GHOUL", weapon="sword"))
    assert (found.hit, found.mean) == (Fraction(4, 6), Fraction(4, 6) * 13)
    assert list(found.damage) == [0, *range(8, 19)]
    assert found.damage[18] == Fraction(4, 6) / 36


def test_an_illegal_attack_has_no_odds(yard):
    with pytest.raises(Refused, match="burst"):
        work_out(yard.batch.view(), Attack(who="Anna", target="Ghoul", burst=True))
