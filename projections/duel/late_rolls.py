"""The dice that Fortune could still reroll, as far as a viewer knows who holds it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from campaign_ledger.domain.duel.state import SEASON, Fired
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections.view import View

if TYPE_CHECKING:
    from campaign_ledger.domain.duel.fortune_calls import Fortune
    from campaign_ledger.domain.engine.rerolls import LateRoll


def late_moves(view: View, actor: str | None) -> Iterator[tuple["Fortune", "LateRoll"]]:
    """One holder's, or everyone's, each in the order in which the dice were rolled."""
    for who, duellist in SEASON.of(view.campaign).duellists.items():
        fired, holds = duellist.last_fired, "fortune" in (duellist.seen_perks or ())
        if actor in (None, who) and holds and fired and not fired.fortune_spent:
            with suppress(Refused):
                yield from _allowed(view, who, fired)


def _allowed(view: View, who: str, fired: Fired) -> Iterator[tuple["Fortune", "LateRoll"]]:
    from campaign_ledger.domain.duel.fortune_calls import Fortune
    from campaign_ledger.domain.duel.late_fortune import open_exchange
    from campaign_ledger.domain.engine.rerolls import allowed_reroll

    moves = view.standing_from(fired.move)
    for version in open_exchange(view.campaign, who, {who, fired.opponent}, moves):
        for entry in version.entries:
            if isinstance(entry.event, Roll):
                move = Fortune(who=view.campaign.name(who), reroll=True, roll=entry.seq)
                with suppress(Refused):
                    yield move, allowed_reroll(view, move.model_copy(update={"who": who}))
