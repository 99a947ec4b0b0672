"""Deciding history again after a move is voided or replaced."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.domain.books import Books, Spare
from campaign_ledger.domain.corrections import Version
from campaign_ledger.domain.dice.events import Freed
from campaign_ledger.domain.dice.sources import Dice, Thrower
from campaign_ledger.domain.entries import Record
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.events import GM_ONLY, Move
from campaign_ledger.domain.fields import characters_in
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.play import Disclosure, Play
from campaign_ledger.domain.state import Campaign


class Revision(NamedTuple):
    old: Version
    records: Sequence[Record]
    """The move's complete new events; none if it is void."""


class Revising:
    """Walks the moves that stand, from the corrected one on, and collects what changes."""

    def __init__(self, before: Campaign, books: Books, thrower: Thrower) -> None:
        self.campaign = before
        self.revisions: list[Revision] = []
        self.disclosures: list[tuple[int, Disclosure]] = []
        """Each with the move that asks for it."""
        self.replacement: Play | None = None
        self._books = books
        self._thrower = thrower
        self._spares = list(books.spares)

    def run(
        self,
        versions: Iterator[Version],
        replacement: Move | None,
        its_thrower: Thrower | None,
        drop: Collection[int],
    ) -> None:
        """`versions` starts with the corrected move. `its_thrower` has the replacement's dice."""
        target = next(versions)
        if replacement:
            self.replacement = self._decide(target, replacement, its_thrower or self._thrower)
            self.revisions.append(Revision(target, self.replacement.records))
        else:
            self._void(target)
        both = [*target.as_kept(), *self.revisions[0].records]
        watched = _public_characters(both) if _has_secret(both) else set()
        for version in versions:
            if version.number in drop:
                self._void(version)
            elif version.move and version.revisable:
                self._again(version, version.move, watched)

    def freed(self) -> list[Record]:
        return [
            Record(Freed(roll=spare.entry, dice=spare.roll), GM_ONLY if spare.roll.hidden else None)
            for spare in self._spares
            if spare not in self._books.spares
        ]

    def _again(self, version: Version, move: Move, watched: set[str]) -> None:
        try:
            records = self._decide(version, move, self._thrower).records
        except Refused as error:
            raise Refused(
                error.rule,
                msg(
                    "After this correction, move #{move} would be refused: {why} "
                    "Add --drop {move} to void that move too.",
                    move=version.number,
                    why=error.message,
                ),
            ) from error
        # Revising only the sealed moves that changed would show where a corrected secret mattered.
        telling = _has_secret(records) and not watched.isdisjoint(_public_characters(records))
        if telling or records != version.as_kept():
            self.revisions.append(Revision(version, records))

    def _decide(self, version: Version, move: Move, thrower: Thrower) -> Play:
        dice = Dice(thrower, [*version.rolls(), *self._spares])
        play = Play(self.campaign, self._books, version.number, dice)
        play.decide(move)
        self.campaign = play.campaign
        self.disclosures += [(version.number, each) for each in play.disclosures]
        self._spares = oldest_first(dice.spares)
        return play

    def _void(self, version: Version) -> None:
        self._spares = oldest_first([*version.rolls(), *self._spares])
        self.revisions.append(Revision(version, ()))


def oldest_first(spares: Iterable[Spare]) -> list[Spare]:
    return sorted(spares, key=lambda spare: spare.entry)


def _has_secret(records: Iterable[Record]) -> bool:
    return any(record.seen_by is not None for record in records)


def _public_characters(records: Iterable[Record]) -> set[str]:
    return {
        who
        for event, seen_by, _ in records
        if event and seen_by is None
        for who in characters_in(event)
    }
