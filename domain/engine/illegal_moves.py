"""The refusal of a correction that later moves would not survive."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Filled, Message, msg

_MOST_NAMED = 50


class Illegal(NamedTuple):
    error: Refused | BadInput
    campaign: Campaign
    """The state that the move would meet."""


class NowIllegal(Refused):
    """Every later move that would no longer stand, in their order."""

    def __init__(self, illegal: Mapping[int, Illegal]) -> None:
        self.illegal = illegal
        (move, first), *others = [(n, each.error) for n, each in illegal.items()][:_MOST_NAMED]
        drop = Filled("drop", list(illegal)[:_MOST_NAMED])
        if others:
            advice = msg("Add {options} to void it and the moves that rest on it.", options=drop)
        else:
            advice = msg("Add {options} to void that move too.", options=drop)
        lines = [
            msg(
                "After this correction, move #{move} would be refused: {why} {advice}",
                move=move,
                why=first.message,
                advice=advice,
            ),
            *(
                msg("Move #{move} would be refused too: {why}", move=move, why=error.message)
                for move, error in others
            ),
            msg(
                "{field[drop_illegal]} voids every move that is refused. "
                "{field[replace]} puts another move in the place of one."
            ),
        ]
        values = {f"line{place}": line for place, line in enumerate(lines)}
        text = Message("\n".join(f"{{{name}}}" for name in values), values)
        super().__init__(first.rule if isinstance(first, Refused) else "correction", text)
