"""Entered faces from a seeded generator, so that a seed always gives the same game."""

from campaign_ledger.domain.engine.dice_supply import BadFaces


def with_seeded_faces(record, move, chance):
    """`record(move, dice=…)`, with as many faces as the move turns out to need."""
    faces = []
    while True:
        try:
            return record(move, dice=faces)
        except BadFaces as short:
            faces += [chance.randint(1, sides) for sides in short.wanted.sides]
