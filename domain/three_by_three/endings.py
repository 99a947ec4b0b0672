"""The end of a round, and of a fight."""

from functools import partial

from campaign_ledger.domain.campaign.sides import is_decided, winning_side
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import GM_ONLY
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three import fight_events as events
from campaign_ledger.domain.three_by_three.state import (
    ARENA,
    SECOND_RULES,
    OpenFight,
    fighter,
    stands,
)


def is_over(campaign: Campaign, fight: OpenFight) -> bool:
    """With sides, when only one has anyone standing. Without them, the GM says when."""
    return fight.named_sides is not None and is_decided(fight.sides, partial(stands, campaign))


def end_fight(decision: Decision, fight: OpenFight, revision: int = SECOND_RULES) -> None:
    victors = winning_side(fight.sides, partial(stands, decision.campaign))
    named = victors if revision >= SECOND_RULES else None
    decision.record(events.FightEnded(fighters=fight.fighters, victors=named))


def end_decided_fights(decision: Decision) -> None:
    for fight in ARENA.of(decision.campaign).fights:
        if is_over(decision.campaign, fight):
            end_fight(decision, fight)


def end_round(decision: Decision, fight: OpenFight) -> None:
    """Of an NPC, the public summary says only whether it is down."""
    campaign = decision.campaign
    active = [who for who in fight.fighters if campaign.roster[who].status == "active"]
    sheets = {who: fighter(campaign, who) for who in active}
    summary = tuple(
        events.HitsLeft(who=who, hits=0 if each.down else None if each.npc else each.hits)
        for who, each in sheets.items()
    )
    decision.record(events.RoundEnded(who=fight.fighters[0], number=fight.round, summary=summary))
    if npcs := [who for who, each in sheets.items() if each.npc and not each.down]:
        sealed = tuple(events.HitsLeft(who=who, hits=sheets[who].hits) for who in npcs)
        decision.record(events.NpcsCounted(summary=sealed), GM_ONLY)
