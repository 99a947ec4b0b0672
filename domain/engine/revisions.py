"""Deciding history again after a move is voided or replaced."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.decision import Decision, Disclosure
from campaign_ledger.domain.engine.dice_supply import BadFaces, Dice, Thrower, WantedRoll
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.events import GM_ONLY, Event
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.illegal_moves import Illegal, NowIllegal
from campaign_ledger.domain.engine.ledger_state import LedgerState, Spare
from campaign_ledger.domain.engine.loose_rolls import LooseRolls, given_up
from campaign_ledger.domain.engine.moves import Move, referee
from campaign_ledger.domain.engine.reuse import NEWEST_REUSE
from campaign_ledger.domain.engine.rolls import Freed
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message


class Replacement(NamedTuple):
    move: Move
    thrower: Thrower | None = None
    """With the faces that were entered for it."""


class Revision(NamedTuple):
    old: MoveEntries
    records: Sequence[PendingEvent]
    """The move's complete new events; none if it is void."""


class RevisedHistory:
    """Walks the moves that stand, from the corrected one on, and collects what changes."""

    def __init__(
        self,
        before: Campaign,
        ledger_state: LedgerState,
        thrower: Thrower,
        early: Collection[Spare],
    ) -> None:
        self.campaign = before
        self.revisions: list[Revision] = []
        self.disclosures: list[tuple[int, Disclosure]] = []
        """Each with the move that asks for it."""
        self.warnings: list[Message] = []
        """Those of the new moves."""
        self.needed_earlier: dict[Spare, int] = {}
        """The rolls that moves gave up and that would fit an earlier one, each with its move."""
        self._beyond_own: list[WantedRoll] = []
        """What the moves so far have asked for, and had no roll of their own for."""
        self._held: set[int] = set()
        """The rolls that a late reroll among the moves so far has a claim to."""
        self._ledger_state = ledger_state
        self._thrower = thrower
        self._loose = LooseRolls(ledger_state.spares, early)
        # Whether a sealed event changes can itself betray a secret. So every move that has one is
        # revised, changed or not, if it names someone whom the correction is seen to touch.
        self._touched: set[str] = set()
        self._touches_all = False

    def run(
        self, versions: Iterator[MoveEntries], new: Mapping[int, Replacement], drop: Collection[int]
    ) -> None:
        """`versions` starts with the corrected move, which is voided unless it is in `new`."""
        before, target = self.campaign, next(versions)
        if target.number in new:
            self._replace(target, new[target.number])
        else:
            self._void(target)
        self._touch_first(before, self.revisions[0])
        self._go_on(versions, new, drop)

    def freed(self) -> list[PendingEvent]:
        return [
            PendingEvent(
                Freed(roll=spare.entry, dice=spare.roll), GM_ONLY if spare.roll.hidden else None
            )
            for spare in self._loose.spares
            if spare not in self._ledger_state.spares
        ]

    def _replace(self, old: MoveEntries, new: Replacement) -> Decision:
        move = _with_old_words(new.move.pinned(self.campaign), old, self.campaign)
        decision = self._decide(old, move, new.thrower or self._thrower)
        self.revisions.append(Revision(old, decision.records))
        self.warnings += decision.warnings
        return decision

    def _go_on(
        self, versions: Iterable[MoveEntries], new: Mapping[int, Replacement], drop: Collection[int]
    ) -> None:
        """It goes on past an illegal move, so that one refusal can name them all."""
        illegal: dict[int, Illegal] = {}
        for version in versions:
            if version.number in drop:
                self._void(version)
                self._touched |= _public_characters(version.as_kept())
            elif version.number in new:
                try:
                    records = self._replace(version, new[version.number]).records
                except (Refused, BadInput) as error:
                    if illegal:
                        break
                    raise _bad_replacement(version.number, error) from error
                self._touched |= (named := _public_characters([*version.as_kept(), *records]))
                self._touches_all |= not named
            elif version.move and version.revisable:
                try:
                    records = self._decide(version, version.move, self._thrower).records
                except BadFaces:
                    if illegal:
                        break
                    raise
                except (Refused, BadInput) as error:
                    illegal[version.number] = Illegal(error, self.campaign)
                    self._void(version)
                else:
                    self._compare(version, records)
        if illegal:
            raise NowIllegal(illegal)

    def _compare(self, version: MoveEntries, records: Sequence[PendingEvent]) -> None:
        """Revise a later move if it now gives other events, or if its secrets may have changed."""
        old, opening = version.as_kept(), version.entries[0].opening
        if opening and not opening.revealed and records[0].seen_by is None:
            raise Refused(
                "correction",
                "This correction would make the sealed move #{move} public. If that is "
                "meant, {action[campaign.reveal]} it first.",
                move=version.number,
            )
        changed = records != old
        if changed and _public(records) != _public(old):
            self._touched |= _public_characters([*old, *records])
        if changed or (_has_secret(records) and self._touches(records)):
            self.revisions.append(Revision(version, records))

    def _touches(self, records: Sequence[PendingEvent]) -> bool:
        return self._touches_all or not self._touched.isdisjoint(_public_characters(records))

    def _touch_first(self, before: Campaign, first: Revision) -> None:
        """A change in the games that names nobody, such as a ruling, touches everyone."""
        both = [*first.old.as_kept(), *first.records]
        start, was, now = (
            (each.games, each.rulings)
            for each in (before, first.old.applied_to(before), self.campaign)
        )
        if was != now or (_has_secret(both) and was != start):
            self._touched = _public_characters(both)
            self._touches_all = not self._touched or was[1] != now[1]

    def _decide(self, version: MoveEntries, move: Move, thrower: Thrower) -> Decision:
        dice = Dice(thrower, self._loose.offer(version))
        decision = Decision(self.campaign, self._ledger_state, version.number, dice)
        referee(move, decision)
        self.campaign = decision.campaign
        self.disclosures += [(version.number, each) for each in decision.disclosures]
        self._loose.leave(dice.spares)
        for spare in given_up(version, dice.spares, dropped=False):
            fits = any(each.fits(spare.roll, NEWEST_REUSE) for each in self._beyond_own)
            if fits or spare.entry in self._held:
                self.needed_earlier[spare] = version.number
        own = version.rolls()
        self._held |= decision.held
        self._beyond_own += [wanted for wanted, spare in dice.asked if spare not in own]
        return decision

    def _void(self, version: MoveEntries) -> None:
        self._loose.leave(self._loose.offer(version))
        self.revisions.append(Revision(version, ()))


def _bad_replacement(move: int, error: Refused | BadInput) -> Refused:
    if isinstance(error, BadFaces):
        return error
    rule = error.rule if isinstance(error, Refused) else "correction"
    return Refused(
        rule, "The replacement of move #{move} is refused: {why}", move=move, why=error.message
    )


def _with_old_words(move: Move, old: MoveEntries, campaign: Campaign) -> Move:
    """A player's words are evidence, so a replacement keeps them unless it brings its own.

    Words that were sealed for one player must not pass to another, or to everyone.
    """
    was = old.move
    if was is None or type(was) is not type(move) or move.said or move.source or move.when:
        return move
    if old.as_kept()[0].seen_by != move.seen_by(campaign):
        return move
    return move.model_copy(update={"said": was.said, "source": was.source, "when": was.when})


def _has_secret(records: Iterable[PendingEvent]) -> bool:
    return any(record.seen_by is not None for record in records)


def _public(records: Iterable[PendingEvent]) -> list[Event]:
    return [event for event, seen_by, _ in records if event and seen_by is None]


def _public_characters(records: Iterable[PendingEvent]) -> set[str]:
    return {who for event in _public(records) for who in characters_in(event)}
