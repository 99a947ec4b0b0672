"""Moves that are recorded together or not at all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, get_args

from campaign_ledger.domain.beacon.moves import BeaconOff, BeaconOn
from campaign_ledger.domain.beacon.plans import as_sent
from campaign_ledger.domain.dice.throwers import CommittedDice, EnteredDice
from campaign_ledger.domain.engine.corrections import Correction, revisions_in
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Thrower
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.fix import Fix
from campaign_ledger.domain.engine.history import Outcome
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move, prepared, referee
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.move_outcome import decide_move
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.projections.senders import Sender, sender_key
from campaign_ledger.projections.view import View
from campaign_ledger.storage.beacon_setting import note_beacon
from campaign_ledger.storage.idempotency import require_retry, stored_key
from campaign_ledger.storage.portraits import NoPicture, Portrait
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.throwaway import THROWAWAY
from campaign_ledger.storage.writer import Writer

if TYPE_CHECKING:
    from campaign_ledger.storage.calls import Caller

Faces = Sequence[int] | None


class Batch:
    """A refused move changes nothing, so the batch can go on after one."""

    def __init__(self, writer: Writer, thrower: Thrower | None = None) -> None:
        """A dry run has a `thrower`, which takes the place of the committed dice."""
        self._writer = writer
        self._thrower = thrower
        self._throwaway: set[int] = set()
        self._caller: Caller | None = None

    @property
    def campaign(self) -> Campaign:
        return self._writer.campaign

    @property
    def ledger_state(self) -> LedgerState:
        return self._writer.ledger_state

    @property
    def ahead(self) -> Campaign | None:
        """Once this batch has called a move: one way in which the draw may leave the campaign."""
        return self._caller.ahead if self._caller else None

    def view(self, viewer: str = GM) -> View:
        """With everything recorded so far, for `gm`, `public` or a character's id.

        It lasts as long as the batch.
        """
        return self._writer.view(viewer)

    def record(self, move: Move, *, dice: Faces = None, key: str | None = None) -> Recorded:
        """`dice` are faces from real dice. A move with a `key` is recorded once, however often
        it is sent. While the beacon is on, one that needs a committed die is only called.
        """
        if isinstance(move, Correction):
            raise BadInput("A correction is recorded with `undo` or `amend`.")

        if not hasattr(move, "about"):
            raise BadInput("Only the ledger itself records a call or a draw.")

        def decide(new: Thrower) -> Outcome:
            return decide_move(self._writer, move, new if dice is None else EnteredDice(dice))

        def outcome() -> Outcome:
            caller = self._beacons_caller()
            return caller.move(move, dice, decide) if caller else decide(self._new_dice())

        recorded = self._once(
            key, lambda: prepared(move, self.ahead or self.campaign).stored(), outcome
        )
        if isinstance(move, BeaconOff) and not recorded.repeated:
            recorded = recorded._replace(following=self._turns(None))
        elif isinstance(move, BeaconOn) and isinstance(self._writer.appender, Appender):
            note_beacon(self._writer.appender)
        return self._with_throwaway(recorded, () if dice is None else recorded.entries)

    def draw(self, signature: str) -> list[Recorded]:
        """Roll the moves that were called, with the beacon's signature for their round."""
        from campaign_ledger.storage.draws import require_round

        require_round(self.ledger_state.beacon, signature)
        return self._turns(signature)

    def undo(
        self,
        entry: int | None = None,
        *,
        reason: str,
        drop: Iterable[int] = (),
        dice: Faces = None,
        key: str | None = None,
    ) -> Recorded:
        """Void the move that holds `entry`, or the last that stands. `dice` are for new rolls."""
        return self.correct(Fix(reason, entry, drop=tuple(drop)), dice=dice, key=key)

    def amend(
        self,
        entry: int,
        move: Move,
        *,
        reason: str,
        faces: Faces = None,
        drop: Iterable[int] = (),
        dice: Faces = None,
        key: str | None = None,
    ) -> Recorded:
        """Put `move` in the place of the one that holds `entry`. `faces` replace entered ones."""
        return self.correct(Fix(reason, entry, move, faces, tuple(drop)), dice=dice, key=key)

    def correct(self, wanted: Fix, *, dice: Faces = None, key: str | None = None) -> Recorded:
        """Any correction, with all that it may do to later moves."""
        from campaign_ledger.domain.engine.correction_outcome import decide_correction
        from campaign_ledger.domain.engine.correction_targets import move_named

        def decide(new: Thrower) -> Outcome:
            thrower = new if dice is None else EnteredDice(dice, overriding=False)
            return decide_correction(self.view(), wanted, thrower, EnteredDice)

        def outcome() -> Outcome:
            caller = self._beacons_caller()
            return caller.correction(wanted, decide) if caller else decide(self._new_dice())

        done = self._once(
            key, lambda: {"type": wanted.model.kind, "reason": wanted.reason}, outcome
        )
        if not isinstance(done.entries[0].event, Correction):
            return done
        first, *later = revisions_in(done.entries)[1]
        given = {move_named(self.view(), at).number for at, _, faces in wanted.replace if faces}
        versions = [first] * bool(wanted.faces) + [each for each in later if each.number in given]
        typed = [entry for each in versions for entry in each.entries]
        return self._with_throwaway(done, typed if dice is None else done.entries)

    def rehearse(self, moves: Iterable[Move]) -> None:
        """Raise what recording these in turn would, with throwaway dice. Nothing is recorded."""
        first, *later = moves
        outcome = decide_move(self._writer, first, THROWAWAY)
        campaign, number = outcome.campaign, self._writer.next_seq + len(outcome.records)
        # The ledger holds nothing of the moves before these, so only their rules can be asked.
        for move in later:
            decision = Decision(
                campaign, self.ledger_state, number, Dice(THROWAWAY, self.ledger_state.spares)
            )
            referee(prepared(move, campaign), decision)
            campaign, number = decision.campaign, number + len(decision.records)

    def keep_portrait(self, picture: bytes) -> None:
        """Store a picture, cleaned. A move names it as `sha256:` and the hash of what is given.

        Bytes that are no picture are stored as they are, and never shown.
        """
        try:
            portrait = Portrait.cleaned(picture)
        except NoPicture:
            portrait = Portrait(sha256(picture).hexdigest(), picture)
        self.save_portrait(portrait)

    def save_portrait(self, portrait: Portrait) -> None:
        self._writer.appender.save_portrait(portrait)

    def has_key(self, key: str | None) -> bool:
        return bool(key and self.move_with_key(stored_key(key)))

    def move_with_key(self, key: str) -> int | None:
        return self._writer.appender.move_with_key(key)

    def save_key(self, key: str, move: int) -> None:
        """Keys stay in the store, since one made from a script would betray its secrets."""
        self._writer.appender.save_key(key, move)

    def _once(
        self,
        key: str | None,
        sent: Callable[[], Mapping[str, object]],
        decide: Callable[[], Outcome],
    ) -> Recorded:
        if key in (None, ""):
            return self._append(decide())
        key = stored_key(key)
        if number := self.move_with_key(key):
            earlier = self.view().written_at(number)
            require_retry(as_sent(earlier), sent())
            now = self.campaign
            return Recorded(number, earlier.entries, now, now, self.ledger_state, repeated=True)
        recorded = self._append(decide())
        self.save_key(key, recorded.move)
        return recorded

    def _with_throwaway(self, recorded: Recorded, typed: Sequence[Entry]) -> Recorded:
        """Any new dice among the entries `typed` were given."""
        if self._thrower is None or recorded.repeated:
            return recorded
        self._throwaway |= {each.seq for each in recorded.entries} - {each.seq for each in typed}
        return recorded._replace(throwaway=self._throwaway)

    def _append(self, outcome: Outcome) -> Recorded:
        before, clock = self.campaign, self._writer.clock_warnings()
        entries = self._writer.append(outcome.records, outcome.campaign, outcome.revealed)
        return Recorded(
            entries[0].seq,
            entries,
            before,
            outcome.campaign,
            self.ledger_state,
            [*outcome.warnings, *clock],
            outcome.replaced,
            opened=outcome.opened,
        )

    def _beacons_caller(self) -> "Caller | None":
        """None while the beacon is off."""
        if not self.ledger_state.beacon.on:
            return None
        from campaign_ledger.storage.calls import Caller

        self._caller = self._caller or Caller(self._writer, dry_run=self._thrower is not None)
        return self._caller

    def _turns(self, signature: str | None) -> list[Recorded]:
        from campaign_ledger.storage.draws import turns

        done = []
        for call, outcome in turns(self._writer, signature, self._new_dice):
            done.append(self._with_throwaway(self._append(outcome), ()))
            for sender in get_args(Sender):
                if self.move_with_key(sender_key(sender, call)):
                    self.save_key(sender_key(sender, done[-1].move), done[-1].move)
        return done

    def _new_dice(self, signature: str | None = None) -> Thrower:
        master = self._writer.appender.head.master
        return self._thrower or CommittedDice(master, self.ledger_state, signature)
