"""The duel game's wording."""

from collections.abc import Iterable, Iterator

from campaign_ledger.domain.duel.rolls import FATAL, SEVERE, SEVERE_PENALTY, fear_of
from campaign_ledger.domain.duel.state import SEASON, Intent
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.duel.standings import compared
from campaign_ledger.projections.games import Waiting
from campaign_ledger.projections.view import View
from campaign_ledger.wording.duel.comparison import COLUMNS, comparison_page
from campaign_ledger.wording.duel.narration import narrate, perk_list, stance_text
from campaign_ledger.wording.duel.queues import queue_lines
from campaign_ledger.wording.duel.terms import RULES, TERMS
from campaign_ledger.wording.games import Comparison, Names, Wording
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Block, facts, number


class DuelWording(Wording):
    narrators = narrate
    terms = TERMS
    rules = RULES

    def sheet(self, campaign: Campaign, who: str) -> Iterator[Block]:
        season = SEASON.of(campaign)
        duellist, duel = season.duellists[who], season.next_duel(who)
        vice, wounds = str(duellist.vice), str(duellist.wounds)
        if fear := fear_of(duellist.vice):
            vice = _("{vice} (fear: −{fear} to the opponent)", vice=vice, fear=fear)
        if SEVERE <= duellist.wounds < FATAL:
            wounds = _("{wounds} (severe: −{penalty})", wounds=wounds, penalty=SEVERE_PENALTY)
        perks = duellist.seen_perks
        yield facts(
            [
                (_("Rank"), _("commoner") if duellist.commoner else None),
                (_("Honor"), duellist.honor),
                (_("Vice"), vice),
                (_("Wounds"), wounds),
                (_("Points"), duellist.points),
                (_("Victories"), duellist.victories),
                (_("Perks"), _("sealed") if perks is None else perk_list(perks)),
                (_("Next opponent"), campaign.name(duel.opponent(who).who) if duel else None),
                (_("Declaration"), _intent_text(duel.side(who).intent if duel else None)),
                (_("Plan"), _intent_text(duellist.plan)),
            ]
        )

    def summary(self, campaign: Campaign, who: str) -> str:
        duellist = SEASON.of(campaign).duellists[who]
        if duellist.commoner:
            return _("commoner")
        return _(
            "Honor {honor}, Vice {vice}, wounds {wounds}, points {points}",
            honor=number(duellist.honor),
            vice=duellist.vice,
            wounds=duellist.wounds,
            points=number(duellist.points),
        )

    def revealed(self, campaign: Campaign, who: str) -> str | None:
        duellist = SEASON.of(campaign).duellists.get(who)
        if duellist is None or duellist.seen_perks is None:
            return None
        return _("Perks: {perks}.", perks=perk_list(duellist.seen_perks))

    def prompt(self, waiting: Waiting, name: Names) -> str:
        who, other = name(waiting.who), name(waiting.other or "")
        match waiting.what:
            case "answer":
                return _(
                    "{name} accepts or refuses the challenge from {other}.", name=who, other=other
                )
            case "declaration":
                return _("{name} declares an aim against {other}.", name=who, other=other)
            case "fire":
                return _("The GM fires the exchange of {name} and {other}.", name=who, other=other)
            case "fortune" if not waiting.other:
                return _("If Fortune is theirs, {name} rerolls or keeps the dice.", name=who)
            case "fortune":
                return _("{name} rerolls with Fortune, or keeps the dice.", name=who)
        return _("{name} continues or stops the duel with {other}.", name=who, other=other)

    def backlog(self, view: View) -> Iterable[Block]:
        return queue_lines(view)

    def compare(self, played: Campaign, instead: Campaign) -> Comparison:
        rows = compared(played, instead)
        return Comparison(rows, list(comparison_page(rows)), COLUMNS)


def _intent_text(intent: Intent | None) -> str | None:
    if intent is None:
        return None
    return stance_text(*intent.seen_stance) if intent.seen_stance else _("sealed")


WORDING = DuelWording()
