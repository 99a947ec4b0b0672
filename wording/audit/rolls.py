"""One roll of an audit: its sum part by part, its odds, its proof and its fate."""

from collections.abc import Iterable, Iterator

from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.projections.auditing.chances import Chances
from campaign_ledger.projections.auditing.rolls import AuditedRoll, Throw
from campaign_ledger.wording.audit.beacon import beacon_lines
from campaign_ledger.wording.audit.proofs import proof_lines, verdict_line
from campaign_ledger.wording.chances import chance_text
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import N_, _, _p
from campaign_ledger.wording.narration import tell_entry
from campaign_ledger.wording.page import Line, heading, number, signed
from campaign_ledger.wording.sums import marked, reason, roll_label, roll_text, sum_text


def roll_lines(audited: AuditedRoll, name: Names) -> Iterator[Line]:
    throw, roll, other = audited.throw, audited.throw.roll, audited.other
    label = roll_label(roll, name) if roll else _p("roll", "hidden")
    yield heading(_("Roll #{entry}: {roll}", entry=throw.entry.seq, roll=label))
    if roll:
        shown = audited.worked_out or throw
        secret = throw.entry.secret or shown.sum_is_secret
        yield from (line._replace(secret=secret) for line in _sum_lines(audited))
        if other and other.roll and other.reckoned:
            secret = secret or other.sum_is_secret
            label, total = roll_label(other.roll, name), sum_text(other.reckoned)
            text = _("Against it: {roll}: {sum}", roll=label, sum=total)
            yield Line(marked(text, other.roll.entered), entry=other.entry.seq, secret=secret)
        for text in odds_texts(throw, audited.chances):
            yield Line(text, indent=1, secret=secret)
    yield verdict_line(audited.proof.verdict, audited.beacon)._replace(indent=1)
    yield from (line._replace(indent=1) for line in beacon_lines(audited.beacon))
    yield from proof_lines(audited.proof)
    yield from fate_lines(audited, name)


def sealed_sum_text(audited: AuditedRoll) -> str | None:
    if audited.worked_out is None:
        return _("Its modifiers and its sum are sealed.") if audited.throw.sum_is_sealed else None
    if audited.worked_out.sum_is_partial:
        return _("The sum has only the modifiers that you can know. Any others are sealed.")
    return _("You know all that goes into this sum, so it is worked out here from the rules.")


def _sum_lines(audited: AuditedRoll) -> Iterator[Line]:
    shown = audited.worked_out or audited.throw
    roll, reckoned = shown.roll, shown.reckoned
    assert roll
    text = sum_text(reckoned) if reckoned else roll_text(roll)
    yield Line(marked(text, roll.entered), "strong", shown.entry.seq)
    if reckoned:
        modifiers = (each for each in reckoned.modifiers if each.amount or not audited.worked_out)
        yield from _modifier_lines(modifiers)
        if reckoned.basis:
            yield Line(_("The target is made up of:"), indent=1)
            yield from _modifier_lines(reckoned.basis)
    if remark := sealed_sum_text(audited):
        yield Line(remark, "quiet", indent=1)
    if remark and (not audited.worked_out or shown.sum_is_partial):
        text = _(
            "The GM can no longer change them, and shows them with "
            "{action[campaign.reveal]}, usually when the "
            "campaign ends. They are in any audit or page that is made after that."
        )
        yield Line(text, "quiet", indent=1)


def _modifier_lines(modifiers: Iterable[Modifier]) -> Iterator[Line]:
    for each in modifiers:
        part = f"{signed(each.amount)} {reason(each)}"
        if each.entry:
            yield Line(_("{modifier}, from #{entry}", modifier=part, entry=each.entry), indent=2)
        else:
            yield Line(_("{modifier}, from this move or the rules", modifier=part), indent=2)


def odds_texts(throw: Throw, chances: Chances | None) -> Iterator[str]:
    if chances is None:
        yield _("Exact odds are not worked out for so many dice.")
        return
    if chances.success is not None:
        yield _("Odds of meeting the target: {chance}.", chance=chance_text(chances.success))
    if chances.win is not None and chances.tie is not None and chances.lose is not None:
        yield _(
            "Odds against the other side: higher {win}, equal {tie}, lower {lose}.",
            win=chance_text(chances.win),
            tie=chance_text(chances.tie),
            lose=chance_text(chances.lose),
        )
    of_sum = N_("Odds of a total of {total}: {exactly}; that or more {more}; that or less {less}.")
    of_dice = N_(
        "Odds of {total} on the bare dice: {exactly}; that or more {more}; that or less {less}."
    )
    yield _(
        of_sum if throw.reckoned else of_dice,
        total=number(chances.total),
        exactly=chance_text(chances.exactly),
        more=chance_text(chances.or_more),
        less=chance_text(chances.or_less),
    )


def fate_lines(audited: AuditedRoll, name: Names) -> Iterator[Line]:
    if audited.proof.entry != audited.throw.entry.seq:
        text = _("The faces were rolled here, and kept through a correction.")
        yield Line(text, entry=audited.proof.entry)
    if old := audited.replaces:
        text = _("It replaces these entered faces: {roll}", roll=tell_entry(old, name) or "?")
        yield Line(text, entry=old.seq, secret=old.secret)
    for what, entry in audited.fates:
        if what == "freed":
            text = _("A correction frees the roll, for the next move that needs such a roll.")
        elif what == "reused":
            text = _("The same faces are used again here. There is no second throw.")
        else:
            text = _("The GM enters other faces in its place: {roll}", roll=tell_entry(entry, name))
        yield Line(text, entry=entry.seq, secret=entry.secret)
