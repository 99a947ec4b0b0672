"""The report's own texts, for its template and its scripts.

A script fills in the `{values}` itself, so no sentence here may depend on a number for its form.
"""

from campaign_ledger.wording.audit.proofs import verdict_line
from campaign_ledger.wording.language import N_, _, _p
from campaign_ledger.wording.report.check_texts import checking_texts, templates

_REPORT = {
    "audit_of": N_("Audit of roll #{entry}"),
    "refuted": N_("What follows is the GM's telling. This browser's check does not bear it out."),
    "go_to": N_("Show the campaign at #{entry}"),
    "hindsight": N_(
        "This moment is shown with the corrections that came later: {corrections}. For what the "
        "table saw at the time, the GM can run `campaign show --at {entry}`."
    ),
    "played_by": N_("Player: {player}"),
    "chart_of": N_("{value}, move by move"),
    "face_count": N_("Face {face}. Count: {count}."),
    "thrown_committed": N_("committed dice: {count}"),
    "thrown_entered": N_("real dice, typed in: {count}"),
    "told_wrong": N_("The page tells roll #{seq} otherwise than its entry does."),
    "untold": N_("The page leaves out roll #{seq}."),
    "told_in_part": N_("They are the entries' own, but the story stops at #{last} of #{size}."),
}


def report_texts() -> dict[str, str]:
    own = {
        "sections": _("Sections"),
        "replay": _p("section", "Replay"),
        "characters": _("Characters"),
        "fights": _("Fights"),
        "charts": _("Charts"),
        "chronicle": _("Chronicle"),
        "dice": _("Dice"),
        "disputes": _("Open disputes"),
        "slider": _("The campaign, move by move"),
        "back": _("Previous move"),
        "forward": _("Next move"),
        "replay_hint": _(
            "The slider shows each moment as it is known now, with secrets that were revealed "
            "later. A roll's # opens its audit."
        ),
        "corrected": _("corrected later"),
        "settled": _("Settled disputes"),
        "score_changes": _("Where the points come from"),
        "changes": _("Every change, with its reason"),
        "no_changes": _("There is no change to show."),
        "about": _("Whose moves"),
        "everyone": _("Everyone"),
        "order": _("Order of moves"),
        "newest": _("Newest first"),
        "oldest": _("Oldest first"),
        "earlier": _("As it was before a correction"),
        "secret": _("[secret]"),
        "portrait": _("Portrait"),
        "whole_sheet": _("The whole sheet"),
        "no_dice": _("No roll is seen yet."),
        "close": _("Close"),
        "in_browser": _("What this browser finds"),
        "roll_failed": verdict_line("failed").text,
        "roll_unfinished": _("This roll has not been checked."),
        "check_story": _("The dice shown"),
        "told_holds": _("Every roll is told, with the faces that its entry has."),
        "no_export": _("The page's entries cannot be read."),
        "honesty": _(
            "This page comes from the GM, and is only as honest as its script. To be sure, save "
            "its export and open that in a checker page from someone you trust. Anyone can make "
            "one with `campaign checker`."
        ),
        "save": _("Save the export"),
    }
    return checking_texts() | templates(_REPORT) | own
