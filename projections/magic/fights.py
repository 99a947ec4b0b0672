"""Fights, which the rules neither begin nor end: attacks that follow within a minute."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.magic.world import events
from campaign_ledger.domain.magic.world.measures import MINUTE
from campaign_ledger.domain.magic.world.sheet_events import Downed
from campaign_ledger.domain.magic.world.state import WORLD
from campaign_ledger.projections.bouts import Bout
from campaign_ledger.projections.timeline import Moment

_BLOWS = ("attacked", "topple", "engulf", "strike", "destroy")
_HELPFUL = ("heal", "weapons")


class MagicBouts:
    """Each runs from the round of its first attack to the last thing that an attack came to."""

    def __init__(self) -> None:
        self._bout: Bout | None = None
        self._fighters: dict[str, None] = {}
        self._lull: list[int] = []
        """The steps since the bout's last. They join it if it goes on."""
        self._last_clock = 0
        self._preparing = self._finished = False

    def follow(self, moment: Moment) -> Iterator[Bout]:
        self._finished = moment.campaign.finished
        if "magic" not in moment.games:
            if self._fighters.keys() & moment.deaths():
                self._take_in(moment)
            return
        happened, world = list(moment.version.events()), WORLD.of(moment.campaign)
        ended = any(isinstance(event, events.AdventureEnded) for event in happened)
        if ended or (not self._preparing and world.clock - self._last_clock > MINUTE):
            yield from self._closed(over=True)
        if not (self._fighters or self._preparing):
            self._bout, self._lull = None, []
        parties = [who for event in happened for who in _at_odds(event)]
        self._fighters |= dict.fromkeys(parties)
        sequel = any(isinstance(event, Downed | events.Backfired) for event in happened)
        if parties or self._preparing or sequel:
            self._take_in(moment)
            self._last_clock = world.clock
        else:
            self._lull.append(moment.step)
        self._preparing = bool(world.prepared)

    def rest(self) -> Iterator[Bout]:
        return self._closed(over=self._finished)

    def _take_in(self, moment: Moment) -> None:
        self._bout = self._bout or Bout((), moment.campaign)
        self._bout.steps += self._lull
        self._bout.add(moment)
        self._lull = []

    def _closed(self, *, over: bool) -> Iterator[Bout]:
        if (bout := self._bout) and self._fighters:
            bout.sides, bout.over = (tuple(self._fighters),), over
            self._bout, self._fighters, self._lull = None, {}, []
            yield bout


def _at_odds(event: Event) -> list[str]:
    """An attacker and their victims, or nobody. Harm from no one, as by a fall, is no attack."""
    match event:
        case events.Prepared(casting=cast) if not cast.willing and cast.row.kind not in _HELPFUL:
            victims = [aim.who for aim in cast.aims if aim.who and aim.who != cast.who]
            return [cast.who, *victims] if victims else []
        case events.DeedDone(deed=deed, who=str(who), aim=aim) if deed in _BLOWS:
            return [who, aim.who] if aim and aim.who else []
    return []
