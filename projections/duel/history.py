"""Every challenge and what came of it, from public events alone."""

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
    named = view.campaign.name
    rows: list[DuelRow] = []
    unfinished: dict[tuple[str, str], DuelRow] = {}
    latest: dict[str, ExchangeRow] = {}
    for move, entry in view.standing_entries(_KINDS):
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
                exchange = ExchangeRow(number=number, move=move, shots=[], entered=False)
                latest[challenger] = latest[challenged] = exchange
                unfinished[challenger, challenged]["exchanges"].append(exchange)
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
