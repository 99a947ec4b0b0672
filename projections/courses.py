"""The course of each tracked value over time."""

from typing import NamedTuple

from campaign_ledger.domain.engine.events import Changed
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.projections.timeline import Moment


class Course(NamedTuple):
    totals: list[tuple[int, int]]
    """Steps, each with the total from then on."""
    changes: list[tuple[int, Changed]]
    """Each with its step."""


class Courses:
    """A course begins when its character joins, at whatever the first change seen started from."""

    def __init__(self) -> None:
        self.found: dict[str, dict[str, Course]] = {}
        """For each value, as `<game>.<value>`, the course of everyone in whom it changed."""
        self._step_of_move: dict[int, int] = {}

    def follow(self, moment: Moment) -> None:
        step, roster = moment.step, moment.campaign.roster
        self._step_of_move[moment.version.number] = step
        for event in moment.version.events():
            if isinstance(event, Changed) and event.who in roster:
                joined = self._step_of_move[roster[event.who].joined]
                key = f"{event.value}:{event.own_name}" if event.own_name else event.value
                value = self.found.setdefault(f"{game_of(event.kind)}.{key}", {})
                start = Course([(joined, event.total - event.change)], [])
                totals, changes = value.setdefault(event.who, start)
                if totals[-1][0] == step:
                    totals.pop()
                totals.append((step, event.total))
                changes.append((step, event))
