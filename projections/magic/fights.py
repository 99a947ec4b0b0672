"""Fights, which the rules neither begin nor end: attacks that follow within a minute."""

from collections.abc import Iterator, Sequence

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.magic.world import events
from campaign_ledger.domain.magic.world.measures import MINUTE
from campaign_ledger.domain.magic.world.sheet_events import Downed
from campaign_ledger.domain.magic.world.state import WORLD
from campaign_ledger.projections.timeline import Bout, Moment

_BLOWS = ("attacked", "topple", "engulf", "strike", "destroy")
_HELPFUL = ("heal", "weapons")


def fights(moments: Sequence[Moment]) -> Iterator[Bout]:
    """Each runs from the round of its first attack to the last thing that an attack came to."""
    steps: list[int] = []
    fighters: dict[str, None] = {}
    last_step = last_clock = 0
    preparing = False
    for step, moment in enumerate(moments):
        happened, world = list(moment.version.events()), WORLD.of(moment.campaign)
        if not any(game_of(event.kind) == "magic" for event in happened):
            if fighters.keys() & moment.deaths():
                steps.append(last_step := step)
            continue
        ended = any(isinstance(event, events.AdventureEnded) for event in happened)
        if fighters and (ended or (not preparing and world.clock - last_clock > MINUTE)):
            yield _bout(fighters, steps, last_step, over=True)
            fighters = {}
        steps = [*steps, step] if fighters or preparing else [step]
        parties = [who for event in happened for who in _at_odds(event)]
        fighters |= dict.fromkeys(parties)
        sequel = any(isinstance(event, Downed | events.Backfired) for event in happened)
        if parties or preparing or sequel:
            last_step, last_clock = step, world.clock
        preparing = bool(world.prepared)
    if fighters:
        yield _bout(fighters, steps, last_step, over=moments[-1].campaign.finished)


def _bout(fighters: dict[str, None], steps: list[int], last: int, *, over: bool) -> Bout:
    return Bout((tuple(fighters),), [step for step in steps if step <= last], over)


def _at_odds(event: Event) -> list[str]:
    """An attacker and their victims, or nobody. Harm from no one, as by a fall, is no attack."""
    match event:
        case events.Prepared(casting=cast) if not cast.willing and cast.row.kind not in _HELPFUL:
            victims = [aim.who for aim in cast.aims if aim.who and aim.who != cast.who]
            return [cast.who, *victims] if victims else []
        case events.DeedDone(deed=deed, who=str(who), aim=aim) if deed in _BLOWS:
            return [who, aim.who] if aim and aim.who else []
    return []
