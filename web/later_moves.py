"""The part of a correction's form in which later moves are voided or replaced."""

from typing import NamedTuple

from markupsafe import Markup
from pydantic import ValidationError
from starlette.datastructures import FormData

from campaign_ledger.application.forms import forms, model_of
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.submissions import Fix
from campaign_ledger.domain.engine.correction_targets import move_named
from campaign_ledger.domain.engine.fix import LaterMove
from campaign_ledger.domain.engine.illegal_moves import Illegal, NowIllegal
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.messages import Filled, Message
from campaign_ledger.web.form_groups import Group, by_game
from campaign_ledger.web.move_forms import filled_fields
from campaign_ledger.web.past_forms import as_posted, visit_in
from campaign_ledger.web.posted_moves import posted_move, text, texts, whole_number
from campaign_ledger.web.prefixes import prefixed, unprefixed
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line


class Row(NamedTuple):
    move: int
    line: Line
    why: str | None
    kinds: list[Group]
    """If it is to be replaced: the moves that could stand there."""
    kind: str | None = None
    fields: Markup | None = None


def with_later_moves(fix: Fix, posted: FormData, files: Files) -> Fix:
    """In a preview, a replacement that is not yet filled in leaves its move as it is."""
    replace = []
    for move in _numbers(posted, "$replace"):
        if model := model_of(text(own := unprefixed(posted, _prefix(move)), "$kind")):
            try:
                replace.append(LaterMove(move, posted_move(model, own, files)))
            except (BadField, ValidationError) as error:
                if text(posted, "$preview"):
                    continue
                if isinstance(error, BadField):
                    raise BadField(_prefix(move) + error.field, error.message) from None
                raise
    drop = [each for each in _numbers(posted, "$drop") if each not in _numbers(posted, "$replace")]
    return fix._replace(drop=drop, drop_illegal=bool(text(posted, "$all")), replace=replace)


def claimants(refusal: CampaignError) -> list[int]:
    """The later moves that a refusal asks to void."""
    if isinstance(refusal, NowIllegal):
        return list(refusal.illegal)
    advice = refusal.message.values.get("advice")
    options = advice.values.get("options") if isinstance(advice, Message) else None
    named = options.values if isinstance(options, Filled) and options.field == "drop" else ()
    return [each for each in named if isinstance(each, int)]


def later_moves(
    visit: Visit,
    posted: FormData,
    fix: Fix,
    refusal: CampaignError | None,
    *,
    unrolled: bool,
    at_risk: bool,
) -> Markup:
    """`at_risk` says that dice which the ledger has yet to roll may make more of them illegal."""
    illegal = dict(refusal.illegal) if isinstance(refusal, NowIllegal) else {}
    if fix.drop or fix.drop_illegal:
        illegal = _illegal(visit, fix._replace(drop=(), drop_illegal=False)) | illegal
    replacing = _numbers(posted, "$replace")
    # Which later moves real dice make illegal is known only from an attempt to record it.
    offered = _numbers(posted, "$offered") if unrolled else ()
    moves = {*fix.drop, *replacing, *illegal, *offered, *(claimants(refusal) if refusal else ())}
    rows = [
        _row(visit, posted, fix, move, illegal.get(move), replacing=move in replacing)
        for move in sorted(moves, key=visit.view.order.key)
    ]
    return render(
        "screens/later_moves.html", rows=rows, fix=fix, replacing=replacing, at_risk=at_risk
    )


def _illegal(visit: Visit, fix: Fix) -> dict[int, Illegal]:
    refusal = visit.seat.preview(fix, dice=()).refusal
    return dict(refusal.illegal) if isinstance(refusal, NowIllegal) else {}


def _row(
    visit: Visit, posted: FormData, fix: Fix, move: int, illegal: Illegal | None, *, replacing: bool
) -> Row:
    version = move_named(visit.view, move)
    if replacing and illegal is None:
        others = [each for each in fix.replace if each.entry != move]
        illegal = _illegal(visit, fix._replace(drop_illegal=False, replace=others)).get(move)
    why = reason_of(illegal.error) if illegal else None
    row = Row(move, tell(version, visit.campaign.name)[0], why, [])
    if not replacing:
        return row
    met = illegal.campaign if illegal else visit.view.campaign_before(version.number)
    then = visit_in(visit, met)
    kinds = {each.type: each for each in forms(then.view, None) if each.example.revisable}
    own, old = unprefixed(posted, _prefix(move)), version.move
    form = kinds.get(text(own, "$kind") or (old.kind if old else ""))
    row = row._replace(kinds=by_game(kinds.values(), visit.campaign))
    if form is None:
        return row
    typed = own if text(own, "$kind") else as_posted(old, form.type, then.campaign)
    fields = prefixed(filled_fields(then, form, typed), _prefix(move))
    return row._replace(kind=form.type, fields=fields)


def _prefix(move: int) -> str:
    return f"m{move}~"


def _numbers(posted: FormData, name: str) -> list[int]:
    return list(dict.fromkeys(map(whole_number, texts(posted, name))))
