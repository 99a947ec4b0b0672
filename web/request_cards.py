"""What a request's card says: what it asks for, and what would come of it or did."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from campaign_ledger.application.desk import Request
from campaign_ledger.application.replies import Reply
from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.engine.descriptions import Slot, slots_of
from campaign_ledger.domain.engine.fields import Frozen, characters_in
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.web.move_forms import told
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.ages import age_of, age_text
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _, say, translated
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line, Table, number


class RequestCard(NamedTuple):
    request: Request
    label: str
    facts: list[Block]
    """What it asks for; once it is approved, what came of it."""
    preview: Markup = Markup()
    allowed: bool = True
    pictured: bool = False
    sheet: Sequence[Block] = ()

    @property
    def recent(self) -> bool:
        return age_of(self.request.at).days < 7

    @property
    def age(self) -> str:
        return age_text(age_of(self.request.at))


def card_of(visit: Visit, request: Request) -> RequestCard:
    move = request.move
    label = translated(move.about.label, "move")
    if request.recorded:
        lines = tell(visit.view.version(request.recorded), visit.campaign.name)
        return RequestCard(request, label, [*lines])
    asked: list[Block] = [Table((), rows)] if (rows := list(_facts(move))) else []
    if not visit.is_gm:
        return RequestCard(request, label, asked)
    if question := visit.questions.get(request.id):
        waits = _(
            "It waits for a choice by {name}, or by you.", name=visit.campaign.name(question.who)
        )
        return RequestCard(request, label, [*asked, Line(waits, "quiet")], allowed=False)
    reply = visit.seat.preview(move)
    pictured = str(getattr(move, "portrait", None)).startswith("sha256:")
    preview, allowed = told(visit, reply), not reply.refusal
    return RequestCard(request, label, asked, preview, allowed, pictured, _sheet(move, reply))


def _facts(move: Move) -> Iterator[tuple[str, str]]:
    """What was filled in. A field that holds a whole sheet is left to the preview."""
    for slot in slots_of(type(move)):
        value, how = getattr(move, slot.field), slot.input
        if value == type(move).model_fields[slot.field].default or how.actor or how.picture:
            continue
        value = getattr(value, how.part) if how.part else value
        if value is not None and not isinstance(value, Frozen) and how.sets in (None, value):
            yield translated(how.label, "field"), _in_words(move, slot, value)


def _in_words(move: Move, slot: Slot, value: object) -> str:
    if isinstance(value, bool) or slot.input.sets:
        return _("Yes") if value else _("No")
    if isinstance(value, Frozen):
        return ": ".join(_in_words(move, slot, each) for _name, each in value)
    if isinstance(value, tuple):
        return (", " if slot.many else " × ").join(_in_words(move, slot, each) for each in value)
    if isinstance(value, int):
        return number(value)
    key = f"{move.kind.partition('.')[0]}.{slot.input.terms}{value}"
    listed = slot.input.choices or slot.fixed_choices()
    term = listed and not slot.character and wording_for(key).terms.get(key)
    return say(term) if term else str(value)


def _sheet(move: Move, reply: Reply) -> list[Block]:
    """A new sheet as it would stand, unless throwaway dice have gone into it."""
    events = [entry.event for each in reply.recorded for entry in each.entries if entry.event]
    named = [who for each in events[1:] for who in characters_in(each)]
    if not isinstance(move, Joining) or not named or any(isinstance(e, Rolled) for e in events):
        return []
    return [*wording_for(move.kind).sheet(reply.recorded[0].after, named[0])]
