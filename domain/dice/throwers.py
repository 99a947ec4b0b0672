"""Where new faces come from: the committed seeds, real dice, or throwaway ones."""

from collections.abc import Callable, Sequence
from itertools import count

from campaign_ledger.domain.dice.faces import MINUS, PLUS
from campaign_ledger.domain.engine.dice_supply import BadFaces, Throw, Thrower, WantedRoll
from campaign_ledger.domain.engine.dice_terms import Term, stored_term
from campaign_ledger.domain.engine.ledger_state import LedgerState, Spare
from campaign_ledger.domain.engine.message_values import RollFor
from campaign_ledger.domain.engine.rolls import Committed
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msgn
from campaign_ledger.domain.proofs.seeds import face_of, key_of, seed_of, table_root

_FUDGE_FACES: dict[int, int] = {MINUS: 1, 0: 2, PLUS: 3}


def next_table(master: bytes, ledger_state: LedgerState) -> Committed:
    last = ledger_state.tables[-1]
    root = table_root(master, last.end, last.size)
    return Committed(table=last.number + 1, size=last.size, root=root.hex())


class CommittedDice(Thrower):
    """Each roll takes the next slot. When the tables are used up, it commits the next one."""

    def __init__(
        self, master: bytes, ledger_state: LedgerState, signature: str | None = None
    ) -> None:
        """`signature` is the beacon's, for a draw."""
        self._master = master
        self._signature = signature
        self._ledger_state = ledger_state
        self._slot = ledger_state.next_slot

    def throw(self, wanted: WantedRoll) -> Throw:
        slot, table, new_table = self._slot, self._ledger_state.table_of(self._slot), None
        if table is None:
            new_table = next_table(self._master, self._ledger_state)
            self._ledger_state = new_table.enter(self._ledger_state, 0)
            table = self._ledger_state.tables[-1]
        self._slot += 1
        seed, dice = seed_of(self._master, slot), count()
        key = key_of(seed, bytes.fromhex(table.root), table.words, slot, self._signature)
        faces = wanted.faces(lambda sides: face_of(key, next(dice), sides))
        return Throw(faces, seed, slot, new_table)


class EnteredDice(Thrower):
    """Faces from real dice, in the rules' order. Every one must be used."""

    def __init__(self, faces: Sequence[int], *, overriding: bool = True) -> None:
        self._faces = faces
        self._used = 0
        self._overriding = overriding
        self._last: WantedRoll | None = None

    def throw(self, wanted: WantedRoll) -> Throw:
        faces: list[int] = []

        def wave(term: Term, size: int) -> list[int]:
            return self._take(wanted._replace(sides=(term.sides,) * size), term.fudge)

        for term in wanted.terms or ():
            faces += stored_term(term).throw(wave).faces
        self._last = wanted
        return Throw(tuple(faces or self._take(wanted)))

    def _take(self, wanted: WantedRoll, fudge: bool = False) -> list[int]:
        """One wave at a time, so that whoever asks for faces knows which dice come next."""
        given = self._faces[self._used : self._used + len(wanted.sides)]
        faces = []
        for face, sides in zip(given, wanted.sides, strict=False):
            # A real d10 shows its 10 as 0, and a pair of them 100 as 00.
            shown = _FUDGE_FACES if fudge else {0: sides} if sides in (10, 100) else {}
            faces.append(shown.get(face, face))
            if not 1 <= faces[-1] <= sides:
                raise BadFaces(wanted, self._used, face)
        if len(faces) < len(wanted.sides):
            raise BadFaces(wanted, self._used, None)
        self._used += len(faces)
        return faces

    def overrides(self, wanted: WantedRoll, spare: Spare) -> bool:
        return self._overriding

    def close(self) -> None:
        extra = len(self._faces) - self._used
        if extra and self._last is None and not self._overriding:
            raise Refused(
                "dice.entered",
                "This correction needs no new roll. Leave out {field[dice]}. To replace "
                "entered faces, amend their move with {field[dice]} inside "
                "{field[replacement]}.",
            )
        if extra and self._last is None:
            raise Refused("dice.entered", "No new roll is needed here. Leave out {field[dice]}.")
        if extra and self._last:
            raise Refused(
                "dice.entered",
                msgn(
                    "{field[dice]} has {n} face too many: the last roll is {roll}, "
                    "with face no. {used}.",
                    "{field[dice]} has {n} faces too many: the last roll is {roll}, "
                    "with face no. {used}.",
                    extra,
                    roll=RollFor(self._last.purpose, self._last.sides),
                    used=self._used,
                ),
            )


class ThrowawayDice(Thrower):
    """For dry runs and what-ifs, which never touch the seeds."""

    def __init__(self, face: Callable[[int], int]) -> None:
        self._face = face

    def throw(self, wanted: WantedRoll) -> Throw:
        return Throw(wanted.faces(self._face))
