"""Reading an export into a scratch database, so that every reader works on it unchanged.

The file may come from anyone. It is only ever parsed as JSON.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO

from campaign_ledger.domain.books import DiceTable
from campaign_ledger.domain.campaign import Revealed, Started
from campaign_ledger.domain.canonical import canonical
from campaign_ledger.domain.dice.events import Committed, Rolled
from campaign_ledger.domain.entries import Opening
from campaign_ledger.domain.errors import BadInput, Damaged, LedgerError, NewerVersion
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.names import GM, PUBLIC
from campaign_ledger.domain.proofs.checkpoints import Checkpoint, find_checkpoints
from campaign_ledger.domain.proofs.merkle import Node, leaf_hash
from campaign_ledger.domain.proofs.seeds import nodes_from_known, slot_leaf
from campaign_ledger.projections.source import Sight
from campaign_ledger.storage import schema
from campaign_ledger.storage.appender import Appender
from campaign_ledger.storage.database import Database, not_a_ledger
from campaign_ledger.storage.export_writing import FORMAT
from campaign_ledger.storage.opening import add_campaign
from campaign_ledger.storage.recorder import StoredEntry
from campaign_ledger.storage.store import Head, Store

LONGEST_LINE = 4 * 2**20


class Export(Store):
    is_export = True

    def __init__(self, database: Database, path: Path) -> None:
        self._nodes: list[list[Node]] = []
        self._checkpoint: Checkpoint | None = None
        self._tables = 0
        with path.open("rb") as file, database.writing() as connection:
            self.viewer = _read_header(file, str(path))
            schema.create_schema(connection)
            appender = add_campaign(connection, Head("export", "export", "", b"", b"", 0, b""))
            self._load(_lines(file, str(path)), appender)
            appender.flush()
        super().__init__(database.reading, appender.head)

    def require_whole(self) -> None:
        """What reading needs: the entries are those that the GM signed. `verify` checks more."""
        if self.flaw:
            raise self.flaw
        start = next(self.entries(0, 1, Sight(PUBLIC, 1))).event
        signed = self._checkpoint
        if not (
            signed
            and isinstance(start, Started)
            and signed[:3] == (start.origin, self.size, self.head.tree().root())
            and signed.signed_by(start.key)
        ):
            raise LedgerError(
                msg("This export is not what the GM signed. `campaign verify` says more.")
            )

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
        known = {
            entry.slot - table.first_slot: slot_leaf(entry.slot, bytes.fromhex(entry.event.seed))
            for entry in self.entries(table.entry, self.size, Sight(GM, self.size), [Rolled.kind])
            if entry.slot is not None
            and table.first_slot <= entry.slot < table.end
            and isinstance(entry.event, Rolled)
            and entry.event.seed
        }
        return nodes_from_known(table.size, known, self._nodes[table.number], shown)

    def _load(self, lines: Iterator[bytes], appender: Appender) -> None:
        for number, line in enumerate(lines, 2):
            try:
                self._load_line(_parse(line), appender)
            except (ValueError, TypeError, LookupError, AttributeError, BadInput, RecursionError):
                text = msg("Line {line} of the export is damaged or out of place.", line=number)
                in_entries = not self._nodes and b'"entry"' in line[:20]
                self.flaw = Damaged(appender.size + 1, text) if in_entries else LedgerError(text)
                return
        if self._checkpoint is None:
            self.flaw = LedgerError(
                msg("The export is cut short after entry #{seq}.", seq=appender.size)
            )

    def _load_line(self, line: dict[str, Any], appender: Appender) -> None:
        keys = sorted(line) if self._checkpoint is None else None
        if keys in (["entry"], ["entry", "opening"]) and not self._nodes:
            self._load_entry(line["entry"], line.get("opening"), appender)
        elif keys == ["nodes", "table"] and line["table"] == len(self._nodes) < self._tables:
            self._nodes.append([_node(*each) for each in line["nodes"]])
        elif keys == ["checkpoint"]:
            (checkpoint,) = find_checkpoints(line["checkpoint"])
            if checkpoint.note() != line["checkpoint"]:
                raise ValueError("more than a checkpoint")
            self._checkpoint = checkpoint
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
                self.flaw = self.flaw or Damaged(
                    seq, msg("The opening of entry #{seq} does not match its seal.", seq=seq)
                )
        kind = str(event["type"]) if event is not None else "sealed"
        if event is not None and kind == Revealed.kind:
            appender.mark_revealed((each for each in event["entries"] if 0 < int(each) < seq), seq)
        self._tables += kind == Committed.kind
        appender.add_stored(
            StoredEntry(appender.head.id, seq, kind, data, leaf_hash(data), opening)
        )


def _read_header(file: BinaryIO, name: str) -> str:
    try:
        header = _parse(file.readline(4096).removeprefix(b"\xef\xbb\xbf"))
        family, _, version = header["format"].partition("/")
        viewer = header.get("viewer")
        newer = int(version) > int(FORMAT.partition("/")[2])
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise not_a_ledger(name) from None
    if newer and FORMAT.startswith(f"{family}/"):
        raise NewerVersion(
            msg("{ledger} is from a newer Campaign Ledger. Upgrade, and try again.", ledger=name)
        )
    if header["format"] != FORMAT or not isinstance(viewer, str) or not viewer.isprintable():
        raise not_a_ledger(name)
    return viewer


def _lines(file: BinaryIO, name: str) -> Iterator[bytes]:
    while line := file.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise BadInput(msg("{file} has a line of over 4 MB, which no export has.", file=name))
        if not line.isspace():
            yield line


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Two readers could take different values for a repeated key."""
    fields = dict(pairs)
    if len(fields) != len(pairs):
        raise ValueError("a repeated key")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_unique)


def _parse(line: bytes) -> Any:
    return _DECODER.decode(line.decode())


def _hash(text: str) -> bytes:
    value = bytes.fromhex(text)
    if len(value) != 32 or value.hex() != text:
        raise ValueError("no hash")
    return value


def _node(level: object, position: object, text: str) -> Node:
    if type(level) is not int or type(position) is not int:
        raise ValueError("no node")
    return Node(level, position, _hash(text))
