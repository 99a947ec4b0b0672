"""A correction's form: what it is certain to change, and its recording.

The GM can still back out after a preview or a refusal, so neither may depend on a committed die.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from fastapi.responses import JSONResponse
from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.campaign.course import Note
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.engine.illegal_moves import NowIllegal
from campaign_ledger.domain.errors import CampaignError, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.later_moves import claimants, later_moves
from campaign_ledger.web.move_forms import carried_out, handed_in, roll_label
from campaign_ledger.web.pages import filled_in
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.corrections import changed_lines, correction_page
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Block, Line


def foreseen(visit: Visit, posted: FormData, fix: Fix, sent: Submission) -> dict[str, Markup]:
    """It is tried with no dice at all, so whatever it comes to is certain."""
    real = bool(text(posted, "$real"))
    if real and _replaces_faces(visit, fix):
        fix = fix._replace(faces=())
    reply = visit.seat.preview(replace(sent, action=fix, dice=(), key=None))
    if not isinstance(reply.refusal, BadFaces):
        changes = [block for each in reply.recorded for block in list(correction_page(each))[1:]]
        return _shown(visit, posted, fix, reply, changes)
    roll = Line(_("It needs a new roll: {roll}", roll=roll_label(visit, reply.refusal.wanted)))
    blocks = [*_before_the_dice(visit, fix), roll]
    at_risk = not real and _games_go_on_after(visit, fix)
    return _shown(visit, posted, fix, Reply("allowed"), blocks, unrolled=True, at_risk=at_risk)


def corrected(visit: Visit, posted: FormData, fix: Fix, sent: Submission) -> JSONResponse:
    def submit(tried: Submission) -> Reply:
        if tried.dice is None:
            return _with_committed_dice(visit, fix, tried)
        return _with_real_dice(visit, fix, tried, tried.dice)

    try:
        after = visit.url("entries", fix.entry)
        return carried_out(visit, posted, replace(sent, action=fix), submit, after)
    except Refused as refusal:
        if not claimants(refusal):
            raise
        return filled_in(_shown(visit, posted, fix, Reply("refused", refusal=refusal)))


def _with_committed_dice(visit: Visit, fix: Fix, sent: Submission) -> Reply:
    """Before a die is rolled, the GM must have agreed to whatever it may do to later moves."""
    try:
        return handed_in(visit, replace(sent, dice=()))
    except BadFaces:
        pass
    if not fix.drop_illegal and _games_go_on_after(visit, fix):
        raise BadField("$all", msg("Tick this to go on."))
    if _rolls_before_a_replacement(visit, fix):
        raise Refused(
            "correction",
            "A new roll comes before a move that you replace. Void that move now, and bring it "
            "back once the dice are known.",
        )
    return handed_in(visit, replace(sent, action=fix._replace(drop_illegal=True)))


def _games_go_on_after(visit: Visit, fix: Fix) -> bool:
    """Whether a later move is left that new dice could make illegal."""
    settled = {*fix.drop, *(each.entry for each in fix.replace), None if fix.before else fix.entry}
    later = (
        each for each in visit.view.standing_from(fix.entry or 0) if each.number not in settled
    )
    return any(each.move and each.revisable and each.move.kind != Note.kind for each in later)


def _rolls_before_a_replacement(visit: Visit, fix: Fix) -> bool:
    if not fix.replace:
        return False
    *others, last = sorted(fix.replace, key=lambda each: visit.view.order.key(each.entry))
    rest = [
        each.number for each in visit.view.standing_from(last.entry) if each.move and each.revisable
    ]
    before = fix._replace(replace=others, drop=sorted({*fix.drop, *rest}), drop_illegal=True)
    return isinstance(visit.seat.preview(before, dice=()).refusal, BadFaces)


def _with_real_dice(visit: Visit, fix: Fix, sent: Submission, faces: Sequence[int]) -> Reply:
    own = 0
    if _replaces_faces(visit, fix):
        own = _own_faces(visit, fix, faces)
        sent = replace(sent, action=fix._replace(faces=faces[:own]), dice=faces[own:])
    try:
        return handed_in(visit, sent)
    except BadFaces as wanting:
        wanting.accepted += own
        raise


def _replaces_faces(visit: Visit, fix: Fix) -> bool:
    """Real dice take the place of the move's own only if those were real too."""
    amends = fix.replacement is not None and not fix.before
    return amends and visit.view.version(fix.entry or 0).has_entered_dice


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
    posted: FormData,
    fix: Fix,
    reply: Reply,
    blocks: Sequence[Block] = (),
    *,
    unrolled: bool = False,
    at_risk: bool = False,
) -> dict[str, Markup]:
    refusal = reply.refusal
    if isinstance(refusal, NowIllegal):
        refusal = CampaignError(
            msg("Some later moves would no longer stand. Void or replace each.")
        )
    elif refusal and claimants(refusal):
        advice = {"advice": msg("To go on, tick the moves to void with it.")}
        refusal = CampaignError(
            replace(refusal.message, values={**refusal.message.values, **advice})
        )
    return {
        "drop": later_moves(visit, posted, fix, reply.refusal, unrolled=unrolled, at_risk=at_risk),
        "preview": render(
            "reply.html",
            visit=visit,
            reply=reply,
            blocks=blocks,
            unrolled=unrolled,
            refusal=refusal and reason_of(refusal),
        ),
    }
