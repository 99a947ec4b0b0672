"""A character's move. It is judged on their own state, so that no answer betrays a secret."""

from dataclasses import replace

from campaign_ledger.application.permissions import own_move, require_own_sheet
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.beacon.moves import LONGEST_SEATS_WAIT
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Thrower
from campaign_ledger.domain.engine.entries import write_entry
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.moves import Move, prepared
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.rerolls import allowed_reroll, is_late
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.trials import Position, Trial
from campaign_ledger.domain.errors import BadInput, Refused, SecretNeeded
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.projections.senders import sender_key
from campaign_ledger.projections.view import View
from campaign_ledger.storage.batch import Batch


def position_of(view: View) -> Position:
    return Position(view.campaign, view.ledger_state, view.size + 1)


def _tried(view: View, move: Move) -> Trial:
    """A late reroll must be in time, and is then tried where it will stand."""
    position = position_of(view)
    if is_late(late := prepared(move, view.campaign)):
        try:
            then = view.campaign_before(allowed_reroll(view, late).move.number)
        except SecretNeeded:
            return Trial(Decision(*position, Dice(Thrower())), complete=False)
        position = position._replace(campaign=then.named_as_in(view.campaign))
    return position.attempt(move)


def needs_approval(move: Move, trial: Trial) -> bool:
    """A move's checks come before its first event. A secret after that bears only on the result."""
    checked = trial.complete or len(trial.decision.records) > 1
    return move.about.by == "request" or not checked or _holds_up(move, trial)


def _holds_up(move: Move, trial: Trial) -> bool:
    """A roll is called while the beacon is on, and everything else then waits for its draw."""
    rolls = not trial.complete or any(isinstance(e.event, Roll) for e in trial.decision.records)
    wait = trial.decision.ledger_state.beacon.wait or 0
    return wait > LONGEST_SEATS_WAIT and move.about.rolls and rolls


def preview(view: View, submission: Submission) -> Reply:
    move = own_move(submission, view.viewer, view.campaign)
    trial = _tried(view, move)
    require_own_sheet(move, trial, view.viewer)
    decision, request = trial.decision, move if needs_approval(move, trial) else None
    if not trial.complete or is_late(move):
        return Reply("gm-decides", request=request)
    entries = [
        write_entry(each, seq, decision.number, "", bytes(32))
        for seq, each in enumerate(decision.records, decision.number)
        if each.event and (each.seen_by is None or view.viewer in each.seen_by)
    ]
    after = MoveEntries(decision.number, entries).applied_to(view.campaign)
    would = Recorded(decision.number, entries, view.campaign, after, view.ledger_state)
    would = would._replace(throwaway=[each.seq for each in entries])
    return Reply("allowed", [would], decision.warnings, request)


def hand_in(batch: Batch, viewer: str, submission: Submission, seen: int | None) -> Reply:
    """Any seat's submission, the GM's too."""
    if submission.key and viewer != GM:
        # Each seat has keys of its own, or one could try another's.
        submission = replace(submission, key=f"{viewer}\0{submission.key}")
    if seen is not None and not batch.has_key(submission.key):
        _require_seen(batch.view(viewer), submission, seen)
    if viewer == GM:
        return Reply.of("recorded", submission, batch)
    return _submit(batch, viewer, submission)


def _require_seen(view: View, submission: Submission, seen: int) -> None:
    moves = [] if isinstance(submission.action, Fix) else submission.action
    named = {who for move in moves for who in characters_in(prepared(move, view.campaign))}
    for entry in view.entries(min(max(seen, 0), view.size)):
        if entry.event and not named.isdisjoint(characters_in(entry.event)):
            raise Refused(
                "seen", "Move #{move} has come since you looked. Look again first.", move=entry.move
            )


def _submit(batch: Batch, viewer: str, submission: Submission) -> Reply:
    before = batch.view(viewer)
    campaign, move = before.campaign, own_move(submission, viewer, before.campaign)
    warnings = []
    if not batch.has_key(submission.key):
        trial = _tried(before, move)
        require_own_sheet(move, trial, viewer)
        warnings = trial.decision.warnings
        if needs_approval(move, trial):
            return Reply("requested", warnings=warnings, request=move)
    try:
        (whole,) = replace(submission, action=[move]).carry_out(batch)
    except (Refused, BadInput):
        if batch.has_key(submission.key):
            raise
        # The seat's own state allowed it, so the reason is a secret.
        return Reply("requested", warnings=warnings, request=move)
    if not whole.repeated:
        batch.save_key(sender_key("seat", whole.move), whole.move)
    after = batch.view(viewer)
    now, entries = after.campaign, next(after.written(whole.move - 1)).entries
    seen = Recorded(
        whole.move, entries, campaign, now, after.ledger_state, warnings, repeated=whole.repeated
    )
    return Reply("recorded", [seen], warnings)
