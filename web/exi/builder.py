"""The forms that build a sheet, or a part of one, and count its points as it is filled in."""

from collections.abc import Iterator
from typing import Any, get_args

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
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
from campaign_ledger.web.exi.drafts import Draft, Key, flattened, is_short, keys_of
from campaign_ledger.web.exi.loading import LARGEST_SHEET, loaded
from campaign_ledger.web.form_values import by_name
from campaign_ledger.web.games import Values
from campaign_ledger.web.posted_moves import typed_in
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.exi.effects import duration_text
from campaign_ledger.wording.exi.terms import called
from campaign_ledger.wording.language import _, _p, say

BUILT: dict[str, tuple[str, type[Frozen]]] = {
    "exi.join": ("sheet", Sheet),
    "exi.give": ("gear", Gear),
    "exi.learn": ("lore", Lore),
    "exi.effect": ("effect", TypedEffect),
}
"""The field of each move that is built here."""


def shown(move: Move, campaign: Campaign) -> Values:
    path = BUILT[move.kind][0]
    return dict(flattened(getattr(move, path), path))


def read(kind: str, posted: FormData) -> dict[str, Any]:
    path, model = BUILT[kind]
    values = typed_in(posted)
    draft = Draft(loaded(model, path, values) or values)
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
        values = loaded(model, path, values) or values
    except BadField as error:
        unread = reason_of(error)
    if values.get("sheet") == ["npc"]:
        values = {"sheet.npc": ["True"]}
    elif not values and visit.me and visit.me not in WORLD.of(visit.campaign).figures:
        values = {"sheet.name": [visit.campaign.name(visit.me)]}
    draft = Draft(values)
    part = draft.read(model, path)
    extra: dict[str, object] = {
        "own": by_name(form),
        "keys": keys_of(model),
        "inputs": _Inputs(draft),
        "largest": LARGEST_SHEET,
    }
    if isinstance(part, Sheet):
        extra |= _counted(visit, part, draft)
    template = "exi/builder.html" if model is Sheet else "exi/additions.html"
    return render(template, visit=visit, values=values, path=path, unread=unread, **extra)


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
