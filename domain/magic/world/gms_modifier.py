"""What the GM adds to a chance, and why."""

from typing import Annotated

from campaign_ledger.domain.engine.descriptions import Input
from campaign_ledger.domain.engine.fields import Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.magic.world.choices import Words

Mod = Annotated[
    Number | None, Input("--mod N", "Modifier", "What the GM adds to the chance, like 10 or -20.")
]
Why = Annotated[Words | None, Input("--why TEXT", "What for", "The reason for the modifier.")]


def gms_modifier(mod: int | None, why: str | None, entry: int | None = None) -> Modifier:
    if why and mod is None:
        raise BadInput("{field[magic.cast.why]} explains a modifier. Add {field[magic.cast.mod]}.")
    return Modifier(amount=mod or 0, reason="magic.modifier", entry=entry, label=why and f"({why})")


class Modified(Move):
    mod: Mod = None
    why: Why = None

    def modifier(self) -> Modifier:
        return gms_modifier(self.mod, self.why)
