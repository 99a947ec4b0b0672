"""A move about one character, and changing a sheet so that it stays sound."""

from collections.abc import Iterable

from pydantic import ValidationError

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import Actor
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events.characters import SheetStated, Veiled
from campaign_ledger.domain.exi.events.sheets import SheetEdit
from campaign_ledger.domain.exi.sheets.breaches import refuse_any
from campaign_ledger.domain.exi.sheets.sheet import Sheet
from campaign_ledger.domain.exi.sheets.soundness import faults
from campaign_ledger.domain.exi.state import audience
from campaign_ledger.domain.exi.stats.profile import Profile, living
from campaign_ledger.domain.messages import msg

LARGEST_SHEET = 250_000
"""In characters of JSON, so that an entry with a sheet always fits a line of an export."""


class PersonalMove(Move):
    """Its numbers are the character's own, so it is sealed for an NPC."""

    who: Actor

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return audience(campaign, self.who)


def require_storable(sheet: Sheet) -> None:
    stored = sheet.model_dump_json(exclude_none=True)
    try:
        Sheet.model_validate_json(stored)
    except ValidationError:
        raise Refused(
            "exi.sheet",
            "A sheet holds at most 200 things of a kind, and no number beyond 1,000,000.",
        ) from None
    if len(stored) > LARGEST_SHEET:
        raise Refused(
            "exi.sheet", "A sheet can hold at most {limit} characters of text.", limit=LARGEST_SHEET
        )


def edit_sheet(decision: Decision, who: str, edits: Iterable[SheetEdit]) -> None:
    """How many `edits` there are must not depend on an NPC's secrets."""
    rewrite_sheet(decision, living(decision.campaign, who), edits)


def rewrite_sheet(decision: Decision, me: Profile, edits: Iterable[SheetEdit]) -> None:
    """As `edit_sheet`, but also for the dead and the retired, who can be looted."""
    who = me.who
    sheet, edits = me.sheet, list(edits)
    for each in edits:
        sheet = each.edit(sheet)
    title = msg("After this, the sheet of {name} would break the rules:", name=me.name)
    refuse_any(faults(sheet), title)
    require_storable(sheet)
    if me.figure.npc:
        decision.record(Veiled(who=who, secret="sheet"))
    for each in edits:
        decision.record(each, GM_ONLY if me.figure.npc else None)
    if me.figure.npc:
        decision.record(SheetStated(who=who, sheet=sheet), GM_ONLY)
