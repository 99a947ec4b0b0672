"""The page of `duel odds`."""

from collections.abc import Iterator

from campaign_ledger.domain.messages import term
from campaign_ledger.projections.duel.chances import Chances
from campaign_ledger.projections.duel.odds import Choice, Odds, Party
from campaign_ledger.wording.chances import chance_text, percent_cell
from campaign_ledger.wording.duel.narration import order_list, perk_list, stance_text
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _, _p, say
from campaign_ledger.wording.page import Block, Line, Table, heading

_TARGETS = {
    "body": term("target", "body"),
    "arm": term("target", "arm"),
    "leg": term("target", "leg"),
    "head": term("target", "head"),
    "belly": term("target", "belly"),
    "chest": term("target", "chest"),
    "air": term("target", "air"),
}


def odds_page(odds: Odds, name: Names) -> Iterator[Block]:
    me, foe = (name(party.who) for party in odds.parties)
    yield heading(
        _("Exchange {number}: {name} against {other}.", number=odds.exchange, name=me, other=foe)
    )
    yield Line(_("The challenger is {name}.", name=name(odds.challenger)))
    for party in odds.parties:
        yield from _premises(party, name(party.who))
    yield Line()
    labels = (
        _p("chance", "Fires first"),
        _p("chance", "Hits"),
        _p("chance", "Wounds"),
        _p("chance", "Kills"),
    )
    rows = zip(labels, *odds.chances, strict=True)
    yield Table(("", me, foe), [(label, chance_text(a), chance_text(b)) for label, a, b in rows])
    yield Line()
    yield Line(_("Every aim and delay for {name}:", name=me), "strong")
    risks = (_p("chance", "Is wounded"), _p("chance", "Is killed"))
    yield Table((_("Aim"), _("Delay"), *labels, *risks), list(_choice_rows(odds.choices)))


def _premises(party: Party, name: str) -> Iterator[Line]:
    aim = stance_text(*party.stance)
    if party.stance_basis == "assumed":
        yield Line(_("{name} fires {aim} (assumed: no declaration is known).", name=name, aim=aim))
    elif party.stance_basis == "recorded":
        yield Line(_("{name} fires {aim} (as declared).", name=name, aim=aim))
    else:
        yield Line(_("{name} fires {aim}.", name=name, aim=aim))
    perks = perk_list(party.perks)
    if party.perks_basis == "assumed":
        yield Line(_("Perks: sealed, so none is counted. The true odds may differ."), indent=1)
    elif party.perks_basis == "given":
        yield Line(_("Perks: {perks} (supposed).", perks=perks), indent=1)
    else:
        yield Line(_("Perks: {perks}.", perks=perks), indent=1)
    orders = order_list(party.fortune)
    if party.fortune and party.fortune_basis == "assumed":
        text = _("Fortune: {orders} (assumed: no standing order is known).", orders=orders)
        yield Line(text, indent=1)
    elif party.fortune:
        yield Line(_("Fortune: {orders}.", orders=orders), indent=1)
    elif "fortune" in party.perks:
        yield Line(_("Fortune is spent in this duel."), indent=1)


def _choice_rows(choices: list[Choice]) -> Iterator[list[str | int]]:
    """Aims with the very same chances share their rows."""
    by_aim: dict[str, list[tuple[int, Chances, Chances]]] = {}
    for aim, delay, own, opponents in choices:
        by_aim.setdefault(aim, []).append((delay, own, opponents))
    alike: dict[tuple[tuple[int, Chances, Chances], ...], list[str]] = {}
    for key, found in by_aim.items():
        alike.setdefault(tuple(found), []).append(key)
    for rows, aims in alike.items():
        label = ", ".join(say(_TARGETS[each]) for each in aims)
        for delay, own, opponents in rows:
            chances = (*own, opponents.wound, opponents.kill)
            yield [label, delay, *map(percent_cell, chances)]
            label = ""
