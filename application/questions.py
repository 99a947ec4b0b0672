"""What a waiting request leaves to another character, such as a defence against an attack."""

from contextlib import suppress
from typing import NamedTuple

from campaign_ledger.application.player_moves import position_of
from campaign_ledger.application.requests import no_longer_waits, stored_move
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.projections.view import View
from campaign_ledger.storage.desk_rows import DeskRows


class Question(NamedTuple):
    id: int
    """The request's."""
    move: Move
    """With ids, and without what its sender wrote to the GM."""
    choices: list[str]
    who: str
    """Whose choice it is."""
    field: str


def asked_of(view: View, rows: DeskRows) -> list[Question]:
    """Only of a move that could be made now."""
    campaign, position, found = view.campaign, position_of(view), []
    for stored in rows.waiting():
        move = None if stored.claim else stored_move(stored, campaign)
        if move and (left := move.left_to(campaign)) and view.viewer in (left[0], GM):
            slot = next(each for each in slots_of(type(move)) if each.field == left[1])
            with suppress(Refused, BadInput):
                position.attempt(with_characters(move, campaign.name))
                choices = list(map(str, position.choices(slot, dict(move)) or ()))
                plain = move.model_copy(update=dict.fromkeys(("said", "source")))
                found.append(Question(stored.id, plain, choices, *left))
    return found


def choose(view: View, rows: DeskRows, id: int, choice: str) -> None:
    question = next((each for each in asked_of(view, rows) if each.id == id), None)
    if question is None:
        raise no_longer_waits()
    if choice not in question.choices:
        raise BadInput("Choose from: {choices}.", choices=question.choices)
    rows.note_choice(id, choice)
