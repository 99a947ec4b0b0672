"""Exi's wording."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.state import figure
from campaign_ledger.domain.messages import Message, Spelled
from campaign_ledger.projections.games import Waiting
from campaign_ledger.wording.exi import fight_narration, fights, narration
from campaign_ledger.wording.exi.effects import listed
from campaign_ledger.wording.exi.sheet import sheet_page
from campaign_ledger.wording.exi.terms import RULES, TERMS, called, weapon_text
from campaign_ledger.wording.games import Names, Narrators, Wording
from campaign_ledger.wording.language import _, _p, say
from campaign_ledger.wording.page import Block


class ExiWording(Wording):
    narrators = Narrators(narration.narrate | fight_narration.narrate)
    terms = TERMS
    rules = RULES
    users_words = (
        *("form", "effects", "damage", "ammunition", "abilities", "techniques", "spells"),
        *("items", "stowed", "craft", "crafts", "languages", "statuses"),
    )

    derived = ("partial", "success", "needs", "wound_marks")

    def users_word(self, text: str) -> str:
        return weapon_text(text)

    def sheet(self, campaign: Campaign, who: str) -> Iterator[Block]:
        return sheet_page(campaign, who)

    def summary(self, campaign: Campaign, who: str) -> str:
        me = figure(campaign, who)
        return listed(
            me.npc and _p("exi", "NPC"),
            me.seen_health and f"{called('health')} {fights.health_text(campaign, who)}",
            campaign.roster[who].status == "active" and fights.condition_text(campaign, who),
        )

    def prompt(self, waiting: Waiting, name: Names) -> str:
        who = name(waiting.who)
        typed = _(
            "{name} has the round: `exi attack`, `technique`, `spell`, `reload` or `pass`.",
            name=who,
        )
        labelled = _("{name} has the round.", name=who)
        return say(Message("{text}", {"text": Spelled(typed, labelled)}))

    def situation(self, campaign: Campaign) -> Iterator[Block]:
        return fights.fights_page(campaign)


WORDING = ExiWording()
