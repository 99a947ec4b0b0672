"""What a table settles before the first die is rolled."""

from collections.abc import Sequence

from campaign_ledger.domain.engine.game import Ruling
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import msg

SECOND_RULES = 2
"""The revision from which a counterattack needs reach; an NPC's total has its shield and the
penalties of its attack; a partial success offers a lower opposition; a fight's end names the
winning side; and being down in another game counts.
"""
REVISION = SECOND_RULES

DIE = Ruling("exi.die", ("d24", "4d6-2"), msg("Whether four d6 less 2 stand for the d24"))
POINTS = Ruling(
    "exi.points", ("60",), msg("How many attribute points a new character has"), range(40, 1001)
)
ROUNDING = Ruling("exi.rounding", ("down", "nearest", "up"), msg("How a mean is rounded"))
TIE = Ruling("exi.tie", ("nothing", "attacker"), msg("What equal totals in an attack come to"))
ZERO_HEALTH = Ruling("exi.zero-health", ("gm", "death", "group"), msg("What 0 health means"))

DAMAGE_DIE = Ruling(
    "exi.damage-die",
    ("own", "first-of-four"),
    msg("With four d6, whether the winner's first die is the damage die too"),
)

RULINGS = (DIE, POINTS, ROUNDING, TIE, ZERO_HEALTH, DAMAGE_DIE)


def first_die_deals(campaign: Campaign) -> bool:
    """Whether a winner who has rolled needs no d6 for the damage."""
    return DIE.of(campaign) == "4d6-2" and DAMAGE_DIE.of(campaign) == "first-of-four"


def mean(campaign: Campaign, values: Sequence[int]) -> int:
    """Each mean is rounded at once. With `nearest`, a half goes up."""
    total, count = sum(values), len(values)
    match ROUNDING.of(campaign):
        case "up":
            return -(-total // count)
        case "nearest":
            return (2 * total + count) // (2 * count)
    return total // count
