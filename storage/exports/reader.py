"""Reading an export into a scratch database, so that every reader works on it unchanged.

The file may come from anyone. It is only ever parsed as JSON.
"""

import io
import os
from collections.abc import Collection, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

from campaign_ledger.domain.engine.canonical import canonical
from campaign_ledger.domain.engine.entries import Opening, false_opening
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.ledger_state import DiceTable
from campaign_ledger.domain.engine.names import GM, PUBLIC, clean_name
from campaign_ledger.domain.engine.rolls import Committed, Rolled
from campaign_ledger.domain.errors import BadInput, Damaged, LedgerError, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.domain.proofs.merkle import Node, leaf_hash
from campaign_ledger.domain.proofs.pasted_notes import exact_note
from campaign_ledger.domain.proofs.seeds import nodes_from_known, slot_leaf
from campaign_ledger.projections.signature import signing_fault
from campaign_ledger.projections.source import REPORT_EVERY, Progress, Sight
from campaign_ledger.storage.campaigns import add_campaign
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.database import Database, not_a_ledger
from campaign_ledger.storage.databases.migrations import too_new
from campaign_ledger.storage.exports.lines import Lines, lines_in, parse
from campaign_ledger.storage.exports.writer import FORMAT
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.store.head import Head
from campaign_ledger.storage.store.recorder import StoredEntry
from campaign_ledger.storage.store.store import Store

_UNOPENED = "sealed"


class Export(Store):
    is_export = True

    def __init__(self, database: Database, path: Path, progress: Progress | None = None) -> None:
        self._nodes: list[list[Node]] = []
        self._checkpoint: Checkpoint | None = None
        self._tables = 0
        with path.open("rb") as file, database.writing() as connection:
            lines = lines_in(file, str(path))
            self.viewer = _read_header(next(lines, (1, b""))[1], str(path))
            schema.create_schema(connection)
            appender = add_campaign(connection, Head("export", "export", "", b"", b"", 0, b""))
            self._load(_reported(lines, file, progress) if progress else lines, appender)
            appender.flush()
        super().__init__(database.reading, appender.head)

    def require_whole(self) -> None:
        """What reading needs: the entries are those that the GM signed. `verify` checks more."""
        if self.flaw:
            raise self.flaw
        start = next(self.entries(0, 1, Sight(PUBLIC, 1))).event
        if fault := signing_fault(self, start):
            raise LedgerError(fault)

    def unrevealed(self, upto: int, limit: int) -> list[int]:
        """Also those that have come without their openings."""
        unopened = self._recorder([_UNOPENED]).select_events(self.head.id, lte=upto, limit=limit)
        own = super().unrevealed(upto, limit)
        return [*own, *(each.originator_version for each in unopened)][:limit]

    def saved_root(self) -> None:
        return None

    def checkpoint(self) -> Checkpoint | None:
        return self._checkpoint

    def seed_is_true(self, slot: int, seed: bytes) -> None:
        return None

    def table_nodes(self, table: DiceTable, shown: Collection[int]) -> Sequence[Node] | None:
        """A narrower viewer than the export's own sees fewer seeds, and needs other nodes."""
        if table.number >= len(self._nodes):
            return None
        rolls = self.entries(table.entry, self.size, Sight(GM, self.size), [Rolled.kind])
        known = {
            entry.slot - table.first_slot: slot_leaf(entry.slot, bytes.fromhex(entry.event.seed))
            for entry in takewhile(lambda each: (each.slot or 0) < table.end, rolls)
            if entry.slot is not None
            and table.first_slot <= entry.slot < table.end
            and isinstance(entry.event, Rolled)
            and entry.event.seed
        }
        return nodes_from_known(table.size, known, self._nodes[table.number], shown)

    def _load(self, lines: Lines, appender: Appender) -> None:
        for number, line in lines:
            try:
                self._load_line(parse(line), appender)
            except (ValueError, TypeError, LookupError, AttributeError, BadInput):
                if self._checkpoint is None and not line.endswith(b"\n"):
                    break
                text = msg("Line {line} of the export is damaged or out of place.", line=number)
                in_entries = not self._nodes and not line.startswith((b'{"table"', b'{"check'))
                flaw = Damaged(appender.size + 1, text) if in_entries else LedgerError(text)
                self.flaw = self.flaw or flaw
                return
        if self._checkpoint is None and self.flaw is None:
            text = msg("The export is cut short after entry #{seq}.", seq=appender.size)
            self.flaw = LedgerError(text) if self._nodes else Damaged(appender.size + 1, text)

    def _load_line(self, line: dict[str, Any], appender: Appender) -> None:
        keys = sorted(line) if self._checkpoint is None and None not in line.values() else None
        if keys in (["entry"], ["entry", "opening"]) and not self._nodes:
            self._load_entry(line["entry"], line.get("opening"), appender)
        elif keys == ["nodes", "table"] and line["table"] == len(self._nodes) < self._tables:
            if type(line["table"]) is not int or type(line["nodes"]) is not list:
                raise ValueError("no table")
            self._nodes.append([_node(*each) for each in line["nodes"]])
        elif keys == ["checkpoint"]:
            self._checkpoint = exact_note(line["checkpoint"])
            if self._checkpoint is None:
                raise ValueError("no checkpoint")
        else:
            raise ValueError("no line of an export")

    def _load_entry(self, entry: dict[str, Any], given: Any, appender: Appender) -> None:
        seq, data, event, opening = appender.size + 1, canonical(entry), entry.get("event"), None
        if given is not None:
            if sorted(given) != ["event", "salt"]:
                raise ValueError("no opening")
            event = given["event"]
            seen_by = () if self.viewer in (GM, PUBLIC) else (self.viewer,)
            opening = Opening(_hash(given["salt"]), canonical(event), seen_by)
            if opening.seal() != entry.get("sealed"):
                self.flaw = self.flaw or false_opening(seq)
        kind = str(event["type"]) if event is not None else _UNOPENED
        if event is not None and kind == Revealed.kind:
            appender.mark_revealed((each for each in event["entries"] if 0 < int(each) < seq), seq)
        self._tables += kind == Committed.kind
        appender.add_stored(
            StoredEntry(appender.head.id, seq, kind, data, leaf_hash(data), opening)
        )


def _read_header(line: bytes, name: str) -> str:
    try:
        header = parse(line)
        family, _, version = header["format"].partition("/")
        viewer = header.get("viewer")
        newer = int(version) > int(FORMAT.partition("/")[2])
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise not_a_ledger(name) from None
    if newer and FORMAT.startswith(f"{family}/"):
        raise too_new(name)
    if header["format"] != FORMAT or not isinstance(viewer, str) or not _is_name(viewer):
        raise not_a_ledger(name)
    return viewer


def _is_name(viewer: str) -> bool:
    try:
        return viewer in (GM, PUBLIC) or clean_name(viewer) == viewer
    except (BadInput, Refused):
        return False


def _reported(lines: Lines, file: io.BufferedReader, progress: Progress) -> Lines:
    size = os.fstat(file.fileno()).st_size
    for number, line in lines:
        if number % REPORT_EVERY == 0:
            progress(size if file.closed else file.tell(), size)
        yield number, line


def _hash(text: str) -> bytes:
    value = bytes.fromhex(text)
    if len(value) != 32 or value.hex() != text:
        raise ValueError("no hash")
    return value


def _node(level: object, position: object, text: str) -> Node:
    if type(level) is not int or type(position) is not int:
        raise ValueError("no node")
    return Node(level, position, _hash(text))
