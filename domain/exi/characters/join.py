"""Joining with a sheet."""

from itertools import count
from typing import Annotated

from campaign_ledger.domain.campaign import mobs
from campaign_ledger.domain.campaign.characters import Joining, newcomer
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.fields import Reason
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.events import characters as events
from campaign_ledger.domain.exi.rulings import POINTS
from campaign_ledger.domain.exi.sheets.breaches import Breach, refuse_any
from campaign_ledger.domain.exi.sheets.creation import creation_breaches
from campaign_ledger.domain.exi.sheets.fields import Scores
from campaign_ledger.domain.exi.sheets.sheet import LEAST_ATTRIBUTE, Sheet
from campaign_ledger.domain.exi.sheets.soundness import faults
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES
from campaign_ledger.domain.exi.state import WORLD
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.domain.exi.stats.sheet_changes import require_storable
from campaign_ledger.domain.messages import msg


def _simplest(draft: Draft) -> list[Sheet]:
    """A sheet that can always join, to try in search of a legal move."""
    scores = Scores(**dict.fromkeys(ATTRIBUTES, LEAST_ATTRIBUTE))
    name = next(f"#{n}" for n in count() if not draft.campaign.named(f"#{n}"))
    return [Sheet(name=name, npc=True, attributes=scores, main=("strength",))]


class Join(Joining):
    """Every breach is reported at once. With `waive`, those of the creation rules are recorded."""

    kind = "exi.join"
    about = About(
        "Join",
        "Put a player character or an NPC on the roster, from a sheet.",
        "ysolde.toml --player quill",
        'raider.toml --name "Second Raider"',
        "raider.toml --count 5",
        by="request",
    )

    sheet: Annotated[Sheet, Own("", "Sheet", "A player character's, or an NPC's.", tries=_simplest)]
    name: Annotated[
        str | None, Own("--name NAME", "Name", "In place of the sheet's: many from one sheet.")
    ] = None
    count: mobs.Count = None
    waive: Annotated[
        Reason | None,
        Input(
            "--waive REASON", "Waiver", "Accept a veteran, and record the breaches.", gms_word=True
        ),
    ] = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return GM_ONLY if self.sheet.npc else None

    def decide(self, decision: Decision) -> None:
        name = self.sheet.name if self.name is None else self.name
        figures = WORLD.of(decision.campaign).figures
        for each in mobs.mob_names(decision.campaign, name, self.count, figures):
            self._admit(decision, each)

    def _admit(self, decision: Decision, name: str) -> None:
        campaign, sheet, seen_by = decision.campaign, self.sheet, self.seen_by(decision.campaign)
        advice = msg("For another character, add {field[exi.join.name]}.")
        who = newcomer(campaign, name, WORLD.of(campaign).figures, self.kind, advice)
        breaches = self._waived_breaches(campaign, name)
        self.enrol(decision, name)
        decision.record(events.Joined(who=who, npc=sheet.npc))
        decision.record(events.SheetStated(who=who, sheet=sheet), seen_by)
        if self.waive and breaches:
            decision.record(events.Waived(who=who, reason=self.waive, breaches=breaches))
        full, money = Profile(decision.campaign, who).full_health(), sheet.money
        health = events.HealthChanged(who=who, change=full, total=full, full=full, reason="start")
        purse = events.MoneyChanged(who=who, change=money, total=money, reason="start")
        decision.record(health, seen_by)
        decision.record(purse, seen_by)

    def _waived_breaches(self, campaign: Campaign, name: str) -> tuple[Breach, ...]:
        require_storable(self.sheet)
        unsound = list(faults(self.sheet))
        breaches = tuple(creation_breaches(self.sheet, int(POINTS.of(campaign))))
        if self.waive:
            title = msg(
                "{field[exi.join.waive]} cannot excuse this in the sheet of {name}:", name=name
            )
        elif unsound:
            title = msg("The sheet of {name} breaks the rules:", name=name)
        else:
            title = msg(
                "The sheet of {name} breaks the rules for a new character. Mend it, or accept "
                "it with {field[exi.join.waive]} and a reason:",
                name=name,
            )
        refuse_any(unsound if self.waive else [*unsound, *breaches], title)
        return breaches
