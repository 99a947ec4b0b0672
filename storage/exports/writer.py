"""Writing an export: every entry, and the openings that one viewer may have."""

import json
from collections.abc import Iterator

from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.domain.errors import BadInput, LedgerError
from campaign_ledger.domain.proofs.checkpoints import Checkpoint, sign
from campaign_ledger.domain.proofs.escapes import hardened
from campaign_ledger.domain.proofs.merkle import range_root
from campaign_ledger.projections.source import REPORT_EVERY, Progress
from campaign_ledger.projections.view import View
from campaign_ledger.storage.store.store import Store

FORMAT = "campaign-ledger/1"


def export_lines(view: View, viewer_name: str, progress: Progress | None) -> Iterator[bytes]:
    checkpoint = checkpoint_of(view)
    yield _line({"format": FORMAT, "viewer": viewer_name})
    ledger_state = LedgerState()
    shown: list[int] = []
    for entry in view.entries():
        ledger_state = entry.entered_in(ledger_state)
        if entry.slot is not None and isinstance(entry.event, Rolled):
            shown.append(entry.slot)
        if entry.opening:
            parts = (entry.data, entry.opening.salt.hex().encode(), entry.opening.data)
            yield _spelled(b'{"entry": %s, "opening": {"salt": "%s", "event": %s}}\n' % parts)
        else:
            yield _spelled(b'{"entry": %s}\n' % entry.data)
        if progress and entry.seq % REPORT_EVERY == 0:
            progress(entry.seq, view.size)
    for table in ledger_state.tables:
        places = [slot - table.first_slot for slot in shown if table.first_slot <= slot < table.end]
        nodes = view.source.table_nodes(table, places)
        if nodes is None:
            raise LedgerError("The export lacks the proof of its dice.")
        rows = [[level, position, node.hex()] for level, position, node in nodes]
        yield _line({"table": table.number, "nodes": rows})
    yield _line({"checkpoint": checkpoint.note()})


def checkpoint_of(view: View) -> Checkpoint:
    """For the view's entries. An export has only the one that it ends with."""
    source = view.source
    checkpoint = source.checkpoint()
    if checkpoint and checkpoint.size == view.size:
        return checkpoint
    if source.is_export or not isinstance(source, Store):
        raise BadInput("An export has a checkpoint only for its last entry. Leave out --at.")
    source.require_sound(view.size)
    root = range_root(source.subtree, 0, view.size)
    return sign(source.head.origin, view.size, root, source.head.signing_key)


def _line(value: object) -> bytes:
    return _spelled(json.dumps(value).encode() + b"\n")


def _spelled(line: bytes) -> bytes:
    return hardened(line.decode()).encode()
