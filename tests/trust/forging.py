"""Campaigns with known keys, and a GM who holds the key and rewrites them."""

import json
import sqlite3
from base64 import b64encode
from contextlib import closing, contextmanager
from copy import deepcopy
from datetime import UTC, datetime
from hashlib import sha256
from itertools import pairwise, starmap
from pathlib import Path
from random import Random
from tempfile import mkstemp
from unittest.mock import patch

import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.reuse import NEWEST_REUSE
from campaign_ledger.domain.engine.rolls import Committed
from campaign_ledger.domain.proofs.checkpoints import verifier_key
from campaign_ledger.domain.proofs.pasted_notes import kept_checkpoints
from campaign_ledger.domain.proofs.seeds import table_root
from campaign_ledger.projections.verification.caches import check_caches
from campaign_ledger.projections.verification.findings import Failure
from campaign_ledger.projections.verification.verify import StretchChecker, join_stretches
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.campaigns import new_campaign
from campaign_ledger.storage.writer import Writer
from tests.kit import Table
from tests.trust.stranger import event_of, seal, tree_root

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text("utf-8"))
ORIGIN = VECTORS["checkpoint"]["origin"]
KEY = bytes.fromhex(VECTORS["checkpoint"]["private_key"])


def master_of(seed):
    return Random(seed).randbytes(32)


def start(path="campaign.db", script="", *, table_size=8, seed=0):
    """A ledger whose committed dice depend on `seed` alone, with a script played."""
    master = master_of(seed)
    started = Started(
        origin=ORIGIN, key=verifier_key(ORIGIN, KEY), title="Test", lang="en", reuse=NEWEST_REUSE
    )
    table = Committed(table=0, size=table_size, root=table_root(master, 0, table_size).hex())
    with new_campaign(Path(path), ORIGIN, master, KEY) as appender:
        writer = Writer(appender)
        writer.append(
            [PendingEvent(started), PendingEvent(table)], started.apply(writer.campaign, 1)
        )
    ledger = Ledger.open(path)
    if script:
        with playing(ledger) as at_table:
            at_table.given(script)
    return ledger


@contextmanager
def playing(ledger):
    with ledger.batch() as batch:
        yield Table(batch, Path())


@contextmanager
def stopped_clock():
    with patch("campaign_ledger.storage.writer.datetime") as clock:
        clock.now.return_value = datetime(2026, 3, 1, 18, 4, 5, tzinfo=UTC)
        yield


@contextmanager
def editor():
    with closing(sqlite3.connect("campaign.db", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        guards = connection.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'")
        for (name,) in guards.fetchall():
            connection.execute(f"DROP TRIGGER {name}")
        yield connection


def verify_bytes(data, kept=(), viewer=None):
    with Ledger.open(saved(data)) as export:
        return export.verify(kept, viewer=viewer)


def verify_in_stretches(ledger, kept=()):
    """As a long ledger's processes would, but cut at every snapshot, and in this process."""
    store, kept = ledger.store(), kept_checkpoints(kept)
    ends = sorted({*store.snapshot_places(), store.size})
    stretches = starmap(StretchChecker(store, store.size, kept).check, pairwise([0, *ends]))
    found = join_stretches(store, kept, stretches)
    try:
        return found and (check_caches(store, store.caches.viewers(), store.size) or found)
    except Failure:
        return None


def saved(data):
    handle, name = mkstemp(".jsonl", dir=".")
    with open(handle, "wb") as file:
        file.write(data)
    return name


class Draft:
    """An export's lines as data, to change at will."""

    def __init__(self, ledger, viewer="gm"):
        self.header, *lines, self.last = map(json.loads, ledger.export(viewer))
        self.lines = [line for line in lines if "entry" in line]
        self.tables = lines[len(self.lines) :]

    def copy(self):
        return deepcopy(self)

    def entry(self, seq):
        return self.lines[seq - 1]["entry"]

    def event(self, seq):
        return event_of(self.lines[seq - 1])

    def all(self, kind, **fields):
        wanted = {"type": kind, **fields}.items()
        return [s for s in range(1, len(self.lines) + 1) if wanted <= self.event(s).items()]

    def insert(self, seq, event, *, move=None):
        """A public event at `seq`, in the move before it unless `move` says."""
        entry = {"move": move or self.entry(seq - 1)["move"], "at": self.entry(seq - 1)["at"]}
        self.lines.insert(seq - 1, {"entry": entry | {"event": {"v": 1, **event}}})

    def as_altered(self):
        """With the checkpoint that it had."""
        lines = [self.header, *self.lines, *self.tables, self.last]
        return b"".join(json.dumps(line).encode() + b"\n" for line in lines)

    def as_signed(self):
        """Numbered, sealed and signed again, as only the GM can."""
        moves = {}
        for seq, line in enumerate(self.lines, 1):
            entry = line["entry"]
            entry |= {"seq": seq, "move": moves.setdefault(entry["move"], seq)}
            if "opening" in line:
                entry["sealed"] = seal(line["opening"])
        root = tree_root([rfc8785.dumps(line["entry"]) for line in self.lines])
        self.last = {"checkpoint": note(len(self.lines), root)}
        return self.as_altered()


def note(size, root, key=KEY, origin=ORIGIN):
    private = Ed25519PrivateKey.from_private_bytes(key)
    body = f"{origin}\n{size}\n{b64encode(root).decode()}\n"
    key_id = sha256(origin.encode() + b"\n\1" + private.public_key().public_bytes_raw()).digest()
    return f"{body}\n— {origin} {b64encode(key_id[:4] + private.sign(body.encode())).decode()}\n"


def fields_of(value, path=()):
    """The path to each plain value, and to each empty list."""
    if value and isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from fields_of(item, (*path, key))
    else:
        yield path


def alter(value, path):
    """The least change that leaves the value as plausible as can be."""
    *parents, key = path
    for each in parents:
        value = value[each]
    old = value[key]
    if isinstance(old, bool):
        value[key] = not old
    elif isinstance(old, int):
        value[key] = old - 1 if old > 1 else old + 1
    elif key == "at":
        value[key] = "2001" + old[4:]
    elif isinstance(old, str):
        value[key] = old[:-1] + ("1" if old.endswith("0") else "0")
    else:
        value[key] = [1] if isinstance(old, list) else {"fortune": 1}
