"""The house game's events in words."""

from campaign_ledger.domain.house import events
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.games import Names, Narrators, Told
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line, number, signed

narrate = Narrators()
narrate.sentence(events.MacroDefined, msg("The macro “{macro}” rolls {expression}."))
narrate.sentence(events.Veiled, msg("{name}: a secret change is recorded."), "quiet")
narrate.sentence(events.TurnPassed, msg("Round {round}, turn: {name}."))
narrate.sentence(events.OrderEnded, msg("The turn order ends."))


@narrate.of(events.Joined)
def _joined(event: events.Joined, name: Names) -> Told:
    if event.npc:
        return _("{name} joins the game as an NPC.", name=name(event.who))
    return _("{name} joins the game.", name=name(event.who))


def bounds_words(least: int | None, most: int | None) -> list[str]:
    words = [] if least is None else [_("at least {least}", least=number(least))]
    return words + ([] if most is None else [_("at most {most}", most=number(most))])


def rule_words(start: int, least: int | None, most: int | None, secret: bool) -> list[str]:
    words = [_("starts at {start}", start=number(start)), *bounds_words(least, most)]
    return words + [_("known to its owner and the GM")] * secret


@narrate.of(events.CounterDefined)
def _defined(event: events.CounterDefined, name: Names) -> Told:
    words = rule_words(event.start, event.least, event.most, event.secret)
    return _("The counter “{counter}”: {rule}.", counter=event.counter, rule=words)


@narrate.of(events.CounterChanged)
def _changed(event: events.CounterChanged, name: Names) -> Told:
    who, total, parts = name(event.who), number(event.total), [event.note]
    if event.reason == "set":
        text = f"{who}: {event.counter} = {total}"
        parts.append(", ".join(bounds_words(event.least, event.most)))
        asked = number(event.total - event.change + event.asked)
    else:
        text, asked = (
            f"{who}: {event.counter} {signed(event.change)} → {total}",
            signed(event.asked),
        )
    if event.other and event.other != event.who:
        parts.insert(0, _other_side(event.reason, name(event.other)))
    if event.asked != event.change:
        parts.append(_("{asked} was asked, but it stops at its bound", asked=asked))
    why = "; ".join(filter(None, parts))
    return f"{text} ({why})" if why else text


def _other_side(reason: str, other: str) -> str:
    if reason == "given":
        return _("given to: {name}", name=other)
    return _("received from: {name}", name=other) if reason == "received" else other


@narrate.of(events.ConditionChanged)
def _condition(event: events.ConditionChanged, name: Names) -> Told:
    values = {"name": name(event.who), "condition": event.condition}
    if event.on:
        text = _("{name} gains the condition “{condition}”", **values)
    else:
        text = _("{name} loses the condition “{condition}”", **values)
    return f"{text} ({event.note})." if event.note else f"{text}."


@narrate.of(events.OrderSet)
def _order(event: events.OrderSet, name: Names) -> Told:
    return Line(_("The turn order: {names}.", names=list(map(name, event.order))), "strong")
