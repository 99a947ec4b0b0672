from collections import Counter
from fractions import Fraction

import pytest

from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.dice.throwers import EnteredDice
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import BadFaces, Dice
from campaign_ledger.domain.engine.moves import referee
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three import Adjust, Attack, Join
from campaign_ledger.projections.three_by_three.attack_odds import work_out
from tests.domain.three_by_three.scenes import arm

OTHER_RULINGS = [
    Rule(ruling="3x3.ranged", value="agility"),
    Rule(ruling="3x3.dodge", value="agility-and-skill"),
    Rule(ruling="3x3.halving", value="up"),
]


@pytest.fixture
def yard(rules):
    return rules.given(
        Join(name="Anna", strength=3, perception=4),
        Join(name="Ghoul", endurance=3, soaks=["bullet"]),
        arm("Anna", "sword", 2, "melee", "cut"),
        arm("Anna", "rifle", 2, "ranged", "bullet", bonus=2, skill=1),
        arm("Anna", "pebble", 1, "thrown", "cut", bonus=-6),
        arm("Ghoul", "claws", 1, "melee", "cut", skill=1),
        Adjust(who="Ghoul", hits=-6, reason="Sunlight"),
    )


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


@pytest.mark.parametrize("rulings", [[], OTHER_RULINGS])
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
    view, attack = yard.given(*rulings).view(), Attack(who="Anna", target="Ghoul", **how)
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
    found = work_out(yard.view(), Attack(who="anna", target="GHOUL", weapon="sword"))
    assert (found.hit, found.mean) == (Fraction(4, 6), Fraction(4, 6) * 13)
    assert list(found.damage) == [0, *range(8, 19)]
    assert found.damage[18] == Fraction(4, 6) / 36


def test_an_illegal_attack_has_no_odds(yard):
    with pytest.raises(Refused, match="burst"):
        work_out(yard.view(), Attack(who="Anna", target="Ghoul", burst=True))
