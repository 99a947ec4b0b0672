"""Duels set up for a test. A challenges B; a face of 1 always misses here unless a test says so."""

from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.duel import Accept, Adjust, Aim, Challenge, Fire, Join
from tests.domain.table import of_kind


def adjust(who, **amounts):
    return Adjust(who=who, reason="x", **amounts)


def roster(rules, a="", b="", rulings=""):
    """`a` and `b` are perks."""
    for name, value in (each.split("=") for each in rulings.split()):
        rules.given(Rule(ruling=name, value=value))
    perks = {"A": a, "B": b, "C": "", "D": ""}
    return rules.given(*(Join(name=name, perks=perks[name].split()) for name in perks))


def accepted(rules, a="", b="", rulings="", before=()):
    """B's Honor is 1 afterwards, for accepting."""
    roster(rules, a, b, rulings)
    return rules.given(*before, Challenge(who="A", opponent="B"), Accept(who="B"))


def fire(rules, dice, a="body", b="body", **more):
    """`a` and `b` are aims, and `more` is the rest of A's declaration."""
    rules.given(Aim(who="A", aim=a, **more), Aim(who="B", aim=b))
    return rules.when(Fire(who="A"), dice=dice)


def sums(events, rule, who):
    """The modifiers of each such roll, by reason."""
    return [
        {each.reason.removeprefix("duel."): each.amount for each in event.modifiers}
        for event in of_kind(events, "dice.reckoned")
        if (event.rule, event.who) == (f"duel.{rule}", who)
    ]


def changes(events, *values):
    return [
        (event.who, event.value, event.change, event.reason)
        for event in events
        if getattr(event, "reason", None) and getattr(event, "value", None) in values
    ]


def standing(events):
    return changes(events, "honor", "vice")


def shooters(events):
    return [event.who for event in of_kind(events, "duel.shot-fired")]


def faces(events):
    return [event.faces[0] for event in of_kind(events, "dice.rolled")]


def value(rules, name, key):
    return rules.show(name)["duel"][key]
