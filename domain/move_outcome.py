"""What an ordinary move appends: its events, and the earlier secrets that it makes public."""

from typing import Protocol

from campaign_ledger.domain.campaign.course import Reveal
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Thrower
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.history import History, Outcome, entries_of_move
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move, prepared, referee
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.timed_moves import Timed
from campaign_ledger.domain.errors import Refused


class WriterState(Protocol):
    """What a writer has at hand. Few moves need the whole `History`, which is slower to get."""

    campaign: Campaign
    ledger_state: LedgerState

    @property
    def next_seq(self) -> int: ...
    def time(self) -> str: ...
    def version(self, move: int) -> MoveEntries: ...
    def view(self) -> History: ...


def decide_move(now: WriterState, move: Move, thrower: Thrower) -> Outcome:
    if is_late(move):
        from campaign_ledger.domain.engine.correction_outcome import decide_reroll

        return decide_reroll(now.view(), move, thrower)
    before, ledger_state = now.campaign, now.ledger_state
    decision = Decision(before, ledger_state, now.next_seq, Dice(thrower, ledger_state.spares))
    move = prepared(move, before).pinned(before)
    referee(
        move.placed(now.time(), before, now.view) if isinstance(move, Timed) else move, decision
    )
    thrower.close()
    revealed = [
        seq
        for number, kind in decision.disclosures
        for seq in now.version(number).sealed_entries(kind)
    ]
    opened: list[Entry] = []
    if isinstance(move, Reveal):
        revealed, opened = _still_sealed(now.view(), move.entry)
    return Outcome(decision.records, decision.campaign, revealed, decision.warnings, (), opened)


def _still_sealed(history: History, entry: int | None) -> tuple[list[int], list[Entry]]:
    """Their numbers; and for one move all its entries. A whole campaign's are too many."""
    named = [] if entry is None else entries_of_move(history, entry)
    entries = history.entries() if entry is None else named
    numbers = [each.seq for each in entries if _is_secret(each)]
    if not numbers:
        raise Refused("reveal", "Nothing there is sealed: everyone can already see it.")
    return numbers, named


def _is_secret(entry: Entry) -> bool:
    return bool(entry.opening and not entry.opening.revealed)
