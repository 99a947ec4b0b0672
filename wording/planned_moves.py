"""A called move in words. It has no events yet, so it is told from its fields."""

from collections.abc import Iterator

from campaign_ledger.domain.beacon.moves import Planned
from campaign_ledger.domain.engine.corrections import Correction
from campaign_ledger.domain.engine.descriptions import Slot, slots_of
from campaign_ledger.domain.engine.events import Spoken
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.wording.games import Names, wording_for
from campaign_ledger.wording.language import _, say, translated


def planned_text(plan: Planned, name: Names) -> str:
    move = plan.what
    if isinstance(move, Correction):
        return _("A correction at #{move}: {reason}", move=move.target, reason=move.reason)
    parts = list(_filled(with_characters(move, name)))
    if plan.faces:
        parts.append(_("{faces}, typed in by the GM", faces=list(plan.faces)))
    label = translated(move.about.label, "move") if hasattr(move, "about") else move.kind
    return f"{label}: {', '.join(parts)}" if parts else label


def _filled(move: Move) -> Iterator[str]:
    """Whatever its fields hold beyond their defaults, as a form would label it."""
    for slot in {each.key: each for each in slots_of(type(move))}.values():
        value = getattr(move, slot.field)
        default = type(move).model_fields[slot.field].default
        if slot.field in Spoken.model_fields or value == default:
            continue
        if slot.input.part:
            value = getattr(value, slot.input.part)
        label = translated(slot.input.label, "field")
        values = value if isinstance(value, tuple) else [value]
        texts = [_value(move, slot, each) for each in values if isinstance(each, str | int)]
        if isinstance(value, bool):
            yield label if value else f"{label}: {_('No')}"
        elif texts:
            yield f"{label}: {', '.join(texts)}" if slot.flag else ", ".join(texts)


def _value(move: Move, slot: Slot, value: str | int) -> str:
    key = f"{move.kind.partition('.')[0]}.{slot.input.terms}{value}"
    chosen = not slot.character and (slot.input.choices or slot.fixed_choices())
    term = wording_for(move.kind).terms.get(key) if chosen else None
    return say(term) if term else str(value)
