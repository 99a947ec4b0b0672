"""The facts of a roll that is made again after its result was seen."""

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.ledger_state import Faces, LedgerState
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign

AGAIN = "dice.again"


def purpose_again(first: Purpose, entry: int) -> Purpose:
    """It names the first roll, so that once freed it fits that roll's reroll and nothing else."""
    return Purpose(AGAIN, first.who, first.against, f"#{entry}")


class RerollAsked(Event):
    """The next move that takes the roll made at entry `roll` rolls it again."""

    kind = "dice.reroll-asked"
    roll: int
    held: tuple[int, ...]
    """The rolls that this move then spends if it has no need of them."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return campaign._replace(rerolls={**campaign.rerolls, self.roll: self.held})


class SetAside(Event):
    """The roll made at entry `roll` does not count. Its reroll follows."""

    kind = "dice.set-aside"
    roll: int

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        left = {roll: held for roll, held in campaign.rerolls.items() if roll != self.roll}
        return campaign._replace(rerolls=left)


class Spent(Event):
    """A reroll left the roll made at entry `roll` unneeded. The move keeps it from later ones."""

    kind = "dice.spent"
    roll: int
    dice: Faces

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        return ledger_state.without_spare(self.roll)
