"""A player's objection to an entry, and the GM's answer. Neither is ever revised."""

from dataclasses import replace
from typing import Annotated, Self

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own
from campaign_ledger.domain.engine.entries import require_entry
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Label, Reason
from campaign_ledger.domain.engine.ledger_state import LedgerState, OpenDispute
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import find_character
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg


class Disputed(Event):
    kind = "campaign.disputed"
    entry: int
    by: str
    claim: str

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        dispute = OpenDispute(self.entry, self.by, self.claim, seq - 1)
        return ledger_state._replace(disputes=(*ledger_state.disputes, dispute))


class Settled(Event):
    kind = "campaign.settled"
    entry: int
    ruling: str

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        return ledger_state._replace(
            disputes=tuple(d for d in ledger_state.disputes if d.about != self.entry)
        )


_ENTRY = Own("N", "Entry", "An entry's number, as printed after #.")


def _disputed(draft: Draft) -> list[int]:
    return list(dict.fromkeys(each.about for each in draft.ledger_state.disputes))


class Dispute(Move):
    """`by` is a name and no `Who`, so that the dispute outlasts any correction of the roster."""

    kind = "campaign.dispute"
    about = About(
        "Dispute",
        "Record a player's objection to an entry.",
        '42 --by Lensky --claim "I declared the leg"',
        by="actor",
    )
    revisable = False
    after_finish = True
    entry: Annotated[int, _ENTRY]
    by: Annotated[Label, Input("--by NAME", "Character", "Who objects.", actor=True)]
    claim: Annotated[Reason, Own("--claim TEXT", "Claim", "What they say is wrong.")]

    def pinned(self, campaign: Campaign) -> Self:
        """A new dispute's name must fit just one character, as in any other move."""
        campaign.find(self.by)
        return self

    def decide(self, decision: Decision) -> None:
        require_entry(self.entry, decision.number - 1)
        names = {who: each.name for who, each in decision.campaign.roster.items()}
        by = names[find_character(self.by, names, stored=True)]
        decision.record(Disputed(entry=self.entry, by=by, claim=self.claim))


class Settle(Move):
    """Answer every open dispute about an entry, named by its number or by a dispute's own."""

    kind = "campaign.settle"
    about = About("Settle", "Record the GM's answer to a dispute.", '42 --ruling "The roll stands"')
    revisable = False
    after_finish = True
    entry: Annotated[int, replace(_ENTRY, choices=_disputed)]
    ruling: Annotated[Reason, Input("--ruling TEXT", "Answer", "The GM's answer.")]

    def decide(self, decision: Decision) -> None:
        disputes = decision.ledger_state.disputes
        found = [each for each in disputes if each.about == self.entry] or [
            each for each in disputes if self.entry in (each.move, each.move + 1)
        ]
        if not found:
            entries = list(dict.fromkeys(f"#{each.about}" for each in disputes))
            raise Refused(
                "dispute",
                msg(
                    "No dispute about #{seq} is open. These are disputed: {entries}.",
                    seq=self.entry,
                    entries=entries,
                )
                if entries
                else msg("No dispute is open."),
            )
        decision.record(Settled(entry=found[0].about, ruling=self.ruling))
