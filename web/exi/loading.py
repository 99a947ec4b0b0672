"""Filling in a builder's form from a sheet's file, from pasted text, or from the example."""

from base64 import b64decode
from importlib.resources import files
from secrets import token_hex

from campaign_ledger.application.exi.sheet_files import SheetFile, part_in
from campaign_ledger.application.inputs.text_files import decode
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.sheets.sheet import Sheet
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.exi.drafts import Draft, flattened
from campaign_ledger.web.games import Values
from campaign_ledger.web.problems import BadField
from campaign_ledger.wording.language import _, language

LARGEST_SHEET = 200_000


def loaded(model: type[Frozen], path: str, values: Values) -> Values | None:
    """The values of a file that was chosen or pasted, in place of those that were there."""
    given = Draft({key: values.get(key, []) for key in ("$file", "$text", "$example", "sheet.npc")})
    try:
        if not (text := _text(given)):
            return None
        part = part_in(SheetFile if model is Sheet else model, text, _("The file"))
    except BadInput as error:
        line = (error.place or "").rpartition(":")[2]
        why = msg(
            "Line {line} cannot be read. Write each line as key = value, with text in quotes.",
            line=line,
        )
        raise BadField("$text", why if line else error.message) from None
    beside = {}
    if isinstance(part, SheetFile):
        # A picture's path is on its author's computer, and is never opened.
        link = part.picture if "://" in (part.picture or "") else None
        beside = {"player": part.player, "bio": part.bio, "portrait": link}
        part = part.sheet()
    kept = {key: each for key, each in values.items() if not key.startswith((f"{path}.", "$"))}
    kept |= {key: [each] for key, each in beside.items() if each and not any(kept.get(key, ()))}
    # A new edition has a new id, so that the page replaces what was typed.
    return {**kept, **dict(flattened(part, path)), "$edition": [token_hex(4)]}


def _text(given: Draft) -> str:
    if given.has("$example"):
        name = f"{'npc' if given.has('sheet.npc') else 'player'}.{language()}.toml"
        return (files("campaign_ledger.application.exi") / name).read_text("utf-8")
    if not given.has("$file"):
        return given.first("$text")
    try:
        data = b64decode(given.first("$file").rpartition(",")[2])
        text = decode(data, "") if len(data) <= LARGEST_SHEET else ""
    except (ValueError, BadInput):
        text = ""
    if not text:
        raise BadInput("This is not a sheet's file. Open it, and paste its text here.")
    return text
