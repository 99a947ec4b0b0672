"""The forms that build a sheet, or a part of one: by hand, from a file, or from the example."""

from base64 import b64decode
from collections.abc import Iterator
from importlib.resources import files
from secrets import token_hex
from typing import Any, get_args

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.exi.sheet_files import SheetFile, part_in
from campaign_ledger.application.forms import Form
from campaign_ledger.application.inputs.text_files import decode
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.characters.effects import TypedEffect
from campaign_ledger.domain.exi.rulings import POINTS
from campaign_ledger.domain.exi.sheets import creation
from campaign_ledger.domain.exi.sheets.gear import Gear
from campaign_ledger.domain.exi.sheets.labels import LABELS, place_of
from campaign_ledger.domain.exi.sheets.sheet import HEIGHTS_CM, LEAST_ATTRIBUTE, Lore, Sheet
from campaign_ledger.domain.exi.sheets.soundness import faults
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES
from campaign_ledger.domain.exi.state import WORLD
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.exi.drafts import Draft, Key, Values, flattened, is_short, keys_of
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.exi.effects import duration_text
from campaign_ledger.wording.exi.terms import called
from campaign_ledger.wording.language import _, _p, language, say

BUILT: dict[str, tuple[str, type[Frozen]]] = {
    "exi.join": ("sheet", Sheet),
    "exi.give": ("gear", Gear),
    "exi.learn": ("lore", Lore),
    "exi.effect": ("effect", TypedEffect),
}
"""The field of each move that is built here."""
LARGEST_SHEET = 200_000


def values_in(move: Move) -> Values:
    path = BUILT[move.kind][0]
    return dict(flattened(getattr(move, path), path))


def read(kind: str, posted: FormData) -> dict[str, Any]:
    path, model = BUILT[kind]
    values = {key: [v for v in posted.getlist(key) if isinstance(v, str)] for key in posted}
    draft = Draft(_loaded(model, path, values) or values)
    part = draft.read(model, path)
    for place, why in draft.gaps.items():
        raise BadField(place, why)
    if part == Gear() or (part == Lore() and not draft.has("ability")):
        raise BadInput("Add something first.")
    return {path: part}


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    path, model = BUILT[form.type]
    unread = ""
    try:
        values = _loaded(model, path, values) or values
    except BadField as error:
        unread = reason_of(error)
    if values.get("sheet") == ["npc"]:
        values = {"sheet.npc": ["True"]}
    elif not values and visit.me and visit.me not in WORLD.of(visit.campaign).figures:
        values = {"sheet.name": [visit.campaign.name(visit.me)]}
    draft = Draft(values)
    part = draft.read(model, path)
    shown: dict[str, object] = {
        "own": {each.name: each for each in form.fields},
        "keys": keys_of(model),
        "inputs": _Inputs(draft),
        "largest": LARGEST_SHEET,
    }
    if isinstance(part, Sheet):
        shown |= _counted(visit, part, draft)
    template = "exi/builder.html" if model is Sheet else "exi/additions.html"
    return render(template, visit=visit, values=values, path=path, unread=unread, **shown)


class _Inputs:
    """What the templates need to draw any key."""

    keys_of, is_short = staticmethod(keys_of), staticmethod(is_short)

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def label(self, key: Key) -> str:
        skill = key.name == "kind" and key.kind == "text"
        text = say(LABELS["weapon" if skill else key.name])
        return text[:1].upper() + text[1:]

    def choices(self, key: Key, path: str) -> list[tuple[str, str]]:
        """Those that are ticked keep their order among themselves, as a browser posts it."""
        words = get_args(key.type)
        ticked = [each for each in dict.fromkeys(self.draft.all(path)) if each in words]
        turn = iter(ticked)
        return [(it := next(turn) if each in ticked else each, self.word(it)) for each in words]

    def word(self, word: str) -> str:
        if word in ("fight-ends", "removed"):
            return duration_text(None, None, word == "fight-ends")
        heights = {str(key): each for key, each in HEIGHTS_CM.items()}
        return _("height ±{height} cm", height=heights[word]) if word in heights else called(word)


def _counted(visit: Visit, sheet: Sheet, draft: Draft) -> dict[str, object]:
    points = int(POINTS.of(visit.campaign))
    race, calling = creation.RACE_POINTS, creation.SPECIALISATION_POINTS
    shares = [
        ("race.attributes", _p("exi", "Race"), sheet.race and sheet.race.attributes, race),
        (
            "specialisation.attributes",
            _p("exi column", "Specialisation"),
            sheet.specialisation and sheet.specialisation.attributes,
            calling,
        ),
        ("free", _p("exi column", "Free"), sheet.free, points - race - calling),
    ]
    return {
        "sheet": sheet,
        "shares": [
            (f"sheet.{path}", label, sum(scores.values()) if scores else 0, wanted)
            for path, label, scores, wanted in shares
        ],
        "attributes": [(each, called(each), sheet.base(each)) for each in ATTRIBUTES],
        "least": LEAST_ATTRIBUTE,
        "breaches": list(_breaches(sheet, points, draft)),
    }


def _breaches(sheet: Sheet, points: int, draft: Draft) -> Iterator[tuple[str, str]]:
    """Each with the sheet's key that it is about."""
    for path, why in draft.gaps.items():
        steps = path.split(".")
        named = (
            draft.first(".".join([*steps[: n + 1], "name"])) or "…" if step.isdigit() else step
            for n, step in enumerate(steps)
        )
        place = ".".join(list(named)[1:])
        label = _p("exi person", "Name") if place == "name" else place_of(place)
        yield steps[1], _("{field}: {why}", field=label, why=why)
    for each in (*faults(sheet), *creation.creation_breaches(sheet, points)):
        key, _dot, rest = each.field.partition(".")
        yield "free" if rest == "attributes" else key.partition(",")[0], say(each.message())


def _loaded(model: type[Frozen], path: str, values: Values) -> Values | None:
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
