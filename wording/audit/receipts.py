"""The page of `check-receipt`."""

from collections.abc import Iterator

from campaign_ledger.domain.proofs.receipt_checks import ReceiptCheck, Shown
from campaign_ledger.wording.audit.beacon import beacon_lines
from campaign_ledger.wording.audit.proofs import proof_lines, verdict_line
from campaign_ledger.wording.language import _, _n, say
from campaign_ledger.wording.page import Line, heading
from campaign_ledger.wording.sums import roll_label, roll_text


def receipt_page(check: ReceiptCheck) -> Iterator[Line]:
    beacon = check.shown.beacon if check.shown else None
    yield verdict_line(check.verdict, beacon)
    yield from beacon_lines(beacon)
    if check.fault:
        yield Line(say(check.fault), "bad")
        text = _("Copy the receipt again. If it still fails, keep it and show the GM this page.")
        yield Line(text)
    if shown := check.shown:
        yield Line()
        yield from _shown(shown)
        yield Line()
        yield heading(_("What a receipt cannot show"))
        yield from (Line(text, indent=1) for text in _limits(shown))
        yield Line(_("For those, ask for an export and run `campaign verify`."), "quiet")


def _shown(shown: Shown) -> Iterator[Line]:
    roll, seq = shown.roll, shown.proof.entry
    title = shown.start.title or shown.start.origin
    yield heading(_("Roll #{entry} of “{title}”", entry=seq, title=title))
    if roll:
        yield Line(f"{roll_label(roll, str)}: {roll_text(roll)}", "strong", seq)
    yield from proof_lines(shown.proof)
    text = _n(
        "It is part of {n} entry signed with the campaign's key.",
        "It is part of {n} entries signed with the campaign's key.",
        shown.checkpoint.size,
    )
    yield Line(text, indent=1)
    if shown.kept == "same-history":
        yield Line(_("The checkpoint that you kept pins this very history."), "good", indent=1)
    elif shown.kept == "same-key":
        yield Line(_("The checkpoint that you kept has the same key."), "good", indent=1)


def _limits(shown: Shown) -> Iterator[str]:
    if shown.kept == "none":
        yield _("That the key is your GM's. To check it, add --checkpoint with one that you kept.")
    if shown.kept != "same-history":
        yield _("That this history is the one of which you kept a checkpoint.")
    if shown.proof.table:
        yield _("That the table was posted before its salt and this roll.")
        yield _("That no other roll has this slot.")
        yield _("That the table has no other salt.")
    yield _("That the rules were applied to the roll, and that no correction has voided it.")
