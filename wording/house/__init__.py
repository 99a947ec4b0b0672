"""The house game in words. Counters, macros and conditions are users' own, and stay as typed."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.house.state import HOUSE, audience, is_npc, shown_counters
from campaign_ledger.domain.messages import msg, term
from campaign_ledger.projections.games import Waiting
from campaign_ledger.wording.games import Names, Narrators, Wording, word
from campaign_ledger.wording.house.narration import narrate
from campaign_ledger.wording.house.scores import SCORE_TERMS, narrate_scores
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Block, Line, facts, number

_MOST_IN_A_SUMMARY = 4


def values_of(campaign: Campaign, who: str) -> dict[str, str]:
    """`7 / 14` where a counter has a greatest value."""
    house, values = HOUSE.of(campaign), {}
    for name, held in shown_counters(campaign, who).items():
        most = house.bounds(name, held)[1]
        values[name] = number(held.value) + ("" if most is None else f" / {number(most)}")
    return values


class HouseWording(Wording):
    narrators = Narrators(narrate | narrate_scores)
    terms = {
        "house.amount": term("house", "amount"),
        "house.order": term("house", "turn order"),
        "house.counter": term("house", "counter"),
        "house.counters": term("house", "counters"),
        "house.conditions": term("house", "conditions"),
        "house.npc": term("house", "NPC"),
        "house.set": term("house reason", "set by the GM"),
        "house.added": term("house reason", "added"),
        "house.taken": term("house reason", "taken"),
        "house.given": term("house reason", "handed over"),
        "house.received": term("house reason", "received"),
        **SCORE_TERMS,
    }
    rules = {
        "house.amount": msg("The counter changes by the roll's total, and stops at its bounds."),
        "house.order": msg("The highest total goes first. Ties stay in the order named."),
    }
    users_words = ("counters", "conditions")

    def sheet(self, campaign: Campaign, who: str) -> Iterator[Block]:
        sheet, values = HOUSE.of(campaign).sheet(who), values_of(campaign, who)
        if is_npc(campaign, who):
            yield Line(_("An NPC, whose counters are for the GM alone."), "quiet")
        elif secret := [name for name in values if audience(campaign, who, name) is not None]:
            yield Line(_("Secret counters: {names}.", names=secret), "quiet")
        if values:
            yield facts(values.items())
        for name, (move, reason) in sheet.conditions.items():
            yield Line(f"{name} ({reason})" if reason else name, "strong", move)
        if not (values or sheet.conditions or sheet.missed):
            yield Line(_("No counter has been set or changed yet."), "quiet")

    def summary(self, campaign: Campaign, who: str) -> str:
        values = [f"{name} {value}" for name, value in values_of(campaign, who).items()]
        values[_MOST_IN_A_SUMMARY:] = ["…"] * (len(values) > _MOST_IN_A_SUMMARY)
        npc = [word("house.npc")] * is_npc(campaign, who)
        return ", ".join([*npc, *values, *HOUSE.of(campaign).sheet(who).conditions])

    def prompt(self, waiting: Waiting, name: Names) -> str:
        return _("{name} takes a turn.", name=name(waiting.who))

    def situation(self, campaign: Campaign) -> Iterator[Block]:
        house = HOUSE.of(campaign)
        if house.counters:
            yield Line(_("Counters: {names}.", names=list(house.counters)), "quiet")
        if house.macros:
            yield Line(_("Macros: {names}.", names=list(house.macros)), "quiet")
        if (turns := house.turns) and not campaign.finished:
            names = [
                "▸ " * (who == turns.who) + campaign.name(who)
                for who in turns.order
                if campaign.roster[who].status == "active"
            ]
            yield Line(_("Round {round}: {names}.", round=turns.round, names=names))


WORDING = HouseWording()
