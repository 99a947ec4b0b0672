"""Campaigns that differ only in secrets that a viewer lacks are alike to that viewer."""

from contextlib import suppress
from random import Random

import pytest
from pydantic import ValidationError

from campaign_ledger.application import Seat
from campaign_ledger.application.player_moves import position_of
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.storage import Ledger
from campaign_ledger.wording.errors import error_text
from tests.application.random_moves import any_move, story, tried


class Unchanging:
    """A ledger that forgets what is submitted, so that the two stay alike."""

    def __init__(self, ledger):
        self._ledger = ledger

    def __getattr__(self, name):
        return getattr(self._ledger, name)

    def batch(self, dry_run=True):
        return self._ledger.batch(dry_run=True)


def other_numbers(rng, value):
    if isinstance(value, Frozen):
        fields = {key: other_numbers(rng, each) for key, each in value if key != "rules"}
        return type(value)(**fields)
    if isinstance(value, tuple):
        return tuple(other_numbers(rng, each) for each in value)
    return value + rng.choice([0, 1]) if type(value) is int and value else value


def with_other_secrets(rng, move, position):
    """Other perks, aims, actions or numbers, for the same character."""
    fields = dict(other_numbers(rng, move))
    for slot in slots_of(type(move)):
        choices = None if slot.input.actor else position.choices(slot, fields)
        if choices and rng.random() < 0.4:
            fields[slot.field] = (rng.choice(choices),) if slot.many else rng.choice(choices)
    return type(move)(**fields)


def record_in_both(rng, ledgers, viewer, move, dice):
    """Unless the viewer could tell the two apart afterwards."""
    one, other = ledgers
    if (first := tried(one, move, dice)) is None:
        return
    if dice is None:
        rolls = [each.event for each in first.entries if isinstance(each.event, Rolled)]
        dice = [rng.randint(1, sides) for roll in rolls for sides in roll.sides] or None
    twins, opening = [move], first.entries[0].opening
    for _ in range(6 if opening and viewer not in opening.seen_by else 0):
        with suppress(ValidationError):
            twins.insert(0, with_other_secrets(rng, move, position_of(other.view())))
    for twin in twins:
        if (sight := afterwards(one, move, dice, viewer)) and sight == afterwards(
            other, twin, dice, viewer
        ):
            one.record(move, dice=dice)
            other.record(twin, dice=dice)
            return


def afterwards(ledger, move, dice, viewer):
    with suppress(CampaignError), ledger.batch(dry_run=True) as batch:
        batch.record(move, dice=dice)
        return [entry.event for entry in batch.view(viewer).entries(2)]
    return None


def answers(ledger, viewer, moves):
    seat = Seat(Unchanging(ledger), viewer)
    forms = seat.moves()
    found = [[form.data() for form in forms], seat.show(), seat.score()]
    for move in (*moves, *(form.example for form in forms if not form.request)):
        preview = seat.preview(move)
        try:
            submitted = seat.submit(move).status
        except CampaignError as refusal:
            submitted = error_text(refusal)
        found.append((move, preview.status, preview.data(), preview.text(), submitted))
    return found


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_the_same_moves_previews_and_refusals(game, seed):
    rng, differed, statuses = Random(seed), 0, set()
    with (
        Ledger.create("one.db", "Test", table_size=8) as one,
        Ledger.create("other.db", "Test", table_size=8) as other,
    ):
        players = [move for move, _ in story(game) if move.kind.endswith(".join")]
        sheet = getattr(players[seed], "sheet", players[seed])
        viewer = sheet.name
        for move, dice in story(game)[:36]:
            record_in_both(rng, (one, other), viewer, move, dice)
            view = one.view()
            if viewer not in view.campaign.roster or view.campaign == other.view().campaign:
                continue
            if differed < 2 or rng.random() < 0.07:
                differed += 1
                moves = [any_move(rng, game, view, viewer, own_only=n < 7) for n in range(8)]
                found = answers(one, viewer, moves)
                assert found == answers(other, viewer, moves)
                assert answers(one, "public", moves[:1]) == answers(other, "public", moves[:1])
                statuses |= {each[1] for each in found[3:]}
    assert differed >= 2
    assert statuses >= {"allowed", "refused"}
