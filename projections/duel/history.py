"""Every challenge and what came of it, from public events alone."""

from collections.abc import Callable, Collection, Iterator
from typing import TypedDict

from campaign_ledger.domain.duel import exchange_events as shooting
from campaign_ledger.domain.duel.events import Accepted, Challenged, Ended
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.reroll_events import AGAIN
from campaign_ledger.domain.engine.rolls import Reused, Roll, Rolled
from campaign_ledger.projections.view import View

_AFFAIRS = (Challenged, Accepted, Ended)
_SHOTS = (shooting.ExchangeBegan, shooting.ShotFired, shooting.ShotLanded, shooting.Wounded)
_KINDS = [each.kind for each in (*_AFFAIRS, *_SHOTS, Rolled, Reused)]
_RECENT = 2000
"""Entries. A page reads this many first, and more only if it must."""


class Shot(TypedDict):
    shooter: str
    aim: str
    delay: int
    hit: bool | None
    """None for a shot in the air."""
    wound: int | None


class ExchangeRow(TypedDict):
    number: int
    move: int
    shots: list[Shot]
    entered: bool
    """The GM typed in some of its dice."""


class DuelRow(TypedDict):
    move: int
    challenger: str
    challenged: str
    outcome: str
    winner: str | None
    exchanges: list[ExchangeRow]


def duels(view: View, name: str | None = None) -> list[DuelRow]:
    """One for each challenge, oldest first."""
    return _duels(view, name, 0)


def latest_duels(view: View, count: int, who: str | None = None) -> list[DuelRow]:
    """The newest first: at least `count` of them, if there are so many."""
    name = who and view.campaign.name(who)
    first = view.order.place(view.campaign.roster[who].joined) if who else 0
    return _reaching_back(view, lambda rows: len(rows) >= count, name, first)[::-1]


def current_duels(view: View, pairs: Collection[tuple[str, str]]) -> list[DuelRow]:
    """Oldest first, with at least the latest of each pair, and those that were fought lately."""
    began = view.standing_entries([shooting.ExchangeBegan.kind], next(_starts(view)))
    fought = (e.event for _, e in began if isinstance(e.event, shooting.ExchangeBegan))
    named = view.campaign.name
    every = (*pairs, *((each.challenger, each.challenged) for each in fought))
    wanted = {(named(one), named(other)) for one, other in every}
    return _reaching_back(
        view, lambda rows: wanted <= {(row["challenger"], row["challenged"]) for row in rows}
    )


def _reaching_back(
    view: View, enough: Callable[[list[DuelRow]], bool], name: str | None = None, first: int = 0
) -> list[DuelRow]:
    for after in _starts(view):
        if enough(rows := _duels(view, name, after)) or after < first:
            break
    return rows


def _starts(view: View) -> Iterator[int]:
    """Ever earlier entries that end a move, down to 0."""
    span = _RECENT
    while span < view.size:
        yield view.entry(view.size - span).move - 1
        span *= 4
    yield 0


def _duels(view: View, name: str | None, after: int) -> list[DuelRow]:
    """Of the challenges that were made after an entry."""
    named = view.campaign.name
    rows: list[DuelRow] = []
    unfinished: dict[tuple[str, str], DuelRow] = {}
    latest: dict[str, ExchangeRow] = {}
    for move, entry in view.standing_entries(_KINDS, after):
        match entry.event:
            case Challenged(challenger=challenger, challenged=challenged):
                unfinished[challenger, challenged] = row = DuelRow(
                    move=move,
                    challenger=named(challenger),
                    challenged=named(challenged),
                    outcome="pending",
                    winner=None,
                    exchanges=[],
                )
                rows.append(row)
            case (
                Accepted(challenger=challenger, challenged=challenged)
                | Ended(challenger=challenger, challenged=challenged)
                | shooting.ExchangeBegan(challenger=challenger, challenged=challenged)
            ) if (challenger, challenged) not in unfinished:
                if isinstance(entry.event, shooting.ExchangeBegan):
                    latest.pop(challenger, None)
                    latest.pop(challenged, None)
            case Accepted(challenger=challenger, challenged=challenged):
                unfinished[challenger, challenged]["outcome"] = "accepted"
            case Ended(challenger=challenger, challenged=challenged, winner=winner) as ended:
                row = unfinished.pop((challenger, challenged))
                row["outcome"], row["winner"] = ended.outcome, winner and named(winner)
            case shooting.ExchangeBegan(
                challenger=challenger, challenged=challenged, number=number
            ):
                exchange = ExchangeRow(number=number, move=move, shots=[], entered=False)
                latest[challenger] = latest[challenged] = exchange
                unfinished[challenger, challenged]["exchanges"].append(exchange)
            case (
                shooting.ShotFired(who=who)
                | shooting.ShotLanded(who=who)
                | shooting.Wounded(who=who)
                | Roll(who=str(who))
            ) if who not in latest:
                pass
            case shooting.ShotFired(who=who, aim=aim, delay=delay):
                shot = Shot(shooter=named(who), aim=aim, delay=delay, hit=None, wound=None)
                latest[who]["shots"].append(shot)
            case shooting.ShotLanded(who=who, hit=hit):
                latest[who]["shots"][-1]["hit"] = hit
            case shooting.Wounded(who=who, amount=amount):
                latest[who]["shots"][-1]["wound"] = amount
            case Roll(entered=True, rule=str(rule), who=str(who)) if (
                rule == AGAIN or game_of(rule) == "duel"
            ):
                latest[who]["entered"] = True
    if name is None:
        return rows
    wanted = named(view.campaign.find(name))
    return [row for row in rows if wanted in (row["challenger"], row["challenged"])]
