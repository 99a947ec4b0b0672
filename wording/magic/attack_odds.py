"""The page of `magic attack-odds`."""

from collections.abc import Iterator

from campaign_ledger.projections.magic.weapon_odds import AttackOdds
from campaign_ledger.wording.capitals import capitalised
from campaign_ledger.wording.chances import mean_text, percent, percent_cell
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.magic.phrases import towards
from campaign_ledger.wording.page import Block, Line, Table, facts, heading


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
