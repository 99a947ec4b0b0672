"""A roll's proof, in plain language."""

from collections.abc import Iterator

from campaign_ledger.domain.beacon.verdicts import Judged
from campaign_ledger.domain.proofs.rolls import Proof, RollVerdict
from campaign_ledger.wording.audit.beacon import draw_lines
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.page import Line


def verdict_line(verdict: RollVerdict, beacon: Judged | None = None) -> Line:
    match verdict:
        case "proved-unsalted" if beacon and beacon.verdict != "bypassed":
            return Line(_("Proved: the dice come from the GM's table and the beacon."), "good")
        case "proved":
            return Line(_("Proved: the dice were fixed in advance, with a player's salt."), "good")
        case "proved-unsalted":
            return Line(_("Proved, but unsalted: the dice were fixed in advance by the GM alone."))
        case "entered":
            return Line(_("Entered: the GM typed in the faces. Nothing can prove them."))
        case "sealed":
            return Line(_("Sealed: it can be checked once the GM reveals it."))
        case "failed":
            return Line(_("Failed: the record does not hold."), "bad")


def proof_lines(proof: Proof) -> Iterator[Line]:
    table, salt = proof.table, proof.salt
    if proof.fault:
        yield Line(say(proof.fault), "bad", indent=1)
    if proof.fault or table is None:
        return
    text = _(
        "The GM commits to table {table}: one secret seed for each roll to come, in order.",
        table=table.number,
    )
    yield Line(text, entry=table.entry)
    if salt:
        text = _(
            "{author} then gives the salt “{words}”, which changes every later die.",
            author=salt.author,
            words=salt.words,
        )
        yield Line(text, entry=salt.entry)
    elif not (proof.draw and proof.draw.signature and table.entry < proof.draw.start):
        text = _("The table has no salt yet, so the GM could have tried tables until one suited.")
        yield Line(text, indent=1)
    if proof.draw:
        yield from draw_lines(proof.draw)
    if proof.seed is None:
        text = _("The roll takes slot {slot}. Its seed and faces are sealed.", slot=proof.slot)
        yield Line(text, entry=proof.entry)
        return
    text = _(
        "The roll takes slot {slot}. Its seed is the one committed to, and gives these very faces.",
        slot=proof.slot,
    )
    yield Line(text, entry=proof.entry)
    yield Line(_("Seed: {seed}", seed=proof.seed), "quiet", indent=1)
