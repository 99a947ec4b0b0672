"""Undoing and amending a move, with what it will change shown first."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import takewhile

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from markupsafe import Markup
from pydantic import ValidationError
from starlette.datastructures import FormData

from campaign_ledger.application.forms import forms, model_of
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import CampaignError, Refused
from campaign_ledger.domain.messages import Filled, Message, msg
from campaign_ledger.projections.view import View
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.move_forms import carried_out, fields_of, submission_of
from campaign_ledger.web.pages import filled_in, page
from campaign_ledger.web.posted_moves import draft_of, text, texts, values_of, whole_number
from campaign_ledger.web.problems import BadField, not_found
from campaign_ledger.web.screens.audit import existing
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.corrections import changed_lines, correction_page
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line
from campaign_ledger.wording.sums import dice_name, purpose_text

ROUTES = APIRouter()

_EVIDENCE = ("said", "source", "when")
"""Left empty: the rules keep a player's words, unless that would show them to someone else."""


@ROUTES.get("/entries/{entry}/undo")
def undo_form(visit: GmVisit, entry: int) -> HTMLResponse:
    version = _standing(visit, entry)
    return page(
        visit,
        "screens/undo.html",
        _("Undo move #{move}", move=version.number),
        version=version,
        story=tell(version, visit.campaign.name),
    )


@ROUTES.post("/entries/{entry}/undo")
def undo(visit: GmVisit, entry: int, posted: Posted) -> JSONResponse:
    number = _standing(visit, entry).number
    submission = Submission(_fix(posted, number), key=text(posted, "$key") or None)
    if text(posted, "$preview"):
        return filled_in(_foreseen(visit, posted, submission))
    return _corrected(visit, posted, submission)


@ROUTES.get("/entries/{entry}/amend")
def amend_form(visit: GmVisit, entry: int, kind: str | None = None) -> HTMLResponse:
    """With a `kind`, another move takes its place. An empty one asks which."""
    version = _standing(visit, entry)
    old = version.move or visit.view.written_at(version.number).move
    then, fields = _before(visit, version.number), None
    if kind is None and old:
        kind = old.kind
    form = then.form(kind) if kind and version.revisable else None
    if form:
        values = values_of(old, then.campaign) if old and old.kind == kind else {}
        values = {key: each for key, each in values.items() if key not in _EVIDENCE}
        typed = FormData([(key, each) for key in values for each in values[key]])
        draft = form.given(draft_of(type(form.example), typed, then.campaign))
        fields = fields_of(then, draft, values)
    others = forms(then.view, None) if version.revisable and not form else ()
    return page(
        visit,
        "screens/amend.html",
        _("Amend move #{move}", move=version.number),
        version=version,
        story=tell(version, visit.campaign.name),
        form=form,
        fields=fields,
        others=[each for each in others if each.example.revisable],
    )


@ROUTES.post("/entries/{entry}/amend/{kind}")
def amend(visit: GmVisit, entry: int, kind: str, posted: Posted) -> JSONResponse:
    number = _standing(visit, entry).number
    if (model := model_of(kind)) is None:
        raise not_found()
    if not text(posted, "$preview"):
        return _corrected(visit, posted, _amendment(model, posted, number))
    try:
        parts = _foreseen(visit, posted, _amendment(model, posted, number))
    except (CampaignError, ValidationError):
        parts = {"preview": Markup()}
    then = _before(visit, number)
    if form := then.form(kind):
        draft = form.given(draft_of(model, posted, then.campaign))
        typed = {key: [v for v in posted.getlist(key) if isinstance(v, str)] for key in posted}
        parts["fields"] = fields_of(then, draft, typed)
    return filled_in(parts)


def _standing(visit: Visit, entry: int) -> MoveEntries:
    return visit.view.version(visit.view.version_at(existing(visit, entry)).number)


def _before(visit: Visit, move: int) -> Visit:
    """For a form: the state in which a move is decided, with the names of today."""
    view, then = visit.view, copy(visit)
    campaign, today = view.campaign_before(move), view.campaign.roster
    roster = {
        who: each._replace(name=today.get(who, each).name) for who, each in campaign.roster.items()
    }
    then.view = View(view.source, view.viewer, view.size)
    then.view.state = view.state._replace(campaign=campaign._replace(roster=roster))
    return then


def _fix(posted: FormData, number: int, move: Move | None = None) -> Fix:
    """A preview does not wait for the reason."""
    reason = "…" if text(posted, "$preview") else text(posted, "$reason")
    if not reason:
        raise BadField("$reason", msg("Fill this in."))
    return Fix(reason, number, move, drop=list(map(whole_number, texts(posted, "$drop"))))


def _amendment(model: type[Move], posted: FormData, number: int) -> Submission:
    submission = submission_of(model, posted)
    assert isinstance(submission.action, list)
    return replace(submission, action=_fix(posted, number, submission.action[0]))


def _fix_in(submission: Submission) -> Fix:
    assert isinstance(submission.action, Fix)
    return submission.action


def _replaces_faces(visit: Visit, fix: Fix) -> bool:
    """Real dice take the place of the move's own only if those were real too."""
    return bool(fix.replacement and visit.view.version(fix.entry or 0).has_entered_dice)


def _corrected(visit: Visit, posted: FormData, submission: Submission) -> JSONResponse:
    fix = _fix_in(submission)

    def submit(tried: Submission) -> Reply:
        own = 0
        if tried.dice is not None and _replaces_faces(visit, fix):
            faces, own = tried.dice, _own_faces(visit, fix, tried.dice)
            tried = replace(tried, action=fix._replace(faces=faces[:own]), dice=faces[own:])
        try:
            return visit.desk.submit(visit.guest, tried).reply
        except BadFaces as wanting:
            wanting.accepted += own
            raise

    try:
        return carried_out(visit, posted, submission, submit, visit.url("entries", fix.entry))
    except Refused as refusal:
        if not _to_void(refusal):
            raise
        return filled_in(_shown(visit, fix, Reply("refused", refusal=refusal)))


def _own_faces(visit: Visit, fix: Fix, faces: Sequence[int]) -> int:
    """How many of the faces the new move takes. The rest are for later moves' new rolls."""
    taken = 0
    while isinstance(
        wanting := visit.seat.preview(fix._replace(faces=faces[:taken])).refusal, BadFaces
    ):
        if taken >= len(faces) or wanting.face is not None:
            raise wanting
        taken += len(wanting.wanted.sides)
    return taken


def _foreseen(visit: Visit, posted: FormData, submission: Submission) -> dict[str, Markup]:
    """It is tried with no dice at all, so whatever it comes to is certain."""
    fix = _fix_in(submission)
    if text(posted, "$real") and _replaces_faces(visit, fix):
        fix = fix._replace(faces=())
    reply = visit.seat.preview(replace(submission, action=fix, dice=(), key=None))
    if not isinstance(reply.refusal, BadFaces):
        changes = [block for each in reply.recorded for block in list(correction_page(each))[1:]]
        return _shown(visit, fix, reply, changes)
    purpose, sides, *_rest = reply.refusal.wanted
    roll = f"{purpose_text(purpose, visit.campaign.name)}: {dice_name(sides)}"
    blocks = [*_before_the_dice(visit, fix), Line(_("It needs a new roll: {roll}", roll=roll))]
    # Which later moves the dice make illegal is known only from an attempt to record it.
    offered = list(map(whole_number, texts(posted, "$offered")))
    return _shown(visit, fix, Reply("allowed"), blocks, unrolled=True, offered=offered)


def _before_the_dice(visit: Visit, fix: Fix) -> list[Line]:
    """The changed moves that come before the first new roll."""
    if not (rehearsed := visit.seat.preview(fix).recorded):
        return []
    changes = rehearsed[0].changes()
    certain = takewhile(
        lambda move: all(each.seq not in changes.new for each in move.after.entries), changes.moves
    )
    return list(changed_lines(list(certain), visit.campaign.name))


def _shown(
    visit: Visit,
    fix: Fix,
    reply: Reply,
    blocks: Sequence[Block] = (),
    *,
    unrolled: bool = False,
    offered: Sequence[int] = (),
) -> dict[str, Markup]:
    refusal = reply.refusal
    illegal = _to_void(refusal) if refusal else []
    if refusal and illegal:
        advice = {"advice": msg("To go on, tick the moves to void with it.")}
        refusal = CampaignError(
            replace(refusal.message, values={**refusal.message.values, **advice})
        )
    later = [
        (number, tell(_standing(visit, number), visit.campaign.name)[0])
        for number in sorted({*fix.drop, *illegal, *offered})
    ]
    return {
        "drop": render("screens/also_void.html", later=later, ticked=fix.drop),
        "preview": render(
            "reply.html",
            visit=visit,
            reply=reply,
            blocks=blocks,
            unrolled=unrolled,
            refusal=refusal and reason_of(refusal),
        ),
    }


def _to_void(refusal: CampaignError) -> list[int]:
    """The later moves that a refusal's advice names."""
    advice = refusal.message.values.get("advice")
    options = advice.values.get("options") if isinstance(advice, Message) else None
    named = options.values if isinstance(options, Filled) and options.field == "drop" else ()
    return [each for each in named if isinstance(each, int)]
