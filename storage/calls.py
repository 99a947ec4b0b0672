"""Calling a move: it is checked and written down, and nothing is rolled."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from campaign_ledger.domain.beacon.draws import WHILE_CALLED
from campaign_ledger.domain.beacon.moves import (
    SPARE_SLOTS,
    Called,
    CalledToo,
    Planned,
    due_in_utc,
    due_text,
    named_chain,
)
from campaign_ledger.domain.beacon.refusals import may_need_die
from campaign_ledger.domain.dice.throwers import EnteredDice, next_table
from campaign_ledger.domain.engine.corrections import Correction, Revised
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Thrower
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.history import Outcome
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.engine.moves import Move, prepared, referee
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.engine.new_rolls import NewRollsOnly
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.storage.throwaway import THROWAWAY
from campaign_ledger.storage.writer import Writer

if TYPE_CHECKING:
    from campaign_ledger.domain.engine.fix import Fix

Decide = Callable[[Thrower], Outcome]
"""It is given the source of new committed dice."""

_TRIES = 8
_CLOCK_SLACK = 300


class Caller:
    """The moves of one batch share one call. Each method gives what is to be appended."""

    def __init__(self, writer: Writer, *, dry_run: bool) -> None:
        self._writer = writer
        self._dry_run = dry_run
        self._ahead: Campaign | None = None

    @property
    def ahead(self) -> Campaign | None:
        """While this batch's call can be joined: one way in which its moves may come out."""
        return self._ahead if self._beacon.calls else None

    def move(self, move: Move, faces: Sequence[int] | None, decide: Decide) -> Outcome:
        writer = self._writer
        if self.ahead and move.revisable:
            return self._join(move, faces, self.ahead)
        # A player could not tell a hidden note from a move that changes the draw.
        if not isinstance(move, WHILE_CALLED) or move.seen_by(writer.campaign) is not None:
            self._require_no_call()
        outcome, threw = _rehearsed(decide)
        if not threw and (faces is not None or not self._may_roll_in_secret(move)):
            self._ahead = None
            return outcome
        return self._call([self._plan(move, None, writer.campaign)], outcome.campaign)

    def correction(self, wanted: "Fix", decide: Decide) -> Outcome:
        self._require_no_call()
        outcome, threw = _rehearsed(decide)
        if not threw:
            return outcome
        if self._dry_run:
            # What it would change is what the GM wants to see.
            warning = msg("It needs a new roll, so it will be called first, and drawn later.")
            return outcome._replace(warnings=[*outcome.warnings, warning])
        return self._call(self._plans(wanted, outcome), outcome.campaign)

    @property
    def _beacon(self) -> Beacon:
        return self._writer.ledger_state.beacon

    def _require_no_call(self) -> None:
        beacon = self._beacon
        if self.ahead:
            raise Refused(
                "dice.called", "This cannot share a call with rolls. Record it after the draw."
            )
        if beacon.calls:
            raise Refused(
                "dice.called",
                "The dice called at #{call} wait for their draw at {time} ({action[draw]}). Until "
                "it is made, only notes and disputes can be recorded.",
                call=beacon.calls[0],
                time=due_in_utc(beacon.chain, beacon.round),
            )

    def _may_roll_in_secret(self, move: Move) -> bool:
        """That a move is not called must follow from what everyone knows."""
        if not move.about.rolls:
            return False
        move = prepared(move, self._writer.campaign)
        if move.seen_by(self._writer.campaign) is not None:
            return True
        public = self._writer.view(PUBLIC)
        return may_need_die(move, public.campaign, public.ledger_state, self._writer.next_seq)

    def _plan(self, move: Move, faces: Sequence[int] | None, campaign: Campaign) -> PendingEvent:
        move = prepared(move, campaign).pinned(campaign)
        plan = Planned(what=move, faces=None if faces is None else tuple(faces))
        return PendingEvent(plan, move.seen_by(campaign))

    def _plans(self, wanted: "Fix", rehearsal: Outcome) -> list[PendingEvent]:
        from campaign_ledger.domain.engine.correction_targets import move_named

        view, records = self._writer.view(), rehearsal.records
        head = records[0].event
        assert isinstance(head, Correction)
        named = {move_named(view, each).number for each in wanted.drop}
        head = head.model_copy(update={"drop": tuple(n for n in head.drop if n in named)})
        firsts = {
            each.event.target: records[place + 1]
            for place, each in enumerate(records)
            if isinstance(each.event, Revised) and each.event.entries
        }
        faces = {move_named(view, at).number: faces for at, _, faces in wanted.replace}
        new = [(head.corrected(view.size + 1), None, wanted.faces)] if wanted.replacement else []
        plans = [PendingEvent(Planned(what=head, drop_illegal=wanted.drop_illegal or None))]
        for number, replaces, given in (*new, *((n, n, faces[n]) for n in head.replace or ())):
            move, seen_by, _ = firsts[number]
            assert isinstance(move, Move)
            plan = Planned(what=move, replaces=replaces, faces=tuple(given) if given else None)
            plans.append(PendingEvent(plan, seen_by))
        return plans

    def _call(self, plans: list[PendingEvent], ahead: Campaign) -> Outcome:
        state, beacon = self._writer.ledger_state, self._beacon
        records = []
        if not self._dry_run and state.tables[-1].end - state.next_slot < SPARE_SLOTS:
            records.append(PendingEvent(next_table(self._writer.appender.head.master, state)))
        round, warnings = _round_to_call(beacon)
        chain = beacon.chain
        call = Called(
            round=round,
            due=due_text(chain, round),
            chain=named_chain(chain),
            first_slot=state.next_slot,
        )
        self._ahead = ahead
        return Outcome([PendingEvent(call), *records, *plans], self._writer.campaign, (), warnings)

    def _join(self, move: Move, faces: Sequence[int] | None, ahead: Campaign) -> Outcome:
        """Whether it is legal can hang on the dice before it, so only the draw can refuse it."""
        writer, chain, round = self._writer, self._beacon.chain, self._beacon.round
        plan, warnings = self._plan(move, faces, ahead), []
        assert isinstance(plan.event, Planned)
        dice = Dice(THROWAWAY if faces is None else EnteredDice(faces))
        decision = Decision(ahead, writer.ledger_state, writer.next_seq, dice)
        try:
            referee(plan.event.what, decision)
            self._ahead = decision.campaign
        except Refused as refusal:
            warnings.append(msg("The draw may refuse this move: {why}", why=refusal.message))
        call = CalledToo(round=round, due=due_text(chain, round), chain=named_chain(chain))
        return Outcome([PendingEvent(call), plan], writer.campaign, (), warnings)


def _rehearsed(decide: Decide) -> tuple[Outcome, bool]:
    """With whether it threw new dice. What only some dice would make illegal is not refused."""
    for _ in range(_TRIES - 1):
        dice = NewRollsOnly(THROWAWAY)
        with suppress(Refused, BadInput):
            return decide(dice), bool(dice.thrown)
        if not dice.thrown:
            break
    return decide(dice := NewRollsOnly(THROWAWAY)), bool(dice.thrown)


def _round_to_call(beacon: Beacon) -> tuple[int, list[Message]]:
    """A round that has been drawn shows how late it is at the least, whatever the clock says."""
    chain, last = beacon.chain, beacon.last_rounds.get(beacon.chain.hash, 0)
    round = chain.first_due_from(time.time() + (beacon.wait or 0))
    if round > last:
        return round, []
    behind = msg(
        "This computer's clock is behind: the beacon's round of {time} has already been drawn. "
        "Check the date and time.",
        time=due_in_utc(chain, last),
    )
    if chain.due(last) - chain.due(round) > _CLOCK_SLACK:
        raise Refused("dice.clock", behind)
    return last + 1, [behind]
