"""How a campaign stands at its end: who has won, and what is still sealed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.projections.scores import score
from campaign_ledger.projections.view import View


class Lead(NamedTuple):
    names: Sequence[str]
    """Empty if nobody has scored."""
    points: int
    final: bool


class Ending(NamedTuple):
    lead: Lead | None
    sealed: int
    """How many entries."""
    sheets: Mapping[str, Sequence[str]]
    """For each game, the names of those who joined it with a secret that still is one."""
    noted: Sequence[str] = ()
    """Those on whom the GM keeps notes, which revealing everything would open too."""

    def data(self) -> dict[str, object]:
        return {"winners": list(self.lead.names) if self.lead else [], "sealed": self.sealed}


def lead(view: View) -> Lead | None:
    """None where nobody is in the standings."""
    found = score(view)
    rows = found["standings"]
    if not rows:
        return None
    scored = any(row["points"] for row in rows)
    names = [row["name"] for row in rows if scored and row["rank"] == 1]
    return Lead(names, rows[0]["points"], found["final"])


def ending(view: View) -> Ending:
    """It takes the GM's view."""
    sheets: dict[str, list[str]] = {}
    for character in view.campaign.roster.values():
        joined = view.version(character.joined)
        if isinstance(joined.move, Joining) and any(each.secret for each in joined.entries):
            sheets.setdefault(game_of(joined.move.kind) or "", []).append(character.name)
    sealed = len(view.source.unrevealed(view.size, view.size))
    noted = [each.name for each in view.campaign.roster.values() if each.gm_notes and sealed]
    return Ending(lead(view), sealed, sheets, noted)
