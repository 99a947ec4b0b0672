"""Every challenge and what came of it, from public events alone."""

from typing import TypedDict

from campaign_ledger.domain.duel import exchange_events as shooting
from campaign_ledger.domain.duel.events import Accepted, Challenged, Ended
from campaign_ledger.projections.view import View

_AFFAIRS = (Challenged, Accepted, Ended)
_SHOTS = (shooting.ExchangeBegan, shooting.ShotFired, shooting.ShotLanded, shooting.Wounded)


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


class DuelRow(TypedDict):
    move: int
    challenger: str
    challenged: str
    outcome: str
    winner: str | None
    exchanges: list[ExchangeRow]


def duels(view: View, name: str | None = None) -> list[DuelRow]:
    """One for each challenge, oldest first."""
    named = view.campaign.name
    rows: list[DuelRow] = []
    unfinished: dict[tuple[str, str], DuelRow] = {}
    shots: dict[str, list[Shot]] = {}
    for move, entry in view.standing_entries([each.kind for each in _AFFAIRS + _SHOTS]):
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
            case Accepted(challenger=challenger, challenged=challenged):
                unfinished[challenger, challenged]["outcome"] = "accepted"
            case Ended(challenger=challenger, challenged=challenged, winner=winner) as ended:
                row = unfinished.pop((challenger, challenged))
                row["outcome"], row["winner"] = ended.outcome, winner and named(winner)
            case shooting.ExchangeBegan(
                challenger=challenger, challenged=challenged, number=number
            ):
                shots[challenger] = shots[challenged] = []
                exchange = ExchangeRow(number=number, move=move, shots=shots[challenger])
                unfinished[challenger, challenged]["exchanges"].append(exchange)
            case shooting.ShotFired(who=who, aim=aim, delay=delay):
                shot = Shot(shooter=named(who), aim=aim, delay=delay, hit=None, wound=None)
                shots[who].append(shot)
            case shooting.ShotLanded(who=who, hit=hit):
                shots[who][-1]["hit"] = hit
            case shooting.Wounded(who=who, amount=amount):
                shots[who][-1]["wound"] = amount
    if name is None:
        return rows
    wanted = named(view.campaign.find(name))
    return [row for row in rows if wanted in (row["challenger"], row["challenged"])]
