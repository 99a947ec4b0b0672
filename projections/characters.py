"""A character's state, and the history of each of their tracked values."""

from typing import NotRequired, TypedDict

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.events import KINDS, Changed, load_kinds
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.names import fold
from campaign_ledger.domain.registry import GAMES
from campaign_ledger.domain.state import Campaign
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.view import View


class Change(TypedDict):
    seq: int
    move: int
    type: str
    change: int
    total: int
    reason: str
    note: NotRequired[str]


def show(view: View, name: str) -> dict[str, object]:
    """One character, with a key for each game that they play."""
    return sheet_of(view.campaign, view.campaign.find(name))


def roster(view: View) -> list[dict[str, object]]:
    return [sheet_of(view.campaign, who) for who in view.campaign.roster]


def sheet_of(campaign: Campaign, who: str) -> dict[str, object]:
    character = campaign.roster[who]
    sheet: dict[str, object] = {
        "name": character.name,
        "id": who,
        "status": character.status,
        "player": character.player,
        "bio": character.bio,
        "portrait": character.portrait,
    }
    for game, projection in projections_for(campaign).items():
        if (part := projection.sheet(campaign, who)) is not None:
            sheet[game] = part
    return sheet


def why(view: View, name: str, value: str) -> list[Change]:
    """Every change to a value, oldest first."""
    who, kinds = view.campaign.find(name), tracked_values()
    if fold(value) not in kinds:
        raise BadInput(
            msg(
                "“{value}” is not a tracked value. Choose from: {choices}.",
                value=value,
                choices=list(kinds),
            )
        )
    changes = []
    for move, entry in view.standing_entries(kinds[fold(value)]):
        event = entry.event
        if isinstance(event, Changed) and event.who == who:
            change = Change(
                seq=entry.seq,
                move=move,
                type=event.kind,
                change=event.change,
                total=event.total,
                reason=event.reason,
            )
            if event.note:
                change["note"] = event.note
            changes.append(change)
    return changes


def tracked_values() -> dict[str, list[str]]:
    """Each value's name, with the types of event that change it."""
    for game in GAMES:
        load_kinds(game)
    values: dict[str, list[str]] = {}
    for kind, cls in KINDS.items():
        if issubclass(cls, Changed):
            values.setdefault(cls.value, []).append(kind)
    return values
