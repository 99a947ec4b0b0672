"""The history that stands, step by step: the state after each move, and values over time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from campaign_ledger.domain.campaign.characters import Died
from campaign_ledger.domain.engine.corrections import Correction, MoveEntries, revisions_in
from campaign_ledger.domain.engine.events import Changed
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.view import View

Sides = tuple[tuple[str, ...], ...]
"""Who fights. A game that knows no sides has one, with everyone in it."""


class Moment(NamedTuple):
    """One step. Steps count the moves from 0."""

    version: MoveEntries
    at: str
    campaign: Campaign
    """After the move."""
    earlier: Sequence[MoveEntries]
    """What corrections have replaced or voided, oldest first."""
    corrected_by: Sequence[int] = ()
    """The later corrections that reach back to this move, or to one before it."""

    def characters(self) -> list[str]:
        """Those whom the move names."""
        named = (who for event in self.version.events() for who in characters_in(event))
        return [who for who in dict.fromkeys(named) if who in self.campaign.roster]

    def deaths(self) -> list[str]:
        return [event.who for event in self.version.events() if isinstance(event, Died)]


class Course(NamedTuple):
    totals: list[tuple[int, int]]
    """Steps, each with the total from then on."""
    changes: list[tuple[int, Changed]]
    """Each with its step."""


class Bout(NamedTuple):
    sides: Sides
    steps: list[int]
    over: bool


def timeline(view: View) -> list[Moment]:
    versions: dict[int, list[MoveEntries]] = {}
    reaching: dict[int, list[int]] = {}
    for written in view.written():
        revisions: list[MoveEntries] = []
        if isinstance(written.move, Correction):
            own, revisions = revisions_in(written.entries)
            written = MoveEntries(written.number, own)
            first = revisions[0].number if revisions else written.number
            reaching.setdefault(first, []).append(written.number)
        for version in (written, *revisions):
            versions.setdefault(version.number, []).append(_lightened(version))
    moments, campaign = [], Campaign()
    pending: list[int] = []
    for number in sorted(versions, key=view.order.key):
        *earlier, version = versions[number]
        campaign = version.applied_to(campaign)
        earlier = [each for each in earlier if each.entries]
        at, place = (*earlier, version)[0].entries[0].at, view.order.place(number)
        pending = sorted(each for each in (*pending, *reaching.get(number, ())) if each > place)
        moments.append(Moment(version, at, campaign, earlier, pending))
    return moments


def _lightened(version: MoveEntries) -> MoveEntries:
    """All history is held at once, and only proofs need an entry's stored bytes."""
    return version._replace(entries=[replace(entry, data=b"") for entry in version.entries])


def courses(moments: Iterable[Moment]) -> dict[str, dict[str, Course]]:
    """For each tracked value, as `<game>.<value>`, the course of everyone in whom it changed.

    A course begins when its character joins, at whatever the first change seen started from.
    """
    found: dict[str, dict[str, Course]] = {}
    steps: dict[int, int] = {}
    for step, moment in enumerate(moments):
        steps[moment.version.number] = step
        for event in moment.version.events():
            if isinstance(event, Changed) and event.who in moment.campaign.roster:
                joined = steps[moment.campaign.roster[event.who].joined]
                key = f"{event.value}:{event.own_name}" if event.own_name else event.value
                value = found.setdefault(f"{game_of(event.kind)}.{key}", {})
                start = Course([(joined, event.total - event.change)], [])
                totals, changes = value.setdefault(event.who, start)
                if totals[-1][0] == step:
                    totals.pop()
                totals.append((step, event.total))
                changes.append((step, event))
    return found


def bouts(
    moments: Iterable[Moment], game: str, open_fights: Callable[[Campaign], Iterable[Sides]]
) -> Iterator[Bout]:
    """Each fight, oldest first, with the game's moves that name its fighters, and their deaths.

    One that names no fighters has all the game's moves. A side has all who were ever on it.
    """
    found: list[Bout] = []
    running: dict[int, Sides] = {}
    for step, moment in enumerate(moments):
        campaign = moment.campaign
        now = list(open_fights(campaign)) if game in campaign.games else []
        ours = any(game_of(event.kind) == game for event in moment.version.events())
        named = set(moment.characters() if ours and running else moment.deaths())
        for place, was in list(running.items()):
            fighters, bout = _everyone(was), found[place]
            same = (each for each in now if each == was or fighters & _everyone(each))
            sides = next(same, None)
            if sides != was or (named & fighters if was else ours):
                bout.steps.append(step)
            if sides is None:
                found[place] = bout._replace(over=True)
                del running[place]
            else:
                now.remove(sides)
                running[place] = sides
                if sides != was:
                    found[place] = bout._replace(sides=_joined(bout.sides, sides))
        for sides in now:
            running[len(found)] = sides
            found.append(Bout(sides, [step], over=False))
    return iter(found)


def _everyone(sides: Sides) -> set[str]:
    return {who for side in sides for who in side}


def _joined(earlier: Sides, now: Sides) -> Sides:
    """Those who have left stay on the side where they were."""
    present = _everyone(now)
    pairs = zip_longest(earlier, now, fillvalue=())
    sides = ((*(w for w in old if w in new or w not in present), *new) for old, new in pairs)
    return tuple(tuple(dict.fromkeys(side)) for side in sides)
