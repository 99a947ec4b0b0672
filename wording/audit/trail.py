"""An audit from top to bottom: the verdict, what was declared, the rule, the dice, the sequel."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from campaign_ledger.domain.engine.corrections import Insert, LateReroll, MoveEntries, Undo
from campaign_ledger.domain.engine.events import Spoken
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.auditing.trail import Change, Trail
from campaign_ledger.wording.audit.beacon import beacon_lines
from campaign_ledger.wording.audit.proofs import verdict_line
from campaign_ledger.wording.audit.rolls import roll_lines
from campaign_ledger.wording.corrections import changed_lines
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.narration import quotation, tell
from campaign_ledger.wording.page import Line, heading
from campaign_ledger.wording.times import time_text
from campaign_ledger.wording.voided import voided_line

_SENDERS = {
    "seat": msg("It was sent from the player's own seat, by the GM's records."),
    "request": msg("It was requested from a player's seat and approved, by the GM's records."),
    "edited-request": msg("It was requested from a player's seat, and the GM edited it first."),
}


Teller = Callable[[MoveEntries], list[Line]]


def audit_page(trail: Trail, told: Teller | None = None) -> Iterator[Line]:
    """`told` stands in for `tell`, for a caller who has told the same moves before."""
    yield from summary_lines(trail)
    if not trail.version.entries:
        return
    body = list(_body(trail, told or partial(tell, name=trail.name)))
    shown = [trail.version, *(each.version for each in trail.changes)]
    if any(line.secret for line in body) or any(e.secret for v in shown for e in v.entries):
        yield Line(_("This page holds secrets. The one to post is made with --as public."), "quiet")
    yield from body


def _body(trail: Trail, told: Teller) -> Iterator[Line]:
    yield from _section(_("What was declared"), declared_lines(trail, told))
    yield from _section(_("The rules"), _rules(trail))
    for audited in trail.rolls:
        yield Line()
        yield from roll_lines(audited, trail.name)
    voided = (voided_line(each, trail.name)._replace(indent=0) for each in trail.voided)
    yield from _section(_("Voided rolls nearby"), voided)
    title = _("The move, and what followed") if trail.stands else _("The move, as it was then")
    yield from _section(title, told(trail.known or trail.version))
    yield from _section(_("What it changed"), list(changed_lines(trail.changed, trail.name))[1:])
    yield from _section(_("Disputes"), _disputes(trail))
    yield from _section(_("Corrections"), correction_lines(trail))
    if any(each.proof.seed for each in trail.rolls):
        yield Line()
        text = _(
            "That no slot was skipped, no history rewritten and no rule bent is for "
            "`campaign verify` to show, with a checkpoint that you kept."
        )
        yield Line(text, "quiet")


def _section(title: str, lines: Iterable[Line]) -> list[Line]:
    body = list(lines)
    return [Line(), heading(title), *body] if body else []


def summary_lines(trail: Trail) -> Iterator[Line]:
    move, entries = trail.version.number, trail.version.entries
    if trail.one_roll:
        yield heading(_("Audit of roll #{entry}, in move #{move}", entry=trail.seq, move=move))
    else:
        yield heading(_("Audit of move #{move}", move=move))
    if len({each.proof.verdict for each in trail.rolls}) > 1:
        yield Line(_("Its rolls have different verdicts. This is the weakest:"))
    if trail.verdict:
        yield verdict_line(trail.verdict, trail.beacon)
    yield from beacon_lines(trail.beacon)
    if trail.drawn_as:
        yield Line(_("This is a call. Its draw is a move of its own."), entry=trail.drawn_as)
    elif not trail.rolls and trail.verdict != "failed":
        yield Line(_("No roll is seen in this move."))
    if trail.version.on_gms_word:
        yield Line(_("This move rests on the GM's word: no rule or die gives its change."))
    if trail.fault:
        yield Line(say(trail.fault), "bad")
    if trail.changes and not trail.stands:
        last = trail.changes[-1]
        if last.version.entries:
            text = _("This version no longer stands: #{entry} revises it.", entry=last.move)
        else:
            text = _("This move no longer stands: #{entry} voids it.", entry=last.move)
        yield Line(text, "strong")
    if entries:
        text = _("Recorded at {time}, by the GM's clock.", time=time_text(entries[0].at))
        yield Line(text, "quiet")
    if trail.sender:
        yield Line(say(_SENDERS[trail.sender]), "quiet")


def declared_lines(trail: Trail, told: Teller | None = None) -> Iterator[Line]:
    for version in trail.declarations:
        yield from told(version) if told else tell(version, trail.name)
    for version in trail.sources:
        quotes = {
            quote: entry.secret
            for entry in version.entries
            if isinstance(entry.event, Spoken) and (quote := quotation(entry.event))
        }
        for quote, secret in quotes.items():
            yield Line(quote, "quiet", version.number, secret=secret)


def _rules(trail: Trail) -> Iterator[Line]:
    purposes = (each.throw.roll.rule for each in trail.rolls if each.throw.roll)
    for rule in dict.fromkeys(filter(None, purposes)):
        if statement := wording_for(rule).rules.get(rule):
            yield Line(say(statement), indent=1)
    for ruling, value, move in trail.rulings:
        values = {"ruling": ruling.name, "value": value, "about": say(ruling.about)}
        if move:
            yield Line(_("The GM's ruling: {ruling} is {value}. {about}", **values), entry=move)
        else:
            yield Line(_("By default, {ruling} is {value}. {about}", **values), indent=1)


def _disputes(trail: Trail) -> Iterator[Line]:
    for each in trail.disputes:
        text = _("{name} disputes #{entry}: {claim}", name=each.by, **each._asdict())
        yield Line(text, entry=each.move)
        if each.settled_at is None:
            yield Line(_("The dispute is open."), "bad", indent=1)
        else:
            text = _("The GM settles #{entry}: {ruling}", **each._asdict())
            yield Line(text, entry=each.settled_at)


def correction_lines(trail: Trail) -> Iterator[Line]:
    """Every version but the audited one, which has been told already."""
    first = trail.first_written
    if trail.changes and first and not first.inserted and trail.version.revised_at:
        yield Line(_("As first recorded:"), "strong", indent=1)
        yield from tell(first, trail.name)
    for change in trail.changes:
        yield Line(_change_text(change, trail.version.number), "strong", change.move)
        if change.version.revised_at == trail.version.revised_at:
            yield Line(_("That gives the version told above."), "quiet", indent=1)
        elif change.version.entries:
            yield from tell(change.version, trail.name)


def _change_text(change: Change, move: int) -> str:
    correction = change.correction
    if correction is None:
        return _("Move #{move} is decided again.", move=move)
    values = {"move": correction.target, "reason": correction.reason}
    if isinstance(correction, LateReroll):
        return _("A roll of move #{move} is made again.", **values)
    if isinstance(correction, Insert):
        return _("The GM puts in a move before #{move}: {reason}", **values)
    if move in (correction.replace or ()):
        return _("The GM corrects #{move}, and replaces this move with it: {reason}", **values)
    if correction.target == move and isinstance(correction, Undo):
        return _("The GM undoes #{move}: {reason}", **values)
    if correction.target == move:
        return _("The GM amends #{move}: {reason}", **values)
    if change.version.entries:
        return _("The GM corrects #{move}, so this move is decided again: {reason}", **values)
    return _("The GM corrects #{move}, and voids this move with it: {reason}", **values)
