"""The magic game's wording."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.world.state import WORLD
from campaign_ledger.projections.games import Waiting
from campaign_ledger.wording.games import Names, Wording
from campaign_ledger.wording.language import _
from campaign_ledger.wording.magic import pages
from campaign_ledger.wording.magic.narration import narrate
from campaign_ledger.wording.magic.phrases import clock_text
from campaign_ledger.wording.magic.terms import RULES, TERMS
from campaign_ledger.wording.page import Block, Line


class MagicWording(Wording):
    narrators = narrate
    terms = TERMS
    rules = RULES
    users_words = (
        "spells",
        "memorized",
        "chances",
        "skills",
        "caps",
        "effects",
        "weapons",
        "damage",
    )
    sheet = staticmethod(pages.sheet_page)
    summary = staticmethod(pages.summary)

    def prompt(self, waiting: Waiting, name: Names) -> str:
        who = name(waiting.who)
        match waiting.what:
            case "round":
                return _(
                    "{name} is preparing a spell, which {action[magic.round]} casts.", name=who
                )
            case "backfire":
                return _(
                    "{name} fumbles. Before the clock moves, the GM can record how with "
                    "{action[magic.backfire]}.",
                    name=who,
                )
            case "wake":
                return _("{name} rolls to wake, with {action[magic.wake]}.", name=who)
        return _("{name} rolls for higher PSY, with {action[magic.grow]}.", name=who)

    def situation(self, campaign: Campaign) -> Iterator[Block]:
        world = WORLD.of(campaign)
        yield Line(_("The clock: {clock}.", clock=clock_text(world.clock)))
        if world.effects:
            yield from pages.effects_table(campaign, world.effects)
            yield Line()


WORDING = MagicWording()
