"""Records that a GM could sign with a program whose guards are taken out."""

from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from campaign_ledger.domain.beacon.moves import Declined
from campaign_ledger.domain.errors import Refused
from campaign_ledger.storage import calls, draws
from campaign_ledger.storage.batch import Batch
from tests.beacon import kit
from tests.beacon.kit import MUST_FAIL, ROUNDS
from tests.trust.forging import Draft, playing

FORGERIES = {}


def forgery(why):
    def register(forge):
        FORGERIES[forge.__name__] = forge, why
        return forge

    return register


def forged(name):
    """Its export, and what a check must say of it."""
    forge, why = FORGERIES[name]
    with kit.stopped_clock(), kit.started(f"{name}.db", "note opening", table_size=2) as ledger:
        draft = forge(ledger) or Draft(ledger)
    Path(f"{name}.db").unlink()
    return draft.as_signed(), why


def play(ledger, script):
    with playing(ledger) as table:
        table.given(script)


def draw(ledger, signature=ROUNDS[1000]):
    with ledger.batch() as batch:
        batch.draw(signature)


def drawn(ledger, script="roll d100"):
    play(ledger, script)
    draw(ledger)
    return Draft(ledger)


@contextmanager
def ignoring_the_beacon():
    with patch.object(Batch, "_beacons_caller", lambda self: None):
        yield


@forgery("belongs to no draw")
def a_roll_with_no_call(ledger):
    with ignoring_the_beacon():
        play(ledger, "roll d100")


def _between(ledger, line):
    play(ledger, "roll d100")
    with ignoring_the_beacon():
        play(ledger, line)
    draw(ledger)


@forgery("stands between the call")
def a_salt_between(ledger):
    _between(ledger, "dice salt 42 --from Friend")


@forgery("stands between the call")
def an_undo_between(ledger):
    _between(ledger, "undo --reason x")


@forgery("stands between the call")
def a_slot_spent_between(ledger):
    _between(ledger, "roll d6 --hidden")


def _with_signature(ledger, signature):
    play(ledger, "roll d100")
    with patch.object(draws, "signs", lambda *_: True):
        draw(ledger, signature)


@forgery("is not the beacon's for round 1000")
def a_second_encoding(ledger):
    _with_signature(ledger, MUST_FAIL["signature-plus-torsion"]["signature"])


@forgery("is not the beacon's for round 1000")
def another_rounds_signature(ledger):
    _with_signature(ledger, ROUNDS[1001])


@forgery("no such call is waiting")
def another_round(ledger):
    _with_signature(ledger, ROUNDS[1001])
    draft = Draft(ledger)
    draft.event(draft.all("dice.drawn")[0])["round"] = 1001
    return draft


@forgery("a round that was already known")
def a_round_that_was_drawn(ledger):
    drawn(ledger)
    with patch.object(calls, "_round_to_call", lambda beacon: (1000, [])):
        drawn(ledger)


@forgery("not well formed")
def a_false_time_for_the_round(ledger):
    draft = drawn(ledger)
    draft.event(draft.all("dice.called")[0])["due"] = "2030-01-01T00:00:00Z"
    return draft


@forgery("is not the move that was called")
def another_move(ledger):
    draft = drawn(ledger)
    draft.event(draft.all("dice.planned")[0])["what"]["expression"] = "d20"
    return draft


@forgery("is not the move that was called")
def words_added_to_the_move(ledger):
    draft = drawn(ledger, "roll d100 --for victory")
    del draft.event(draft.all("dice.planned")[0])["what"]["what_for"]
    return draft


@forgery("is not the move that was called")
def real_dice_in_place_of_the_draw(ledger):
    draft = drawn(ledger, "roll d6\nroll d100 --dice 100")
    del draft.event(draft.all("dice.planned")[1])["faces"]
    return draft


@forgery("is not the move that was called")
def another_correction(ledger):
    draft = drawn(ledger, "amend 3 --with 'roll d100' --reason x")
    draft.event(draft.all("dice.planned")[1])["what"]["expression"] = "d20"
    return draft


@forgery("leaves out the move called")
def a_called_move_left_out(ledger):
    play(ledger, "roll d6\nroll d8")
    with patch.object(draws, "turns", lambda *given, turns=draws.turns: [next(turns(*given))]):
        draw(ledger)
    play(ledger, "note 'on we go'")


@forgery("is not the next committed slot")
def another_slot(ledger):
    play(ledger, "roll d100")
    with ledger.batch() as batch:
        batch._writer.ledger_state = batch.ledger_state._replace(next_slot=1)
        batch.draw(ROUNDS[1000])


@forgery("No move accounts for")
def a_salt_within_the_draw(ledger):
    draft = drawn(ledger)
    draft.insert(
        draft.all("dice.rolled")[0], {"type": "dice.salted", "table": 1, "words": "1", "from": "A"}
    )
    return draft


@forgery("are not its seed's")
def dice_without_the_round(ledger):
    plain = Batch._new_dice
    with patch.object(Batch, "_new_dice", lambda self, signature=None: plain(self)):
        drawn(ledger, "roll 4d100")


@forgery("hides that its table was made after")
def a_late_table_unmarked(ledger):
    draft = drawn(ledger, "roll d6\n" * 5)
    del draft.event(draft.all("dice.drawn-too")[-1])["late_table"]
    return draft


@forgery("no such call is waiting")
def a_bypass_with_the_beacon_on(ledger):
    play(ledger, "roll d100")
    with ledger.batch() as batch:
        batch._turns(None)


def with_a_refusal_made_up(ledger, *, after_dice):
    """The GM dislikes the first roll's faces, and lets the second roll have them."""
    play(ledger, "roll d100 --for friend\nroll d100 --for foe")
    answers = [Refused("made-up", "No.")]

    def decided(*given, honest=draws._decided):
        if answers:
            raise answers.pop()
        return honest(*given)

    refusal = Declined(after_dice=after_dice or None)
    with (
        patch.object(draws, "_decided", decided),
        patch.object(draws, "Declined", lambda **_: refusal),
    ):
        draw(ledger)
