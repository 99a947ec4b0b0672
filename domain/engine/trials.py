"""Which moves are legal, found by trying them, so that no rule is written twice."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from pydantic import ValidationError

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import Choices, Draft, Slot, nested, slots_of
from campaign_ledger.domain.engine.dice_supply import Dice, Throw, Thrower, WantedRoll
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move, prepared, referee
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused, SecretNeeded, Unanswered


class TrialDice(Thrower):
    """They depend on the move's number alone, so a preview can be repeated and tells nothing."""

    def __init__(self, number: int) -> None:
        self._number = number

    def throw(self, wanted: WantedRoll) -> Throw:
        self._number += 1
        chance = Random(self._number)
        return Throw(wanted.faces(lambda sides: chance.randint(1, sides)))


Likeness = Callable[[object], Hashable]
"""Gives the same for characters who can make the same moves, so one is tried for all of them."""


def apart_from(given: Mapping[str, object], likeness: Likeness) -> Likeness:
    """Whoever a move already names is like nobody else."""
    parts = (value if type(value) is tuple else [value] for value in given.values())
    named = {each for part in parts for each in part if isinstance(each, str)}
    return (lambda who: who if who in named else likeness(who)) if named else likeness


def _one_of_each(characters: Iterable[object], likeness: Likeness) -> Iterator[object]:
    seen: set[Hashable] = set()
    for who in characters:
        if (kind := likeness(who)) not in seen:
            seen.add(kind)
            yield who


class Trial(NamedTuple):
    decision: Decision
    complete: bool
    """False where it stopped at a secret that the viewer lacks, or at another's choice."""


class Position(NamedTuple):
    """One viewer's state, and the number that the next move will have."""

    campaign: Campaign
    ledger_state: LedgerState
    number: int

    def attempt(self, move: Move, *, request: bool = True) -> Trial:
        """It raises what the rules would. No freed roll is used, since one may be hidden."""
        decision = Decision(*self, Dice(TrialDice(self.number)))
        try:
            referee(prepared(move, self.campaign).pinned(self.campaign), decision)
        except (SecretNeeded, Unanswered) as error:
            if isinstance(error, Unanswered) and not request:
                raise
            return Trial(decision, complete=False)
        return Trial(decision, complete=True)

    def find_legal(
        self,
        model: type[Move],
        given: Mapping[str, object],
        *,
        own_only: bool = False,
        likeness: Likeness | None = None,
    ) -> Move | None:
        """A move with these values that the viewer cannot tell to be illegal, if there is one."""
        slots = [
            each
            for each in slots_of(model)
            if each.key not in given
            and (each.required or each.input.tries)
            and (each.own or not own_only)
        ]
        for values in self._drafts(slots, given, likeness):
            with suppress(Refused, BadInput, ValidationError):
                self.attempt(move := self.filled(model, values), request=own_only)
                return move
        return None

    def filled(self, model: type[Move], values: Mapping[str, object]) -> Move:
        """A draft has characters' ids, and a move takes their names."""
        named = dict(values)
        for slot in slots_of(model):
            if slot.character and (who := values.get(slot.key)):
                name = self.campaign.name
                named[slot.key] = tuple(map(name, who)) if type(who) is tuple else name(str(who))
        return model(**nested(named))

    def choices(self, slot: Slot, given: Mapping[str, object]) -> list[object] | None:
        """None where the field is free, or where its choices are secret from the viewer."""
        if slot.character and slot.input.choices is None:
            return [who for who, each in self.campaign.roster.items() if each.listed]
        if callable(slot.input.choices):
            asked = self._asked(slot.input.choices, given)
            if asked and slot.character:
                return [who for who in asked if self.campaign.roster[str(who)].listed]
            return asked
        return slot.fixed_choices() or None

    def _drafts(
        self, slots: Sequence[Slot], given: Mapping[str, object], likeness: Likeness | None
    ) -> Iterator[Mapping[str, object]]:
        if not slots:
            yield given
            return
        slot, *rest = slots
        if not slot.required:
            yield from self._drafts(rest, given, likeness)
        values: Iterable[object] = self._worth_trying(slot, given)
        if slot.character and likeness:
            values = _one_of_each(values, apart_from(given, likeness))
        for value in values:
            whole = (value,) if slot.many and type(value) is not tuple else value
            yield from self._drafts(rest, {**given, slot.key: whole}, likeness)

    def _worth_trying(self, slot: Slot, given: Mapping[str, object]) -> list[object]:
        tries = slot.input.tries
        found = self.choices(slot, given) if isinstance(tries, bool) else self._asked(tries, given)
        if found is not None:
            return found + [f"#{self.number}"] * slot.input.free
        return (
            [True, False] if slot.type is bool else [1 if slot.type is int else f"#{self.number}"]
        )

    def _asked(self, choices: Choices, given: Mapping[str, object]) -> list[object] | None:
        if not callable(choices):
            return list(choices)
        try:
            return list(choices(Draft(self.campaign, self.ledger_state, given)))
        except Refused:
            return []
        except SecretNeeded:
            return None
