"""Duels set up for a test. A challenges B; a face of 1 always misses here unless a test says so."""

from tests.kit import of_kind


def perk_options(perks):
    return " ".join(f"--perk {perk}" for perk in perks.split())


def roster(table, a="", b="", rules=""):
    for ruling in rules.split():
        table.given(f"rule {ruling}")
    return table.given(f"""
        duel join A {perk_options(a)}
        duel join B {perk_options(b)}
        duel join C
        duel join D
    """)


def accepted(table, a="", b="", rules="", before="note -"):
    """B's Honor is 1 afterwards, for accepting."""
    return roster(table, a, b, rules).given(f"{before}\nduel challenge A B\nduel accept B")


def fire(table, dice, a="", b=""):
    table.given(f"duel aim A {a}\nduel aim B {b}")
    return table.when(f"duel fire A --dice {dice}")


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


def value(table, name, key):
    return table.show(name)["duel"][key]
