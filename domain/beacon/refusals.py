"""What can be told of a called move without its dice."""

from collections.abc import Callable, Sequence

from campaign_ledger.domain.beacon.moves import Declined, Planned
from campaign_ledger.domain.beacon.plans import plan_entries, require_as_called
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Throw, Thrower, WantedRoll
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move, referee
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Damaged, Refused, SecretNeeded


class DieNeeded(Exception):
    def __init__(self, wanted: WantedRoll) -> None:
        self.wanted = wanted


class NoDice(Thrower):
    def throw(self, wanted: WantedRoll) -> Throw:
        raise DieNeeded(wanted)


def may_need_die(move: Move, campaign: Campaign, ledger_state: LedgerState, number: int) -> bool:
    """Unless one viewer's state shows that it needs none."""
    decision = Decision(campaign, ledger_state, number, Dice(NoDice(), ledger_state.spares))
    try:
        referee(move.pinned(campaign), decision)
    except (DieNeeded, SecretNeeded, Refused, BadInput):
        return True
    return False


def refusal_holds(
    call: MoveEntries,
    refusal: MoveEntries,
    campaign: Campaign,
    ledger_state: LedgerState,
    entered: Callable[[Sequence[int]], Thrower],
) -> bool:
    """False where the viewer cannot tell. Raises `Damaged` where the rules allow the move."""
    plan, declined = plan_entries(call)[0].event, refusal.move
    assert isinstance(declined, Declined)
    if not isinstance(plan, Planned):
        return False
    move, faces = plan.what, plan.faces
    thrower = NoDice() if faces is None else entered(faces)
    try:
        if move.revisable and not is_late(move):
            require_as_called(move, campaign)
            dice = Dice(thrower, ledger_state.spares)
            referee(move, Decision(campaign, ledger_state, refusal.number, dice))
            thrower.close()
        elif declined.after_dice:
            return False
    except (Refused, BadInput):
        return True
    except SecretNeeded:
        return False
    except DieNeeded as needed:
        if needed.wanted.hidden or declined.after_dice:
            return False
    raise Damaged(
        refusal.number,
        "Move #{seq} refuses the move called at #{call}, which the rules allow.",
        call=call.number,
    )
