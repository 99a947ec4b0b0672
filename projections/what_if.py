"""The moves that stand, decided again with their own dice under other rulings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from campaign_ledger.domain.campaign.course import Ruled
from campaign_ledger.domain.engine.corrections import MoveEntries, own_entries
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Throw, Thrower, WantedRoll
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.game import find_ruling
from campaign_ledger.domain.engine.ledger_state import LedgerState, Spare
from campaign_ledger.domain.engine.moves import Move, referee
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.rolls import Purpose, Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.domain.errors import BadInput, Refused, SecretNeeded
from campaign_ledger.domain.messages import Message
from campaign_ledger.projections.view import View


class Parting(NamedTuple):
    """The move that the other history cannot have: it is refused, or lacks a roll."""

    version: MoveEntries
    refusal: Message | None = None
    missing_roll: Purpose | None = None


class Difference(NamedTuple):
    """A move with another outcome, without its dice."""

    move: int
    played: list[Event]
    instead: list[Event]
    entered: bool
    """The GM typed in some of those dice."""


class WhatIf(NamedTuple):
    rulings: Mapping[str, str]
    played: Campaign
    instead: Campaign
    """Both are as of the last move that the histories share."""
    differences: list[Difference]
    overridden: list[int]
    """The moves that set one of the rulings otherwise."""
    parting: Parting | None


def what_if(view: View, typed: Iterable[tuple[str, str]]) -> WhatIf:
    """The rulings hold from the start. No die is ever rolled, so the seeds are never touched."""
    rulings = _read(typed)
    played = instead = Campaign()
    for name, value in rulings.items():
        instead = Ruled(ruling=name, value=value).apply(instead, 1)
    differences, overridden, parting = [], [], None
    for version in view.standing():
        ruled = next((e for e in version.events() if isinstance(e, Ruled)), None)
        if ruled and ruled.ruling in rulings:
            overridden += [version.number] * (ruled.value != rulings[ruled.ruling])
        elif not version.revisable or not version.entries:
            instead = version.applied_to(instead)
        else:
            try:
                decision = _decided(version, instead)
            except SecretNeeded:
                _require_untouched(version, rulings, played, instead)
                instead = version.applied_to(instead)
            except _NeverRolled as error:
                parting = Parting(version, missing_roll=error.purpose)
                break
            except (Refused, BadInput) as error:
                parting = Parting(version, refusal=error.message)
                break
            else:
                instead = decision.campaign
                if difference := _difference(version, decision):
                    differences.append(difference)
        played = version.applied_to(played)
    return WhatIf(rulings, played, instead, differences, overridden, parting)


def _read(typed: Iterable[tuple[str, str]]) -> dict[str, str]:
    rulings: dict[str, str] = {}
    for name, value in typed:
        ruling = find_ruling(name)
        if rulings.setdefault(ruling.name, ruling.read(value)) != ruling.read(value):
            raise BadInput("{option} is given twice. Give it once.", option=ruling.name)
    return rulings


class _NeverRolled(Exception):
    def __init__(self, purpose: Purpose) -> None:
        self.purpose = purpose


class _OwnRolls(Thrower):
    """A move's recorded rolls, each for the purpose that it was made for, in their order."""

    def __init__(self, version: MoveEntries, spares: Sequence[Spare]) -> None:
        self._rolls = [each.roll for each in version.rolls() if each not in spares]
        self._unopened = any(entry.event is None for entry in version.entries)

    def throw(self, wanted: WantedRoll) -> Throw:
        for roll in self._rolls:
            # A ruling may change who sees a roll, which makes it no other roll.
            purpose = wanted.purpose.text(bool(roll.hidden))
            if wanted.is_thrown_as(roll) and name_key(roll.purpose) == name_key(purpose):
                self._rolls.remove(roll)
                return Throw(roll.faces)
        raise SecretNeeded if wanted.hidden and self._unopened else _NeverRolled(wanted.purpose)


def _decided(version: MoveEntries, campaign: Campaign) -> Decision:
    if version.move is None:
        raise SecretNeeded
    # A late reroll knows its roll by the entry, which only a spare has.
    spares = [each for each in version.rolls() if campaign.rerolls and not each.roll.hidden]
    dice = Dice(_OwnRolls(version, spares), spares)
    decision = Decision(campaign, LedgerState(), version.number, dice)
    referee(version.move, decision)
    return decision


def _require_untouched(
    version: MoveEntries, rulings: Mapping[str, str], played: Campaign, instead: Campaign
) -> None:
    """A move that the viewer cannot decide stands as recorded only if no ruling can reach it."""
    games = {game_of(event.kind) for event in version.events()} - {None}
    if (
        games & set(map(game_of, rulings))
        or played.roster != instead.roster
        or any(played.games.get(game) != instead.games.get(game) for game in games if game)
    ):
        raise Refused(
            "what-if",
            "This cannot be worked out from what you may see: move #{move} rests on "
            "something sealed. The GM can work it out, and so can anyone after a `reveal`.",
            move=version.number,
        )


def _difference(version: MoveEntries, decision: Decision) -> Difference | None:
    """Sealed events count only if the viewer has both histories' whole."""
    entries = own_entries(version.entries)
    whole = all(entry.event for entry in entries) and all(each.event for each in decision.records)
    played = _outcome(entry.event for entry in entries if whole or not entry.sealed)
    instead = _outcome(each.event for each in decision.records if whole or each.seen_by is None)
    if played == instead:
        return None
    return Difference(version.number, played, instead, version.has_entered_dice)


def _outcome(events: Iterable[Event | None]) -> list[Event]:
    return [each for each in events if each and not isinstance(each, Move | Roll | Reckoned)]
