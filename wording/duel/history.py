"""The page of `duels`."""

from collections.abc import Iterator, Sequence

from campaign_ledger.projections.duel.history import DuelRow, Shot
from campaign_ledger.wording.capitals import opening
from campaign_ledger.wording.duel.narration import stance_text
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Block, Line
from campaign_ledger.wording.sums import marked


def duels_page(duels: Sequence[DuelRow]) -> Iterator[Block]:
    if not duels:
        yield Line(_("There has been no challenge."))
    for duel in duels:
        outcome = word(f"duel.outcome-{duel['outcome']}")
        text = f"{opening(duel['challenger'])} – {duel['challenged']}: {outcome}."
        if duel["winner"]:
            text += " " + _("{name} wins.", name=duel["winner"])
        yield Line(text, "strong" if duel["exchanges"] else "plain", duel["move"])
        for exchange in duel["exchanges"]:
            shots = "; ".join(map(_shot_text, exchange["shots"])) or _("no shot is fired")
            text = marked(f"{exchange['number']}. {shots}", exchange["entered"])
            yield Line(text, entry=exchange["move"], indent=2)


def _shot_text(shot: Shot) -> str:
    text = f"{shot['shooter']} {stance_text(shot['aim'], shot['delay'])}"
    if shot["wound"] is not None:
        return f"{text}: {_('a wound of {amount}', amount=shot['wound'])}"
    if shot["hit"] is None:
        return text
    return f"{text}: {_('hit') if shot['hit'] else _('miss')}"
