"""A character's state, and the history of each of their tracked values."""

from collections.abc import Collection, Mapping
from typing import NotRequired, TypedDict

from campaign_ledger.domain.engine.events import KINDS, Changed, load_kinds
from campaign_ledger.domain.engine.game import may_know
from campaign_ledger.domain.engine.message_values import TermFor
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import GAMES, game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.harm_dealers import with_dealers
from campaign_ledger.projections.own_values import OwnValue, own_value, own_values
from campaign_ledger.projections.view import View


class Change(TypedDict):
    seq: int
    move: int
    type: str
    change: int
    total: int
    reason: str
    note: NotRequired[str]
    by: NotRequired[str]
    """Who dealt the harm."""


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
        "listed": character.listed,
    }
    for key in ("sex", "forms", "aliases", "gm_notes"):
        if value := getattr(character, key):
            sheet[key] = value
    for game, projection in projections_for(campaign, who).items():
        if (part := projection.sheet(campaign, who)) is not None:
            sheet[game] = part
    return sheet


def why(view: View, name: str, value: str) -> list[Change]:
    """Every change to a value, oldest first."""
    who = view.campaign.find(name)
    called = _called(view.campaign, who, value)
    kinds = [cls.kind for cls in called]
    if own := _own(view.campaign, who, value, called):
        kinds = [cls.kind for cls in _tracked([own.game])]
    if not kinds:
        tracked = _tracked(GAMES)
        played = [cls for cls in tracked if game_of(cls.kind) in view.campaign.games] or tracked
        # Where users name the values, those names are the choices.
        built_in = (cls for cls in played if cls.own_name is Changed.own_name)
        choices = {cls.value: TermFor(f"{game_of(cls.kind)}.{cls.value}") for cls in built_in}
        raise BadInput(
            "“{value}” is not a tracked value. Choose from: {choices}.",
            value=value,
            choices=[*choices.values(), *(each.name for each in own_values(view.campaign))],
        )
    changes = []
    for move, entry, dealer in with_dealers(view, kinds):
        event = entry.event
        if isinstance(event, Changed) and event.who == who:
            if own and event.own_name != own.name:
                continue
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
            if dealer:
                change["by"] = view.campaign.name(dealer)
            changes.append(change)
    return changes


def is_sealed(view: View, name: str, value: str) -> bool:
    """Whether the viewer's sheet lacks the value, so that `why` may not have all its changes."""
    who = view.campaign.find(name)
    called = _called(view.campaign, who, value)
    if own := _own(view.campaign, who, value, called):
        return own.is_sealed(view.campaign, who)
    sheet = sheet_of(view.campaign, who)
    return any(
        isinstance(part := sheet.get(game_of(cls.kind) or ""), Mapping) and cls.value not in part
        for cls in called
    )


def _own(campaign: Campaign, who: str, value: str, called: list[type[Changed]]) -> OwnValue | None:
    return own_value(campaign, who, value, [game_of(cls.kind) for cls in called])


def _tracked(games: Collection[str]) -> list[type[Changed]]:
    for game in games:
        load_kinds(game)
    return [
        cls for cls in KINDS.values() if issubclass(cls, Changed) and game_of(cls.kind) in games
    ]


def _called(campaign: Campaign, who: str, value: str) -> list[type[Changed]]:
    """A value answers to its id, and to what its event lists in `also_called`."""

    def among(games: Collection[str]) -> list[type[Changed]]:
        wanted, tracked = name_key(value), _tracked(games)
        return [cls for cls in tracked if wanted in map(name_key, (cls.value, *cls.also_called))]

    return among([game for game in GAMES if may_know(campaign, game, who)]) or among(GAMES)
