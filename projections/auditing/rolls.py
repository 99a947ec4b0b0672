"""The rolls of one version of a move, each with its sum, its proof and its later fate."""

from itertools import islice
from typing import Literal, NamedTuple

from campaign_ledger.domain.beacon.verdicts import Judged, Witness
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.rolls import Committed, Freed, Roll, Rolled
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.domain.engine.turns import Turn
from campaign_ledger.domain.proofs.rolls import Proof
from campaign_ledger.projections.auditing.chances import Chances, chances
from campaign_ledger.projections.auditing.index import Index
from campaign_ledger.projections.auditing.proof import of_kind

_REPLACEMENT_REACH = 2000
"""How many rolls are searched for one that replaces entered faces; no index leads to it."""


class Throw(NamedTuple):
    """A roll, with the entries up to the next."""

    entry: Entry
    followed: list[Entry]

    @property
    def roll(self) -> Roll | None:
        return self.entry.event if isinstance(self.entry.event, Roll) else None

    @property
    def sum_entry(self) -> Entry | None:
        roll = self.roll
        for each in self.followed:
            if roll and isinstance(each.event, Reckoned):
                same = (each.event.sides, each.event.faces) == (roll.sides, roll.faces)
                return each if same else None
        return None

    @property
    def reckoned(self) -> Reckoned | None:
        entry = self.sum_entry
        return entry.event if entry and isinstance(entry.event, Reckoned) else None

    @property
    def sum_is_secret(self) -> bool:
        return bool(self.sum_entry and self.sum_entry.secret)

    @property
    def sum_is_partial(self) -> bool:
        """Of one that was worked out, in which a modifier of 0 stands for what is unknown."""
        reckoned = self.reckoned
        return bool(reckoned and not all(each.amount for each in reckoned.modifiers))

    @property
    def sum_is_sealed(self) -> bool:
        return not self.reckoned and bool(self.followed) and self.followed[0].event is None


class Fate(NamedTuple):
    what: Literal["freed", "reused", "replaced"]
    entry: Entry


class AuditedRoll(NamedTuple):
    throw: Throw
    proof: Proof
    other: Throw | None
    """The other side of an opposed roll, where the viewer sees both sums."""
    chances: Chances | None
    fates: list[Fate]
    replaces: Entry | None
    beacon: Judged | None = None
    worked_out: Throw | None = None
    """Where its sum is sealed: the roll with as much of a sum as the viewer can work out."""


def is_roll(entry: Entry) -> bool:
    return entry.slot is not None or isinstance(entry.event, Roll)


def throws_in(version: MoveEntries) -> list[Throw]:
    throws: list[Throw] = []
    for entry in version.entries:
        if is_roll(entry):
            throws.append(Throw(entry, []))
        elif throws and not isinstance(entry.event, Committed | Turn):
            throws[-1].followed.append(entry)
    return throws


def audited_rolls(
    index: Index, version: MoveEntries, only: int | None, witness: Witness
) -> list[AuditedRoll]:
    throws = throws_in(version)
    others = _other_sides(throws)
    revised = bool(index.markers_of(version.number))
    rolls = []
    for throw in throws:
        if only not in (None, throw.entry.seq):
            continue
        roll, other = throw.roll, others.get(throw.entry.seq)
        proof = index.prover.prove(throw.entry)
        replaced = roll.replaces if isinstance(roll, Rolled) else None
        odds = chances(roll, throw.reckoned, other.reckoned if other else None) if roll else None
        fates = _fates(index, version, throw, proof) if revised else []
        old = index.view.entry(replaced) if replaced and 0 < replaced < throw.entry.seq else None
        beacon = proof.beacon(witness, reused=proof.entry != throw.entry.seq)
        rolls.append(AuditedRoll(throw, proof, other, odds, fates, old, beacon))
    return rolls


def _other_sides(throws: list[Throw]) -> dict[int, Throw]:
    """Two opposed rolls made back to back are a pair. A reroll faces the other side's latest."""
    others: dict[int, Throw] = {}
    latest: dict[tuple[str, str | None, str | None], int] = {}
    paired: set[int] = set()
    for place, throw in enumerate(throws):
        own = throw.reckoned
        if not own or not own.opposed:
            continue
        before = latest.get((own.rule, own.against, own.who))
        if before is not None:
            other = others[throw.entry.seq] = throws[before]
            back_to_back = before == place - 1 and len(other.followed) == 1
            if other.entry.seq not in others or (back_to_back and before not in paired):
                others[other.entry.seq] = throw
                paired.add(place)
        latest[own.rule, own.who, own.against] = place
    return others


def _fates(index: Index, version: MoveEntries, throw: Throw, proof: Proof) -> list[Fate]:
    """Only a revision of its move can part a roll from it."""
    fates = [
        Fate("freed" if isinstance(each.event, Freed) else "reused", each)
        for each in index.later_uses.get(proof.entry, ())
        if each.seq > throw.entry.seq
    ]
    later = [each.seq for each in index.markers_of(version.number) if each.seq > throw.entry.seq]
    if later and throw.roll and throw.roll.source == "entered":
        # Faces are replaced by a revision of their move, or some time after they were last freed.
        places = [entry for each in index.versions(version.number) for entry in each.entries]
        if not any(_replaces(each, proof.entry) for each in places):
            since = fates[-1].entry.seq if fates else later[0]
            found = islice(of_kind(index.view, Rolled, since), _REPLACEMENT_REACH)
            places = [entry for entry, _ in found]
        fates += [Fate("replaced", each) for each in places if _replaces(each, proof.entry)]
    return fates


def _replaces(entry: Entry, roll: int) -> bool:
    return isinstance(entry.event, Rolled) and entry.event.replaces == roll
