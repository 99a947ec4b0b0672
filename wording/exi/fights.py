"""How a fight and its fighters stand."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.game import down_in
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.state import WORLD, Fight, figure
from campaign_ledger.projections.exi.fights import options
from campaign_ledger.wording.exi.effects import listed
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Block, Line, Table, facts


def condition_text(campaign: Campaign, who: str, *, fighting: bool = False) -> str:
    """What anyone at the table can see. In a list of fighters, a fall in any game is shown."""
    me, status = figure(campaign, who), campaign.roster[who].status
    if status != "active":
        return word(f"campaign.{status}")
    fight = WORLD.of(campaign).fight_of(who)
    return listed(
        (down_in(campaign, who) if fighting else me.down) and _p("exi", "down"),
        me.stunned and _p("exi", "stunned"),
        me.disarmed and _p("exi", "disarmed"),
        fight and who in fight.newcomers and _("waits for the next circle"),
        me.form and _("in the form “{form}”", form=me.form),
        *dict.fromkeys(each.name for each in me.effects),
    )


def health_text(campaign: Campaign, who: str) -> str:
    health = figure(campaign, who).seen_health
    return f"{health.now}/{health.full}" if health else _p("exi", "sealed")


def fights_page(campaign: Campaign) -> Iterator[Block]:
    for fight in WORLD.of(campaign).fights:
        yield Line()
        yield Line(_("An Exi fight, circle {circle}", circle=fight.circle), "strong", fight.number)
        head = ("", _p("exi", "Side"), _p("exi", "Fighter"), _p("exi", "Health"), "")
        yield Table(head, [_row(campaign, fight, who) for who in fight.fighters])
        if can := options(campaign, fight.who):
            yield Line(_("{name} can pass, or:", name=campaign.name(fight.who)))
            yield facts(
                [
                    ("  exi attack --with", listed(*can["attack"])),
                    ("  exi technique", listed(*can["technique"])),
                    ("  exi spell", listed(*can["spell"])),
                    ("  exi reload", listed(*can["reload"])),
                    ("  exi use", listed(*can["use"])),
                ]
            )


def _row(campaign: Campaign, fight: Fight, who: str) -> tuple[str | int, ...]:
    return (
        "→" if who == fight.who else "",
        fight.side_of(who) + 1,
        campaign.name(who),
        health_text(campaign, who),
        condition_text(campaign, who, fighting=True),
    )
