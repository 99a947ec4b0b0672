"""The GM's own modifier, which any d24 can have."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import Input
from campaign_ledger.domain.engine.fields import Number
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.events.characters import Modified
from campaign_ledger.domain.exi.sheets.fields import OptionalName
from campaign_ledger.domain.exi.stats.profile import part

Mod = Annotated[
    Number | None,
    Input("--mod N", "Modifier", "Added to the total of whoever acts. It may be negative."),
]
Why = Annotated[
    OptionalName, Input("--why TEXT", "Reason for the modifier", "What the modifier is for.")
]


def mod_part(mod: int | None, why: str | None = None) -> Modifier:
    return part(mod or 0, "modifier", why and f"({why})")


def declare_mod(decision: Decision, who: str, mod: int | None, why: str | None) -> Modifier:
    """It is on record before the dice."""
    if why and not mod:
        raise BadInput(
            "{field[exi.check.why]} explains a modifier. Give that with {field[exi.check.mod]}."
        )
    if mod:
        decision.record(Modified(who=who, amount=mod, why=why))
    return mod_part(mod, why)
