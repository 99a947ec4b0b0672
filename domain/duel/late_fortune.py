"""Fortune after the result: on a forum a player reads the post, and only then asks."""

from collections.abc import Iterable, Iterator, Sequence

from campaign_ledger.domain.campaign.characters import Retired
from campaign_ledger.domain.duel import exchange_events as shooting
from campaign_ledger.domain.duel.events import Declared, Ended
from campaign_ledger.domain.duel.rulings import LATE_FORTUNE
from campaign_ledger.domain.duel.state import SEASON, require_not_halted
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.rerolls import LateRoll
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused

_RULE = "duel.late-fortune"

Parties = set[str | None]


def require_in_time(holder: str, late: LateRoll) -> None:
    """Any roll of the last exchange, until the holder's own next move or until either fires again.

    It takes no secret, so that everyone can check it.
    """
    now, parties = late.now, {late.roll.who, late.roll.against}
    if LATE_FORTUNE.of(now) == "refused":
        raise Refused(
            _RULE,
            "At this table Fortune is not used after the result: see the ruling {ruling}.",
            ruling=LATE_FORTUNE.name,
        )
    if game_of(late.roll.rule or "") != "duel" or holder not in parties:
        raise Refused(
            _RULE, "Roll #{seq} is from no duel of {name}.", seq=late.entry, name=now.name(holder)
        )
    exchange = open_exchange(now, holder, parties, [late.move, *late.since])
    if late.entry in _rerolled(exchange, parties):
        raise Refused(_RULE, "No die is rerolled twice.")


def open_exchange(
    now: Campaign, holder: str, parties: Parties, moves: Iterable[MoveEntries]
) -> list[MoveEntries]:
    """The leading `moves`, up to the one that ends the exchange. It refuses if the holder has used
    Fortune, or if a move after those has made it too late.
    """
    exchange, rest = [], iter(moves)
    for version in rest:
        exchange.append(version)
        if _ends_exchange(version, parties):
            break
    else:
        require_not_halted(now, SEASON.of(now).next_duel(holder))
    for version in rest:
        _require_still_open(now, holder, parties, version)
    for event in (event for version in exchange for event in version.events()):
        if isinstance(event, shooting.FortuneUsed | shooting.FortuneCalled) and event.who == holder:
            raise already_used(now, holder)
    return exchange


def _ends_exchange(version: MoveEntries, parties: Parties) -> bool:
    return any(
        (isinstance(event, shooting.ExchangeEnded) and event.who in parties)
        or (isinstance(event, Ended) and {event.challenger, event.challenged} == parties)
        for event in version.events()
    )


def _require_still_open(now: Campaign, holder: str, parties: Parties, version: MoveEntries) -> None:
    for event in version.events():
        if not isinstance(event, shooting.ExchangeBegan):
            continue
        if event.challenger in parties or event.challenged in parties:
            raise Refused(
                _RULE,
                "It is too late for Fortune: another exchange was fired at #{move}.",
                move=version.number,
            )
    if _is_own(version, holder):
        raise Refused(
            _RULE,
            "It is too late for Fortune: {name} has since made move #{move}.",
            name=now.name(holder),
            move=version.number,
        )


def _is_own(version: MoveEntries, who: str) -> bool:
    """A declaration is sealed, so it is known by its public event."""
    move = version.move
    if move and game_of(move.kind) == "duel" and move.about.by == "actor":
        return bool(vars(move)["who"] == who)
    return any(
        isinstance(each, Declared | Retired) and each.who == who for each in version.events()
    )


def _rerolled(exchange: Sequence[MoveEntries], parties: Parties) -> Iterator[int]:
    """The entries of both throws of each die that Fortune rerolled during the exchange."""
    latest: dict[tuple[str | None, str | None], int] = {}
    again = False
    for entry in (entry for version in exchange for entry in version.entries):
        event = entry.event
        if isinstance(event, shooting.FortuneUsed) and event.who in parties:
            again = True
            yield latest.get((f"duel.{event.step}", event.owner), 0)
        elif isinstance(event, Roll) and event.who in parties:
            made_at = event.made_at(entry.seq)
            latest[event.rule, event.who] = made_at
            if again:
                yield made_at
            again = False


def already_used(campaign: Campaign, holder: str) -> Refused:
    return Refused(
        "duel.fortune", "{name} has already used Fortune in this duel.", name=campaign.name(holder)
    )
