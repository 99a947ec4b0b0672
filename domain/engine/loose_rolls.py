"""The rolls that a correction sets loose, and which move each is offered to."""

from collections.abc import Collection, Iterable, Sequence

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.ledger_state import Spare


class LooseRolls:
    """The rolls that no move holds, as a correction goes from one move to the next."""

    def __init__(self, spares: Iterable[Spare], early: Collection[Spare] = ()) -> None:
        """`early` are those that later moves give up. They are loose from the start, or a roll
        could be freed in one place and thrown anew in an earlier one.
        """
        self.spares = _oldest_first([*spares, *early])
        self._early = set(early)

    def offer(self, old: MoveEntries) -> list[Spare]:
        """A move's own rolls come first, then the loose ones, oldest first."""
        own = old.rolls()
        return [*own, *(each for each in self.spares if each not in own)]

    def leave(self, unused: Sequence[Spare]) -> None:
        """What a move did not take of the offer is loose after it.

        An early roll that an earlier move has taken is not, though its own move was offered it.
        """
        self.spares = _oldest_first(
            each for each in unused if each not in self._early or each in self.spares
        )

    def hand_back(self) -> None:
        """By the first rule of reuse, early rolls that are left go back to their own moves."""
        left = self._early.intersection(self.spares)
        self.spares = [each for each in self.spares if each not in left]
        self._early -= left


def given_up(old: MoveEntries, unused: Collection[Spare], *, dropped: bool) -> list[Spare]:
    """A later move's rolls that are loose from a correction's start.

    Unless their move is dropped, entered faces are not: the GM can replace those anyway.
    """
    return [
        each
        for each in old.rolls()
        if dropped or (each in unused and each.roll.source == "committed")
    ]


def _oldest_first(spares: Iterable[Spare]) -> list[Spare]:
    return sorted(spares, key=lambda spare: spare.entry)
