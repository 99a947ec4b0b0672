"""Calls and draws, in the words of a post."""

from collections.abc import Iterator, Sequence
from math import ceil

from campaign_ledger.domain.beacon.moves import (
    BeaconOff,
    BeaconOn,
    Called,
    CalledToo,
    Declined,
    Planned,
    due_text,
)
from campaign_ledger.domain.engine.chain import QUICKNET
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.turns import Bypassed, Drawn, DrawnToo, Turn
from campaign_ledger.domain.messages import Spelled, msg
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.projections.situation import awaited
from campaign_ledger.projections.view import View
from campaign_ledger.wording.games import Names, Narrators, Told
from campaign_ledger.wording.language import N_, _, _n
from campaign_ledger.wording.page import Line, heading
from campaign_ledger.wording.planned_moves import planned_text
from campaign_ledger.wording.times import time_text

narrate = Narrators()

OTHER_CHAIN = N_(
    "This is not drand's public quicknet, but a chain that the GM chose: {chain}. Whoever holds "
    "its key knows every round in advance."
)


def wait_text(seconds: int) -> str:
    """To follow “in” or “after”."""
    if seconds % 86_400 == 0:
        return _n("{n} day", "{n} days", seconds // 86_400)
    if seconds % 3600 == 0:
        return _n("{n} hour", "{n} hours", seconds // 3600)
    if seconds % 60 == 0:
        return _n("{n} minute", "{n} minutes", seconds // 60)
    return _n("{n} second", "{n} seconds", seconds)


def due_time(beacon: Beacon) -> str:
    return time_text(due_text(beacon.chain, beacon.round), seconds=True)


def countdown_line(beacon: Beacon, seconds: float) -> Line:
    left = ceil(seconds) if seconds < 120 else 60 * ceil(seconds / 60)
    text = _(
        "The dice are drawn at {time}, in {wait}. Ctrl+C stops the waiting, and the call stays.",
        time=due_time(beacon),
        wait=wait_text(left),
    )
    return Line(text)


def call_lines(view: View) -> Iterator[Line]:
    """For the players, while a call waits."""
    beacon = view.ledger_state.beacon
    if not beacon.calls:
        return
    yield heading(_("The dice are called"))
    yield from called_moves(view)
    yield Line(
        _(
            "They are drawn at {time}, with a public random number that does not exist until "
            "then: round {round} of the drand beacon.",
            time=due_time(beacon),
            round=beacon.round,
        )
    )
    yield Line(
        _(
            "Before that time, copy the checkpoint below and note the time on your own clock. "
            "With the two you can prove that the GM did not know the dice. A copy made later "
            "does not prove that."
        ),
        "strong",
    )
    if beacon.chain != QUICKNET:
        yield other_chain_line(beacon.chain.hash)


def called_moves(view: View) -> Iterator[Line]:
    for number in view.ledger_state.beacon.calls:
        plans = [
            each for each in view.written_at(number).entries if each.event and each.seq > number
        ]
        texts = [
            planned_text(each.event, view.campaign.name)
            for each in plans
            if isinstance(each.event, Planned)
        ]
        texts += _parties(view, plans)
        secret = any(each.secret for each in plans)
        yield Line(" ".join(texts) or _("A sealed move."), entry=number, secret=secret)


def _parties(view: View, plans: Sequence[Entry]) -> Iterator[str]:
    """A move that names one side of a duel is about the other too."""
    moves = [each.event.what for each in plans if isinstance(each.event, Planned)]
    for game, each in awaited(view.campaign):
        named = {who for move in moves if game_of(move.kind) == game for who in characters_in(move)}
        if each.gms and each.other and named & {each.who, each.other}:
            yield f"({view.campaign.name(each.who)} – {view.campaign.name(each.other)})"


def original_draw_lines(view: View, version: MoveEntries) -> Iterator[Line]:
    """How a revised move was first drawn.

    Its revision does not say so, and a correction must not hide that the beacon was bypassed.
    """
    if version.revised_at and view.ledger_state.beacon.round:
        written = view.written_at(version.number)
        for turn in written.events() if written.number == version.number else ():
            if isinstance(turn, Turn):
                told = narrate[type(turn)](turn, view.campaign.name)
                assert isinstance(told, list)
                yield from (each._replace(indent=2) for each in told)


def status_lines(view: View) -> Iterator[Line]:
    beacon = view.ledger_state.beacon
    if beacon.calls:
        text = _("Called, to be drawn at {time} with {action[draw]}:", time=due_time(beacon))
        yield Line(text, "strong")
        yield from called_moves(view)
    elif beacon.wait:
        text = _(
            "The beacon is on: dice are drawn {wait} after their call.", wait=wait_text(beacon.wait)
        )
        yield Line(text, "quiet")


def next_after_call(moves: Sequence[Recorded]) -> Iterator[Line]:
    """For the GM."""
    beacon = moves[-1].ledger_state.beacon
    if any(each.move in beacon.calls for each in moves):
        time = due_time(beacon)
        typed = msg("post the call now, and roll it with `dice draw` at {time}.", time=time)
        served = msg("the server draws the dice at {time}.", time=time)
        text = _("Next: {prompt}", prompt=Spelled(typed, served))
        yield Line(text, "strong")


def other_chain_line(chain: str) -> Line:
    return Line(_(OTHER_CHAIN, chain=chain[:16]), "bad")


@narrate.of(BeaconOn)
def _on(event: BeaconOn, name: Names) -> Told:
    text = _(
        "From now on each roll is called first, and drawn {wait} later with a number from a public "
        "beacon, so that not even the GM can foresee it.",
        wait=wait_text(event.wait),
    )
    if event.chain and event.chain.chain() != QUICKNET:
        return [Line(text, "strong"), other_chain_line(event.chain.hash)]
    return Line(text, "strong")


@narrate.of(BeaconOff)
def _off(event: BeaconOff, name: Names) -> Told:
    text = _(
        "The GM switches the beacon off, and can foresee the dice again: {reason}",
        reason=event.reason,
    )
    return Line(text, "strong")


@narrate.of(Called)
def _called(event: Called, name: Names) -> Told:
    time = time_text(event.due, seconds=True)
    return _("Called for round {round}, to be drawn at {time}:", time=time, round=event.round)


@narrate.of(CalledToo)
def _called_too(event: CalledToo, name: Names) -> Told:
    return _("Called for the same draw:")


@narrate.of(Planned)
def _planned(event: Planned, name: Names) -> Told:
    return planned_text(event, name)


@narrate.of(Declined)
def _declined(event: Declined, name: Names) -> Told:
    if event.after_dice:
        text = _(
            "The rules refuse a called move, once its dice are known. That rests on the GM's word."
        )
        return Line(text, "bad")
    return _("The rules refuse a called move when its turn comes.")


@narrate.of(Drawn)
def _drawn(event: Drawn, name: Names) -> Told:
    text = _(
        "Drawn as called at #{call}, with round {round} of the beacon: {link}",
        call=event.call,
        round=event.round,
        link=_link(event),
    )
    return [Line(text, "quiet"), *_late_table(event)]


@narrate.of(DrawnToo)
def _drawn_too(event: DrawnToo, name: Names) -> Told:
    text = _("Drawn as called at #{call}, with the same round.", call=event.call)
    return [Line(text, "quiet"), *_late_table(event)]


@narrate.of(Bypassed)
def _bypassed(event: Bypassed, name: Names) -> Told:
    text = _(
        "The beacon is bypassed: the move called at #{call} is rolled without round {round}, and "
        "the GM could know both results. The round: {link}",
        call=event.call,
        round=event.round,
        link=_link(event),
    )
    return [Line(text, "bad")]


def _late_table(turn: Turn) -> Iterator[Line]:
    if turn.late_table:
        text = _(
            "The beacon is bypassed: the dice ran out, and the GM made new ones with round "
            "{round} already known. The round: {link}",
            round=turn.round,
            link=_link(turn),
        )
        yield Line(text, "bad")


def _link(turn: Turn) -> str:
    return QUICKNET._replace(hash=turn.chain or QUICKNET.hash).link(turn.round)
