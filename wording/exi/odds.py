"""The page of `exi odds`."""

from collections.abc import Iterator

from campaign_ledger.projections.exi.odds import Odds
from campaign_ledger.wording.chances import percent, percent_cell
from campaign_ledger.wording.exi.terms import called, weapon_text
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Block, Line, Table


def odds_page(odds: Odds) -> Iterator[Block]:
    outcomes = (_p("exi", "Hit"), _p("exi", "Counterattack"), _p("exi", "Nothing"))
    for attacks in odds["attacks"]:
        title = _(
            "{name} attacks {target} ({how}).",
            name=attacks["attacker"],
            target=attacks["defender"],
            how=weapon_text(attacks["weapon"]),
        )
        yield Line(title, "strong")
        shared = attacks["first_die_deals"]
        rows = [
            (
                called(row["using"]),
                called(row["defend"]) if row["defend"] else _p("exi", "left open"),
                *map(percent_cell, (row["hit"], row["counterattack"], row["nothing"])),
                *([percent_cell(row["fells"])] if shared else []),
            )
            for row in attacks["rows"]
        ]
        head = (_p("exi", "Attack"), _p("exi", "Defence"), *outcomes)
        yield Table((*head, _p("exi", "Brings down")) if shared else head, rows)
        yield Line(
            _("By the attacker's first die, a hit deals {damage}.", damage=attacks["damage"])
            if shared
            else _(
                "By the d6, a hit deals {damage}. Its chance to bring the target down is {chance}.",
                damage=attacks["damage"],
                chance=percent(attacks["fells"]),
            )
        )
        yield Line()
