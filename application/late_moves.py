"""The rerolls that could be asked for after the result. Only the history can tell which."""

from typing import NamedTuple

from campaign_ledger.domain.engine.registry import game_module, game_of
from campaign_ledger.domain.engine.rerolls import LateRoll, Rerolling
from campaign_ledger.projections.view import View
from campaign_ledger.wording.sums import dice_text, roll_label


class LateMove(NamedTuple):
    move: Rerolling
    late: LateRoll
    label: str
    """The roll, with its number and faces."""


def late_moves(view: View, kind: str, actor: str | None) -> list[LateMove]:
    """From the function of this name in the game's projections, if it has one."""
    game = game_of(kind)
    if game is None or game not in view.campaign.games:
        return []
    find = getattr(game_module(game, "projections"), "late_moves", None)
    return [
        LateMove(move, late, f"#{move.named_roll()} {_roll_text(late, view)}")
        for move, late in (find(view, actor) if find else ())
        if move.kind == kind
    ]


def _roll_text(late: LateRoll, view: View) -> str:
    roll = late.roll
    return f"{roll_label(roll, view.campaign.name)}: {dice_text(roll.sides, roll.faces)}"
