import pytest

from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.trials import Position
from campaign_ledger.domain.three_by_three import Adjust, Attack, Declare, Fight, Join
from tests.domain.three_by_three.scenes import arm


@pytest.mark.parametrize(
    ("model", "field", "who", "expected"),
    [
        (Attack, "weapon", "A", ["fists", "axe"]),
        (Attack, "weapon", "", []),
        (Attack, "target", "A", ["B", "D"]),
        (Declare, "target", "A", ["B"]),
        (Declare, "target", "D", []),
        (Fight, "fighters", "", ["D"]),
        (Adjust, "hits", "B", [-7, -6, -5, -4, -3, -2, -1, 1, 2]),
        (Adjust, "hits", "", []),
    ],
)
def test_a_picker_offers_what_the_rules_allow(rules, model, field, who, expected):
    rules.given(
        *(Join(name=name) for name in "ABCD"),
        arm("A", "axe", 2, "melee", "cut"),
        Fight(fighters=["A", "B", "C"]),
        Adjust(who="B", hits=-2, reason="x"),
        Adjust(who="C", hits=-9, reason="x"),
    )
    (slot,) = [each for each in slots_of(model) if each.field == field]
    assert Position(rules.campaign, rules.ledger_state, 99).choices(slot, {"who": who}) == expected
