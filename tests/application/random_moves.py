"""Seeded moves of any game, made up from the models alone."""

from contextlib import suppress
from functools import cache

from pydantic import ValidationError

from campaign_ledger.application.forms import all_moves
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.player_moves import position_of
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.registry import GAMES, game_of
from campaign_ledger.domain.errors import CampaignError
from tests.kit import ROOT

EXAMPLES = ROOT / "examples"


@cache
def story(game):
    """The moves of a game's example, each with its entered dice."""
    script = EXAMPLES / f"{GAMES[game].modules.rpartition('.')[2]}.play"
    lines = filter(None, map(split_words, script.read_text("utf-8").splitlines()))
    moves = (words for words in lines if words[0] not in ("expect", "expect-result", "refused"))
    read = (parse_request(words, EXAMPLES) for words in moves)
    return [(move, each.dice) for each in read for move in each.action]


def models_of(game):
    """With the moves of no game, but for those that would end the story or its secrets."""
    ending = ("campaign.finish", "campaign.reveal")
    return [m for m in all_moves() if game_of(m.kind) in (game, None) and m.kind not in ending]


def any_move(rng, game, view, actor=None, *, own_only=False):
    """Legal or not. It owes nothing to `tries`: its values are choices, or the example's own."""
    position = position_of(view)
    while True:
        model, values = rng.choice(models_of(game)), {}
        told = [move for move, _ in story(game) if type(move) is model]
        for slot in slots_of(model):
            wanted = slot.required or rng.random() < 0.15
            if slot.input.actor and actor:
                values[slot.key] = (actor,) if slot.many else actor
            elif (
                wanted
                and slot.field not in ("source", "when", "portrait")
                and (slot.own or not own_only)
            ):
                values[slot.key] = _any_value(rng, position, slot, values, told)
        with suppress(ValidationError):
            return position.filled(model, values)


def _any_value(rng, position, slot, values, told):
    if choices := position.choices(slot, values):
        picked = rng.sample(choices, min(len(choices), rng.choice([1, 1, 2])))
        return tuple(picked) if slot.many else picked[0]
    if slot.type in (bool, int):
        return rng.choice([True, False] if slot.type is bool else [-1, 1, 2, 3, 12])
    if told and not slot.input.part and rng.random() < 0.8:
        return getattr(rng.choice(told), slot.field)
    return rng.choice(["d6", "Rope", "1h", "8"])


def tried(ledger, move, dice=None):
    """What recording it would give; None if it cannot be recorded."""
    with suppress(CampaignError), ledger.batch(dry_run=True) as batch:
        return batch.record(move, dice=dice)
    return None
