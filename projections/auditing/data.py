"""An audit as plain data. Odds are exact fractions, written as text."""

from fractions import Fraction

from campaign_ledger.domain.engine.corrections import MoveEntries, Revised
from campaign_ledger.domain.engine.events import Spoken
from campaign_ledger.projections.auditing.chances import Chances
from campaign_ledger.projections.auditing.rolls import AuditedRoll, Throw
from campaign_ledger.projections.auditing.trail import Change, Trail, audit_trail
from campaign_ledger.projections.auditing.voided import VoidedRoll
from campaign_ledger.projections.exact import exact
from campaign_ledger.projections.journal import entry_data, move_data
from campaign_ledger.projections.view import View


def audit(view: View, seq: int) -> dict[str, object]:
    """One roll, or the move that holds any other entry: what it rested on, and its proof."""
    return trail_data(audit_trail(view, seq))


def trail_data(trail: Trail) -> dict[str, object]:
    seen = [each.throw.roll for each in trail.rolls if each.throw.roll]
    sources = {_source(each.throw) for each in trail.rolls}
    first = trail.first_written
    return {
        "seq": trail.seq,
        **move_data(trail.version),
        "stands": trail.stands,
        "sent_by": trail.sender,
        "faces": [face for roll in seen for face in roll.faces],
        "source": "mixed" if len(sources) > 1 else next(iter(sources), None),
        "verdict": trail.verdict,
        "beacon": trail.beacon and trail.beacon.data(),
        "drawn_as": trail.drawn_as,
        "problem": trail.fault and str(trail.fault),
        "rolls": [_roll(each, trail) for each in trail.rolls],
        "declarations": [{**move_data(each), "words": _words(each)} for each in trail.declarations],
        "sources": [{"move": each.number, "words": _words(each)} for each in trail.sources],
        "words": _words(trail.version),
        "rulings": [
            {"name": each.ruling.name, "value": each.value, "move": each.move}
            for each in trail.rulings
        ],
        "disputes": [each._asdict() for each in trail.disputes],
        "corrections": list(map(_change, trail.changes)),
        "revises": [e.target for e in trail.version.events() if isinstance(e, Revised)],
        "changed": [each.data() for each in trail.changed],
        "on_gms_word": trail.version.on_gms_word,
        "voided": [_voided(each, trail) for each in trail.voided],
        "first_written": move_data(first) if trail.changes and first else None,
    }


def _source(throw: Throw) -> str:
    """A slot is in the clear, so even a sealed roll is known to be committed."""
    return throw.roll.source if throw.roll else "committed"


def _throw(throw: Throw, trail: Trail) -> dict[str, object]:
    roll = throw.roll
    return {
        "seq": throw.entry.seq,
        "rule": roll and roll.rule,
        "purpose": roll and roll.purpose,
        "name": roll and roll.who and trail.name(roll.who),
        "against": roll and roll.against and trail.name(roll.against),
        "sides": list(roll.sides) if roll else [],
        "faces": list(roll.faces) if roll else [],
        "source": _source(throw),
    }


def _voided(voided: VoidedRoll, trail: Trail) -> dict[str, object]:
    return {
        **_throw(voided.throw, trail),
        "move": voided.move,
        "certain": voided.certain,
        "used_again": voided.used_again,
    }


def _roll(audited: AuditedRoll, trail: Trail) -> dict[str, object]:
    throw, reckoned = audited.throw, audited.throw.reckoned
    return {
        **_throw(throw, trail),
        "verdict": audited.proof.verdict,
        "beacon": audited.beacon and audited.beacon.data(),
        "sum": reckoned
        and {
            "modifiers": [each.model_dump() for each in reckoned.modifiers],
            "total": reckoned.total,
            "at_least": reckoned.at_least,
            "at_most": reckoned.at_most,
            "basis": [each.model_dump() for each in reckoned.basis or ()],
            "opposed_to": audited.other and audited.other.entry.seq,
        },
        "odds": audited.chances and _odds(audited.chances),
        "problem": audited.proof.fault and str(audited.proof.fault),
        "proof": audited.proof.data(),
        "followed": [each.seq for each in throw.followed],
        "replaces": audited.replaces and entry_data(audited.replaces),
        "later": [{"what": each.what, "seq": each.entry.seq} for each in audited.fates],
    }


def _odds(chances: Chances) -> dict[str, object]:
    return {
        key: exact(value) if isinstance(value, Fraction) else value
        for key, value in chances._asdict().items()
    }


def _words(version: MoveEntries) -> list[dict[str, object]]:
    spoken = ((e.said, e.source, e.when) for e in version.events() if isinstance(e, Spoken))
    return [
        {"said": said, "source": source, "when": when}
        for said, source, when in dict.fromkeys(spoken)
        if said or source or when
    ]


def _change(change: Change) -> dict[str, object]:
    correction = change.correction
    return {
        "move": change.move,
        "type": correction and correction.kind,
        "target": correction and correction.target,
        "reason": correction and correction.reason,
        "void": not change.version.entries,
        "revision": move_data(change.version),
    }
