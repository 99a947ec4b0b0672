"""A move that was read from a post, in a few words, before it is recorded."""

from collections.abc import Iterator

from campaign_ledger.domain.duel.fortune_calls import Fortune
from campaign_ledger.domain.duel.moves import Accept, Aim, Challenge, Join, Plan, Refuse
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _, translated


def move_text(move: Move) -> str:
    label, details = translated(move.about.label, "move"), ", ".join(_details(move))
    return f"{label}: {details}" if details else label


def _details(move: Move) -> Iterator[str]:
    if isinstance(move, Join):
        yield move.name
        yield from (word(f"duel.{each}") for each in move.perks)
    elif isinstance(move, Challenge):
        yield move.opponent
    elif isinstance(move, Accept | Refuse) and move.challenger:
        yield move.challenger
    elif isinstance(move, Fortune):
        yield f"#{move.roll}"
    elif isinstance(move, Aim | Plan):
        yield word(f"duel.at-{move.aim}")
        if move.delay:
            yield _("delay {n}", n=move.delay)
        if move.spare:
            yield _("in the air if the opponent fires first")
        if move.fortune:
            yield _("Fortune: {orders}", orders=[word(f"duel.fortune-{e}") for e in move.fortune])
        if isinstance(move, Plan) and move.then:
            yield word(f"duel.then-{move.then}")
