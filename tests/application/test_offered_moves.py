"""What `moves()` offers can be recorded with some values, and what can be recorded is offered."""

from contextlib import suppress
from random import Random

import pytest

from campaign_ledger.application import Seat
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.moves import prepared
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.rerolls import allowed_reroll, is_late
from campaign_ledger.domain.errors import BadInput, CampaignError, Refused
from tests.application.random_moves import any_move, models_of, story, tried


def positions(ledger, game, rng):
    """The example, played with some random moves among its own. It stops now and then."""
    first = rng.randrange(7)
    for index, (move, dice) in enumerate(story(game)):
        with ledger.batch() as batch, suppress(CampaignError):
            batch.record(move, dice=dice)
            if rng.random() < 0.3 and (extra := any_move(rng, game, batch.view())).about.by != "gm":
                batch.record(extra)
        if index % 7 == first and (roster := ledger.view().campaign.roster):
            yield rng.choice(list(roster))


def recordable(batch, move):
    with suppress(Refused, BadInput):
        if is_late(move):
            allowed_reroll(batch.view(), prepared(move, batch.campaign))
        batch.rehearse([move])
        return True
    return False


def actor_of(move):
    return next((getattr(move, s.field) for s in slots_of(type(move)) if s.input.actor), None)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_the_gm_is_offered_just_what_can_be_recorded(ledger, game, seed):
    rng, gm, legal = Random(seed), Seat(ledger, "gm"), set()
    for who in positions(ledger, game, rng):
        forms, theirs = gm.moves(), gm.moves(who)
        with ledger.batch(dry_run=True) as batch:
            assert [f.example for f in (*forms, *theirs) if not recordable(batch, f.example)] == []
            view = batch.view()
            for move in (any_move(rng, game, view, rng.choice([None, who])) for _ in range(150)):
                if recordable(batch, move):
                    legal.add(move.kind)
                    assert move.kind in {form.type for form in forms}, move
                    if actor_of(move) in (who, (who,)):
                        assert move.kind in {form.type for form in theirs}, move
        assert tried(ledger, rng.choice(forms).example)
    assert len(legal) > len(models_of(game)) / 2


@pytest.mark.parametrize("seed", range(2, 4))
@pytest.mark.parametrize("game", GAMES)
def test_a_player_is_offered_just_what_they_can_hand_in(ledger, game, seed):
    rng, legal = Random(seed), set()
    for who in positions(ledger, game, rng):
        seat = Seat(ledger, who)
        forms = {form.type: form for form in seat.moves()}
        for form in forms.values():
            preview = seat.preview(form.example)
            assert preview.status != "refused", preview.refusal
            assert form.request == bool(preview.request)
            if preview.status == "allowed" or not form.request:
                assert tried(ledger, form.example), form.example
        with ledger.batch(dry_run=True) as batch:
            view = batch.view()
            for move in (any_move(rng, game, view, who, own_only=True) for _ in range(150)):
                if move.about.by != "gm" and recordable(batch, move):
                    legal.add(move.kind)
                    assert move.kind in forms, move
    assert any(kind.startswith(game) for kind in legal)
