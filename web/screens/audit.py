"""One roll or move: whether it holds, how it came about, and what can be done about it."""

from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response

from campaign_ledger.domain.engine.history import sealed_in_move
from campaign_ledger.projections.auditing import Trail, audit_trail, with_known_sums
from campaign_ledger.projections.auditing.chances import spread
from campaign_ledger.projections.auditing.rolls import AuditedRoll
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.downloads import saved_as
from campaign_ledger.web.pages import page
from campaign_ledger.web.problems import not_found
from campaign_ledger.web.ruling_labels import value_label
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.audit.proofs import proof_lines, verdict_line
from campaign_ledger.wording.audit.rolls import fate_lines, odds_texts, sealed_sum_text
from campaign_ledger.wording.audit.trail import correction_lines, declared_lines, summary_lines
from campaign_ledger.wording.chances import percent
from campaign_ledger.wording.corrections import changed_lines
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.sums import dice_name, reason, roll_label, roll_text, sum_text
from campaign_ledger.wording.voided import voided_line

ROUTES = APIRouter()

_MOST_BARS = 100
_WORDS = {
    each.__name__: each
    for each in (
        *(dice_name, fate_lines, odds_texts, percent, sealed_sum_text),
        *(proof_lines, reason, roll_label, roll_text, sum_text, verdict_line),
    )
}


class Bar(NamedTuple):
    low: int
    high: int
    height: float
    """In percent of the tallest."""
    succeeds: bool
    came_up: bool


def existing(visit: Visit, entry: int) -> int:
    if not 1 <= entry <= visit.view.size:
        raise not_found()
    return entry


@ROUTES.get("/entries/{entry}")
def audit(visit: PageVisit, entry: int) -> HTMLResponse:
    view = visit.view
    trail = with_known_sums(view, audit_trail(view, existing(visit, entry)))
    name, number = trail.name, trail.version.number
    sound = bool(trail.version.entries)
    verdict = trail.verdict and verdict_line(trail.verdict, trail.beacon)
    sealed = sealed_in_move(view, entry) if visit.is_gm and sound else []
    return page(
        visit,
        "screens/audit.html",
        _("Roll #{entry}", entry=entry) if trail.one_roll else _("Move #{move}", move=number),
        trail=trail,
        verdict=verdict,
        remarks=[each for each in list(summary_lines(trail))[1:] if each != verdict],
        beacon=trail.beacon and trail.beacon.data(),
        story=tell(trail.known or trail.version, name) if sound else [],
        sections=[
            (_("What was declared"), list(declared_lines(trail))),
            (_("The rules"), _rules(trail)),
            (_("Voided rolls nearby"), [voided_line(each, name) for each in trail.voided]),
            (_("What it changed"), list(changed_lines(trail.changed, name))),
            (_("Corrections"), list(correction_lines(trail))),
        ],
        standing=view.version(number) if visit.is_gm and sound else None,
        secret=any(each.secret for each in sealed),
        bars_of=_bars,
        **_WORDS,
    )


@ROUTES.get("/entries/{entry}/receipt")
def receipt(visit: PageVisit, entry: int) -> Response:
    text = visit.seat.receipt(existing(visit, entry))
    name = saved_as(visit.campaign.title, "roll", entry, suffix="json")
    return Response(text, headers=name, media_type="application/json")


def _rules(trail: Trail) -> list[Line]:
    used = (each.throw.roll.rule for each in trail.rolls if each.throw.roll)
    stated = (wording_for(rule).rules.get(rule) for rule in dict.fromkeys(filter(None, used)))
    return [Line(say(each)) for each in stated if each] + [
        Line(f"{say(ruling.about)}: {value_label(value)}", "quiet", move)
        for ruling, value, move in trail.rulings
    ]


def _bars(audited: AuditedRoll) -> list[Bar]:
    roll, reckoned, chances = audited.throw.roll, audited.throw.reckoned, audited.chances
    if roll is None or chances is None:
        return []

    def succeeds(total: int) -> bool:
        aimed = reckoned if chances.success is not None else None
        return bool(aimed and aimed.model_copy(update={"total": total}).success)

    bands = spread(roll, reckoned, _MOST_BARS)
    tallest = max(each.chance for each in bands)
    return [
        Bar(
            low,
            high,
            max(round(float(100 * chance / tallest), 1), 2),
            succeeds(low) and succeeds(high),
            low <= chances.total <= high,
        )
        for low, high, chance in bands
    ]
