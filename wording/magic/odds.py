"""The pages of `magic odds` and `magic attack-odds`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from campaign_ledger.projections.magic.weapon_odds import AttackOdds
from campaign_ledger.wording.capitals import capitalised
from campaign_ledger.wording.chances import mean_text, percent, percent_cell
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.magic.phrases import span_text, title, towards
from campaign_ledger.wording.page import Block, Line, Table, facts, heading

if TYPE_CHECKING:
    from campaign_ledger.projections.magic.forecast import Odds


def odds_page(odds: "Odds") -> Iterator[Block]:
    yield heading(f"{odds['name']}, {title(odds['spell'], odds['grade'])}")
    yield Line(
        _(
            "Chance {chance}. Power points now: {power}. Preparation: {span}.",
            chance=odds["chance"],
            power=odds["power"],
            span=span_text(odds["seconds"]),
        )
    )
    yield Line()
    yield Table(
        (_p("magic", "Result"), _p("magic", "Odds"), _p("magic", "Cost")),
        [
            (word(f"magic.{each['result']}"), percent_cell(each["probability"]), each["cost"])
            for each in odds["results"]
        ],
    )
    for target in odds["targets"]:
        works, damage, down = target["works"], target["mean_damage"], target["down"]
        hurdles = [
            (
                capitalised(word(f"magic.{each['kind'].replace('ward', 'cross')}")),
                f"{each['chance']}%",
            )
            for each in target["hurdles"]
        ]
        yield Line()
        yield Line(towards(odds["spell"], target["name"] or ""), "strong")
        yield facts(
            [
                *hurdles,
                (_("Works, all told"), _p("magic", "sealed") if works is None else percent(works)),
                (_("Mean damage, failures included"), damage and mean_text(damage)),
                (_("Goes down"), down and percent(down)),
            ]
        )
    risk = odds["risk"]
    yield Line()
    yield Line(_("Risk to the caster"), "strong")
    yield facts(
        [
            (_("Mean cost in power points"), mean_text(risk["mean_cost"])),
            (capitalised(word("magic.fumble")), percent(risk["fumble"])),
            (_("Spell thrown back"), percent(risk["thrown_back"])),
            (_("Goes down"), percent(risk["down"])),
            (_p("magic", "Death"), percent(risk["death"])),
        ]
    )


def attack_odds_page(odds: AttackOdds) -> Iterator[Block]:
    mean, down = odds["mean"], odds["down"]
    yield heading(towards(f"{odds['name']} ({odds['weapon']})", odds["target"]))
    yield facts(
        [
            (_("Chance to hit"), percent(odds["hit"])),
            (_("Mean damage, failures included"), mean and mean_text(mean)),
            (_("Goes down"), down and percent(down)),
        ]
    )
    if damage := odds["damage"]:
        yield Line()
        head = (capitalised(word("magic.damage")), _p("magic", "Odds"))
        yield Table(head, [(int(n), percent_cell(chance)) for n, chance in damage.items()])
