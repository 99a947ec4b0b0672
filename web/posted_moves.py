"""A move from what its form has posted, and a form's values from a move."""

import re
from contextlib import suppress
from typing import Any

from starlette.datastructures import FormData, UploadFile

from campaign_ledger.application.inputs.files import Files, Upload
from campaign_ledger.application.inputs.times import read_time
from campaign_ledger.domain.engine.descriptions import Slot, nested, slots_of
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.games import Values, screens_of
from campaign_ledger.web.problems import BadField


def posted_move(model: type[Move], posted: FormData, files: Files) -> Move:
    own = screens_of(model.kind).read_fields(model.kind, posted)
    values: dict[str, Any] = {each.field: {} for each in slots_of(model) if each.input.part}
    for slot in slots_of(model):
        if slot.key not in own and slot.field not in own:
            try:
                value = _picture(slot, posted, files) or _value(slot, texts(posted, slot.key))
            except CampaignError as error:
                raise BadField(slot.key, error.message) from None
            if value is not None:
                values[slot.key] = value
            elif slot.required:
                raise BadField(slot.key, msg("Fill this in."))
    return model(**nested({**values, **own}))


def draft_of(model: type[Move], posted: FormData, campaign: Campaign) -> dict[str, object]:
    """As much as can be read so far, with ids for characters, as choices are worked out from."""
    values: dict[str, object] = {}
    for slot in slots_of(model):
        with suppress(CampaignError):
            typed = texts(posted, slot.key)
            if (
                value := _value(slot, list(map(campaign.find, typed)) if slot.character else typed)
            ) is not None:
                values[slot.key] = value
    return values


def values_of(move: Move, campaign: Campaign) -> dict[str, list[str]]:
    """What a form must show to post this move again."""
    values = dict(screens_of(move.kind).values(move, campaign))
    own = {key.partition(".")[0] for key in values}
    for slot in (each for each in slots_of(type(move)) if each.field not in own):
        value = getattr(move, slot.field)
        value = getattr(value, slot.input.part) if slot.input.part else value
        if value is not None and (value is not False or slot.required):
            each = map(str, value if slot.many else [value])
            values[slot.key] = list(map(campaign.name, each) if slot.character else each)
    return values


def texts(posted: FormData, name: str) -> list[str]:
    found = (each for each in posted.getlist(name) if isinstance(each, str))
    return [each.replace("\r\n", "\n").strip() for each in found if each.strip()]


def text(posted: FormData, name: str) -> str:
    return next(iter(texts(posted, name)), "")


def typed_in(posted: FormData) -> Values:
    """All but the files, just as it was typed."""
    return {key: [each for each in posted.getlist(key) if isinstance(each, str)] for key in posted}


def form_data(values: Values) -> FormData:
    return FormData([(key, each) for key in values for each in values[key]])


def key_of(posted: FormData) -> str | None:
    """With it, a form that is sent twice is recorded once."""
    return text(posted, "$key") or None


def uploaded(posted: FormData) -> tuple[str, Upload]:
    """The name and the content of the form's `file`."""
    upload = posted.get("file")
    if not isinstance(upload, UploadFile) or not upload.filename:
        raise BadField("file", msg("Choose a file."))
    return upload.filename, Upload(upload.file.read())


def number_in(typed: str, field: str) -> int:
    """As `whole_number`, with the complaint beside a field."""
    try:
        return whole_number(typed)
    except CampaignError as error:
        raise BadField(field, error.message) from None


def whole_number(typed: str) -> int:
    if not (found := re.fullmatch(r"[#№]?([-+−–]?)\s*([0-9]{1,15})", typed)):
        raise CampaignError(msg("Write a whole number."))
    return int(found[2]) * (1 if found[1] in "+" else -1)


def _value(slot: Slot, typed: list[str]) -> object:
    how = slot.input
    if slot.many or how.read:
        typed = [line.strip() for each in typed for line in each.split("\n") if line.strip()]
    if not typed:
        return None
    if how.sets is not None:
        return how.sets if typed[0] in (how.sets, "True") else None
    if how.read:
        return how.read(typed)
    plain = {bool: "True".__eq__, int: whole_number}.get(slot.type, str)
    read = read_time if slot.field == "when" else how.each or plain
    return tuple(map(read, typed)) if slot.many else read(typed[0])


def _picture(slot: Slot, posted: FormData, files: Files) -> str | None:
    """An upload. A typed portrait can only be a link, and is never opened."""
    uploads = (each for each in posted.getlist(slot.key) if isinstance(each, UploadFile))
    upload = next((each for each in uploads if each.size and slot.input.picture), None)
    return files.keep_portrait(upload.file.read(), upload.filename or "") if upload else None
