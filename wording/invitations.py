"""An invitation's link, and what to do with it."""

from collections.abc import Iterator

from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line


def invitation_page(role: str, name: str, link: str) -> Iterator[Line]:
    advice = {
        "gm": _("Open this link in your browser, and keep it to yourself: it shows every secret."),
        "public": _("Post this link for spectators. It shows no secret."),
        "newcomers": _("Post this link for newcomers. They can watch, and send in a sheet."),
        "player": _(
            "Send this link to the player of {name}, in private. Whoever has it can make their "
            "moves and see their secrets.",
            name=name,
        ),
    }
    yield Line(advice[role])
    yield Line()
    yield Line(link, "strong")
    yield Line()
    yield Line(_("It works whenever `campaign serve` runs, until you revoke it."), "quiet")


def revoked_page(count: int) -> Iterator[Line]:
    if count:
        yield Line(_("Invitations revoked: {count}. Their links no longer work.", count=count))
    else:
        yield Line(_("This seat has no invitation."))
