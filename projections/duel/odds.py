"""The odds of a pair's next exchange, from what the viewer knows and what they suppose."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from campaign_ledger.domain.duel import aims, state
from campaign_ledger.domain.duel.fortune import DEFAULT_ORDERS
from campaign_ledger.domain.duel.perk_words import read_perks
from campaign_ledger.domain.duel.perks import Perks
from campaign_ledger.domain.duel.state import SEASON, Duel, Intent, Stance
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections.exact import exact
from campaign_ledger.projections.view import View

if TYPE_CHECKING:
    from campaign_ledger.projections.duel.chances import Chances

Basis = Literal["given", "recorded", "assumed"]


class Supposed(NamedTuple):
    """What to take in place of the record. An aim, delay or `spare` replaces the whole stance."""

    aim: str | None = None
    delay: int | None = None
    spare: bool = False
    fortune: Sequence[str] = ()
    perks: Sequence[str] = ()


class Party(NamedTuple):
    who: str
    stance: Stance
    stance_basis: Basis
    perks: Perks
    perks_basis: Basis
    fortune: tuple[aims.Order, ...]
    """Empty without the perk, or once it is spent."""
    fortune_basis: Basis


class Choice(NamedTuple):
    aim: aims.AimId
    delay: int
    own: "Chances"
    opponents: "Chances"


class Odds(NamedTuple):
    challenger: str
    exchange: int
    parties: tuple[Party, Party]
    """The one who was named first, and the opponent."""
    chances: tuple["Chances", "Chances"]
    choices: list[Choice]
    """Every aim and delay of the first party, against the opponent's one stance."""


def work_out(
    view: View,
    name: str,
    opponent: str,
    own: Supposed | None = None,
    other: Supposed | None = None,
    *,
    every_choice: bool = True,
) -> Odds:
    """Whatever the viewer does not know is assumed, and marked so."""
    # It loads icepool, which every other duel command can do without.
    from campaign_ledger.projections.duel.chances import ExchangeCalculator

    campaign, own, other = view.campaign, own or Supposed(), other or Supposed()
    pair = (campaign.find(name), campaign.find(opponent))
    duel = _duel_of(campaign, *pair)
    me, foe = _party(campaign, duel, pair[0], own), _party(campaign, duel, pair[1], other)
    calculator = ExchangeCalculator(*duel.parties)

    @cache
    def chances(stance: Stance) -> tuple["Chances", "Chances"]:
        found = calculator.chances(_staged(campaign, duel, (me._replace(stance=stance), foe)))
        return found[me.who], found[foe.who]

    choices = [
        Choice(aim, delay, *chances(me.stance._replace(aim=aim, delay=delay)))
        for aim in aims.AIMS
        for delay in aims.DELAYS
        if every_choice
    ]
    return Odds(duel.challenger.who, duel.exchanges + 1, (me, foe), chances(me.stance), choices)


def odds(
    view: View, name: str, opponent: str, own: Supposed | None = None, other: Supposed | None = None
) -> dict[str, object]:
    return odds_data(work_out(view, name, opponent, own, other), view.campaign)


def odds_data(found: Odds, campaign: Campaign) -> dict[str, object]:
    """As `--json` prints it."""
    sides = [
        {
            "name": campaign.name(party.who),
            **party.stance._asdict(),
            "fortune": party.fortune,
            "perks": dict(party.perks),
            "basis": {
                "declaration": party.stance_basis,
                "perks": party.perks_basis,
                "fortune": party.fortune_basis,
            },
            "chances": _chances_data(chances),
        }
        for party, chances in zip(found.parties, found.chances, strict=True)
    ]
    table = [
        {"aim": aim, "delay": delay, "own": _chances_data(own), "opponent": _chances_data(other)}
        for aim, delay, own, other in found.choices
    ]
    return {
        "game": "duel",
        "challenger": campaign.name(found.challenger),
        "exchange": found.exchange,
        "sides": sides,
        "table": table,
    }


def _chances_data(chances: "Chances") -> dict[str, str]:
    return {key: exact(value) for key, value in chances._asdict().items()}


def _duel_of(campaign: Campaign, who: str, opponent: str) -> Duel:
    """The duel that they have, or else the one that would come of a challenge."""
    state.require_two_nobles(campaign, who, opponent, "duel.odds")
    season = SEASON.of(campaign)
    for duel in season.duels:
        if set(duel.parties) == {who, opponent}:
            state.require_not_halted(campaign, duel)
            return duel
    if any(each[:2] == (opponent, who) for each in season.challenges):
        who, opponent = opponent, who
    return Duel(state.Side(who), state.Side(opponent), since=0)


def _party(campaign: Campaign, duel: Duel, who: str, supposed: Supposed) -> Party:
    season, side = SEASON.of(campaign), duel.side(who)
    # A plan is for a duellist's next duel, which may be with somebody else.
    is_next = season.next_duel(who) in (duel, None)
    intent = (season.intent_of(side) if is_next else None) or Intent(0)
    stance, stance_basis = _stance(supposed, intent)
    perks, perks_basis = _perks(supposed, season.duellists[who].seen_perks)
    if supposed.fortune and "fortune" not in perks:
        raise Refused(
            "duel.fortune",
            "Fortune orders need the perk fortune, which {name} is not known to have.",
            name=campaign.name(who),
        )
    orders, orders_basis = _orders(supposed, intent)
    if "fortune" not in perks or side.fortune_spent:
        orders, orders_basis = (), perks_basis
    return Party(who, stance, stance_basis, perks, perks_basis, orders, orders_basis)


def _stance(supposed: Supposed, intent: Intent) -> tuple[Stance, Basis]:
    given = supposed.aim is not None or supposed.delay is not None or supposed.spare
    if intent.seen_stance and not given:
        return intent.seen_stance, "recorded"
    aim = "body" if supposed.aim is None else aims.AIM_WORDS.read(supposed.aim)
    stance = Stance(aim, aims.checked_delay(supposed.delay or 0), supposed.spare)
    return stance, "given" if given else "assumed"


def _perks(supposed: Supposed, seen: Perks | None) -> tuple[Perks, Basis]:
    if supposed.perks:
        return read_perks(supposed.perks), "given"
    return ({}, "assumed") if seen is None else (seen, "recorded")


def _orders(supposed: Supposed, intent: Intent) -> tuple[tuple[aims.Order, ...], Basis]:
    """Nobody can count what a holder will answer, so `ask` is taken for the default order."""
    given = aims.read_orders(supposed.fortune)
    known = given or (intent.seen_orders and (intent.seen_orders.fortune or DEFAULT_ORDERS))
    if not known or "ask" in known:
        return DEFAULT_ORDERS, "assumed"
    return known, "given" if given else "recorded"


def _staged(campaign: Campaign, duel: Duel, parties: Sequence[Party]) -> Campaign:
    """The two alone at the barrier, as their next exchange begins."""
    duel = duel._replace(exchanges=duel.exchanges + 1, exchange=state.Exchange(), deciding=False)
    duellists = {}
    for party in parties:
        intent = Intent(0, party.stance, state.Orders(party.fortune, None))
        duel = duel.with_side(duel.side(party.who)._replace(intent=intent))
        duellist = SEASON.of(campaign).duellists[party.who]
        duellists[party.who] = duellist._replace(seen_perks=party.perks)
    return SEASON.put(campaign, state.Season(duellists, duels=(duel,)))
