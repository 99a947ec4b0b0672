"""Moves that are recorded together or not at all."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from secrets import randbelow

from campaign_ledger.domain.campaign.course import Reveal
from campaign_ledger.domain.dice.throwers import CommittedDice, EnteredDice, ThrowawayDice
from campaign_ledger.domain.engine.corrections import Amend, Correction, Undo
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Thrower
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.game import require_rulings_kept
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move, prepared, referee
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.revisions import Revising
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.projections.reveals import sealed_in_move
from campaign_ledger.projections.view import View
from campaign_ledger.storage.correcting import (
    find_dropped,
    find_target,
    has_same_audience,
    lay_out,
    sealed_again,
    with_old_words,
)
from campaign_ledger.storage.idempotency import require_retry, stored_key
from campaign_ledger.storage.writer import Writer

Faces = Sequence[int] | None

THROWAWAY = ThrowawayDice(lambda sides: randbelow(sides) + 1)


class Batch:
    """A refused move changes nothing, so the batch can go on after one."""

    def __init__(self, writer: Writer, thrower: Thrower | None = None) -> None:
        """A dry run has a `thrower`, which takes the place of the committed dice."""
        self._writer = writer
        self._thrower = thrower

    @property
    def campaign(self) -> Campaign:
        return self._writer.campaign

    @property
    def ledger_state(self) -> LedgerState:
        return self._writer.ledger_state

    def view(self, viewer: str = GM) -> View:
        """With everything recorded so far, for `gm`, `public` or a character's id.

        It lasts as long as the batch.
        """
        return self._writer.view(viewer)

    def record(self, move: Move, *, dice: Faces = None, key: str | None = None) -> Recorded:
        """`dice` are faces from real dice. A move with a `key` is recorded once, however often
        it is sent.
        """
        if isinstance(move, Correction):
            raise BadInput(msg("A correction is recorded with `undo` or `amend`."))
        return self._once(
            key, lambda: prepared(move, self.campaign).stored(), lambda: self._record(move, dice)
        )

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
        return self._once(
            key,
            lambda: {"type": Undo.kind, "reason": reason},
            lambda: self._correct(entry, None, None, reason, drop, dice),
        )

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
        if not move.revisable:
            raise Refused(
                "correction", msg("A salt, reveal, dispute or correction cannot replace a move.")
            )
        return self._once(
            key,
            lambda: {"type": Amend.kind, "reason": reason},
            lambda: self._correct(entry, move, faces, reason, drop, dice),
        )

    def rehearse(self, moves: Iterable[Move]) -> None:
        """Raise what recording these in turn would, with throwaway dice. Nothing is recorded."""
        campaign, number = self.campaign, self._writer.next_seq
        for move in moves:
            decision = Decision(
                campaign, self.ledger_state, number, Dice(THROWAWAY, self.ledger_state.spares)
            )
            referee(prepared(move, campaign), decision)
            campaign, number = decision.campaign, number + len(decision.records)

    def keep_portrait(self, picture: bytes) -> None:
        """Store a picture, which a move names as `sha256:` and its hash in hex."""
        self._writer.appender.save_portrait(picture)

    def move_with_key(self, key: str) -> int | None:
        return self._writer.appender.move_with_key(key)

    def save_key(self, key: str, move: int) -> None:
        """Keys stay in the store, since one made from a script would betray its secrets."""
        self._writer.appender.save_key(key, move)

    def _once(
        self,
        key: str | None,
        sent: Callable[[], Mapping[str, object]],
        record: Callable[[], Recorded],
    ) -> Recorded:
        if key in (None, ""):
            return record()
        key = stored_key(key)
        if number := self.move_with_key(key):
            earlier = self.view().written_at(number)
            require_retry(earlier, sent())
            return Recorded(
                number,
                earlier.entries,
                self.campaign,
                self.campaign,
                self.ledger_state,
                repeated=True,
            )
        recorded = record()
        self.save_key(key, recorded.move)
        return recorded

    def _record(self, move: Move, faces: Faces) -> Recorded:
        writer, before = self._writer, self.campaign
        thrower = self._new_dice() if faces is None else EnteredDice(faces)
        decision = Decision(
            before, self.ledger_state, writer.next_seq, Dice(thrower, self.ledger_state.spares)
        )
        referee(prepared(move, before).pinned(before), decision)
        thrower.close()
        revealed = [
            seq
            for number, kind in decision.disclosures
            for seq in writer.version(number).sealed_entries(kind)
        ]
        opened: list[Entry] = []
        if isinstance(move, Reveal):
            revealed, opened = self._still_sealed(move.entry)
        entries = writer.append(decision.records, decision.campaign, revealed)
        return Recorded(
            decision.number,
            entries,
            before,
            decision.campaign,
            self.ledger_state,
            decision.warnings,
            opened=opened,
        )

    def _correct(
        self,
        entry: int | None,
        move: Move | None,
        faces: Faces,
        reason: str,
        drop: Iterable[int],
        dice: Faces,
    ) -> Recorded:
        view, before = self.view(), self.campaign
        target = find_target(view, entry, may_be_void=move is not None)
        dropped = find_dropped(view, target.number, drop)
        correction = (Amend if move else Undo)(target=target.number, reason=reason, drop=dropped)
        thrower = self._new_dice() if dice is None else EnteredDice(dice, overriding=False)
        its_thrower = None if faces is None else EnteredDice(faces)
        revising = Revising(view.campaign_before(target.number), self.ledger_state, thrower)
        replacement = move and prepared(move, before).pinned(revising.campaign)
        if replacement and has_same_audience(replacement, target, revising.campaign):
            replacement = with_old_words(replacement, target.move)
        revising.run(view.standing(target.number - 1), replacement, its_thrower, dropped)
        require_rulings_kept(before, revising.campaign, self.ledger_state)
        thrower.close()
        if its_thrower:
            its_thrower.close()
        records, revealed = lay_out(view, correction, revising)
        entries = self._writer.append(records, revising.campaign, revealed, correction=True)
        for each in entries:
            if each.opening and each.seq in revealed:
                each.opening = each.opening._replace(revealed=entries[-1].seq)
        decision = revising.replacement
        return Recorded(
            entries[0].seq,
            entries,
            before,
            revising.campaign,
            self.ledger_state,
            [*decision.warnings, *sealed_again(target, entries)] if decision else (),
            [revision.old for revision in revising.revisions],
        )

    def _new_dice(self) -> Thrower:
        return self._thrower or CommittedDice(self._writer.appender.head.master, self.ledger_state)

    def _still_sealed(self, entry: int | None) -> tuple[list[int], list[Entry]]:
        """Their numbers; and for one move the entries too. A whole campaign's are too many."""
        view = self.view()
        named = [] if entry is None else sealed_in_move(view, entry)
        numbers = [each.seq for each in _unrevealed(view.entries() if entry is None else named)]
        if not numbers:
            raise Refused("reveal", msg("Nothing there is sealed: everyone can already see it."))
        return numbers, list(_unrevealed(named))


def _unrevealed(entries: Iterable[Entry]) -> Iterator[Entry]:
    return (each for each in entries if each.opening and not each.opening.revealed)
