"""Trying a move for one of each kind of character finds what trying it for each of them does."""

from campaign_ledger.application import Seat, forms
from campaign_ledger.domain.engine.trials import Position
from tests.kit import play

SALON = """
duel join Idle1
duel join Idle2
duel join Doctor --perk medicine
duel join Hurt
duel join Valet --commoner
duel join Gone
duel join Caller
duel join Called
duel join Left
duel join Right
3x3 join Bo
3x3 join Cy
house join Wren
"""
STEPS = (
    "duel retire Gone",
    "duel adjust Hurt --wounds 2 --reason Fell",
    "duel challenge Caller Called\nduel challenge Left Right\nduel accept Right",
    "duel lend Doctor Hurt\n3x3 fight Bo Cy",
)


def offered(ledger):
    seats = (Seat(ledger, who) for who in ("gm", "Doctor"))
    return [(form.example, form.data()) for seat in seats for form in seat.moves()]


def test_the_same_moves_and_choices_are_offered(ledger, monkeypatch):
    play(SALON)
    for step in STEPS:
        play(step)
        with monkeypatch.context() as each_in_turn:
            each_in_turn.setattr(forms, "_likeness", lambda campaign, game: None)
            expected = offered(ledger)
        assert offered(ledger) == expected


def test_more_idle_duellists_make_no_more_trials(ledger, monkeypatch):
    tried, attempt = [], Position.attempt
    monkeypatch.setattr(Position, "attempt", lambda *a, **k: tried.append(a) or attempt(*a, **k))
    counts = []
    for batch in "AB":
        play("\n".join(f"duel join {batch}{n}" for n in range(5)))
        tried.clear()
        (challenge,) = (f for f in Seat(ledger, "gm").moves() if f.type == "duel.challenge")
        counts.append((len(challenge.fields[0].choices), len(tried)))
    assert counts == [(5, len(tried)), (10, len(tried))]
