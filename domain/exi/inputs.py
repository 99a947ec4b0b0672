"""The inputs that several moves share, and what their pickers offer."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.descriptions import Draft, Own
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.lookup import Named
from campaign_ledger.domain.exi.rounds import foes_of, require_round
from campaign_ledger.domain.exi.sheets.fields import LONGEST_LIST
from campaign_ledger.domain.exi.state import WORLD
from campaign_ledger.domain.exi.stats.profile import Profile


def names(things: Iterable[Named]) -> list[str]:
    return list(dict.fromkeys(each.name for each in things))


def actor(draft: Draft) -> Profile:
    return Profile(draft.campaign, draft.campaign.find(draft.who))


def ready(draft: Draft, *, or_just_after: bool = False) -> Profile:
    """The actor. It refuses unless they may act now, which cuts short a search for legal moves."""
    return require_round(
        draft.campaign, actor(draft).who, or_at_peace=True, or_just_after=or_just_after
    )


def in_play(draft: Draft, npc: bool | None = None) -> list[str]:
    return [
        who
        for who, each in WORLD.of(draft.campaign).figures.items()
        if draft.campaign.roster[who].status == "active" and npc in (None, each.npc)
    ]


def at_peace(draft: Draft) -> list[str]:
    return [who for who in in_play(draft) if not WORLD.of(draft.campaign).fight_of(who)]


def others(draft: Draft) -> list[str]:
    return [each for each in in_play(draft) if each != actor(draft).who]


def foes(draft: Draft) -> list[str]:
    return foes_of(draft.campaign, ready(draft).who)


def _within_reach(draft: Draft) -> list[str]:
    who, fight_of = ready(draft, or_just_after=True).who, WORLD.of(draft.campaign).fight_of
    return [each for each in in_play(draft) if fight_of(each) in (None, fight_of(who))]


Characters = Annotated[tuple[Who, ...], Field(max_length=LONGEST_LIST)]
Targets = Annotated[
    Characters, Own("[TARGET]...", "Targets", "Whom it acts on.", choices=_within_reach, tries=True)
]
