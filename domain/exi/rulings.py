"""What a table settles before the first die is rolled."""

from collections.abc import Sequence

from campaign_ledger.domain.engine.game import Ruling
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import msg

DIE = Ruling("exi.die", ("d24", "4d6-2"), msg("Whether four d6 less 2 stand for the d24"))
POINTS = Ruling(
    "exi.points", ("60",), msg("How many attribute points a new character has"), range(40, 1001)
)
ROUNDING = Ruling("exi.rounding", ("down", "nearest", "up"), msg("How a mean is rounded"))
TIE = Ruling("exi.tie", ("nothing", "attacker"), msg("What equal totals in an attack come to"))
ZERO_HEALTH = Ruling("exi.zero-health", ("gm", "death", "group"), msg("What 0 health means"))

RULINGS = (DIE, POINTS, ROUNDING, TIE, ZERO_HEALTH)


def mean(campaign: Campaign, values: Sequence[int]) -> int:
    """Each mean is rounded at once. With `nearest`, a half goes up."""
    total, count = sum(values), len(values)
    match ROUNDING.of(campaign):
        case "up":
            return -(-total // count)
        case "nearest":
            return (2 * total + count) // (2 * count)
    return total // count
