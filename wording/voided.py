"""A voided roll, as a post or an audit names it beside another."""

from typing import TYPE_CHECKING

from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.sums import marked, roll_label, roll_text

if TYPE_CHECKING:
    from campaign_ledger.projections.auditing.voided import VoidedRoll


def voided_line(voided: "VoidedRoll", name: Names) -> Line:
    entry, roll, reckoned = voided.throw.entry, voided.throw.roll, voided.throw.reckoned
    if roll is None:
        if voided.certain:
            text = _("Voided hidden roll of move #{move}.", move=voided.move)
        else:
            text = _("In an earlier version of move #{move}: a hidden roll.", move=voided.move)
        return Line(text, entry=entry.seq, indent=2)
    dice = roll_text(roll, reckoned.signs if reckoned else None)
    values = {"move": voided.move, "roll": f"{roll_label(roll, name)}: {dice}"}
    if voided.used_again:
        text = _(
            "Voided roll of move #{move}, used again at #{entry}: {roll}",
            entry=voided.used_again,
            **values,
        )
    elif voided.certain:
        text = _("Voided roll of move #{move}: {roll}", **values)
    else:
        text = _("In an earlier version of move #{move}: {roll}", **values)
    return Line(marked(text, roll.entered), entry=entry.seq, indent=2, secret=entry.secret)
