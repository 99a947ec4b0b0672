"""A verifier of an export's history and dice that shares no code with the product.

It follows docs/formats.md. Run it as `python stranger.py EXPORT [CHECKPOINT]...`.
"""

import hmac
import json
import re
import sys
from base64 import b64decode
from hashlib import sha256
from itertools import count
from pathlib import Path

import rfc8785
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

NEVER_SEALED = {"dice.committed", "dice.salted", "dice.reuse-raised"} | {
    f"campaign.{each}" for each in ("started", "revealed", "revised")
}


class Rejected(Exception):
    pass


def require(holds, why):
    if not holds:
        raise Rejected(why)


def tree_root(leaves):
    if len(leaves) == 1:
        return sha256(b"\0" + leaves[0]).digest()
    k = 1
    while 2 * k < len(leaves):
        k *= 2
    return sha256(b"\1" + tree_root(leaves[:k]) + tree_root(leaves[k:])).digest()


def seal(opening):
    hashed = b"ledger/v1/seal\0" + bytes.fromhex(opening["salt"]) + rfc8785.dumps(opening["event"])
    return sha256(hashed).hexdigest()


def faces(seed, root, salt, slot, sides):
    key = hmac.digest(seed, b"ledger/v1/roll\0" + root + salt + slot.to_bytes(8), "sha256")
    result = []
    for die, size in enumerate(sides):
        q = 2**64 // size
        texts = (b"ledger/v1/die\0" + die.to_bytes(4) + n.to_bytes(4) for n in count())
        draws = (int.from_bytes(hmac.digest(key, text, "sha256")[:8]) for text in texts)
        result.append(next(x for x in draws if x < q * size) // q + 1)
    return result


def event_of(line):
    return line.get("opening", line["entry"]).get("event", {})


def verify(data, kept=()):
    """The verdict on each roll, by its entry's number. Raises `Rejected`."""
    header, *lines, last = (json.loads(line) for line in data.split(b"\n") if line.strip())
    require(header["format"] == "campaign-ledger/1", "format")
    require(set(last) == {"checkpoint"}, "cut short")
    entries = [line for line in lines if "entry" in line]
    check_entries(entries, header["viewer"])
    leaves = [rfc8785.dumps(line["entry"]) for line in entries]
    start = entries[0]["entry"]["event"]
    require(check_note(last["checkpoint"], start, leaves) == len(leaves), "own checkpoint")
    for note in kept:
        check_note(note, start, leaves)
    return check_dice(entries, lines[len(entries) :])


def check_entries(lines, viewer):
    before = None
    for seq, line in enumerate(lines, 1):
        entry, event = line["entry"], event_of(line)
        keys = set(entry) - {"slot", "seq", "move", "at"}
        require(keys in ({"event"}, {"sealed"}) and entry["seq"] == seq, "form")
        require(re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", entry["at"]), "time")
        require(entry["move"] == seq or (entry["move"], entry["at"]) == before, "move")
        before = entry["move"], entry["at"]
        require((event.get("type") == "campaign.started") == (seq == 1), "start")
        require(event or viewer != "gm", "missing opening")
        if "opening" in line:
            require(seal(line["opening"]) == entry.get("sealed"), "seal")
            require(event["type"] not in NEVER_SEALED, "never sealed")
        if event.get("type") == "campaign.revealed":
            opened = (0 < each < seq and "opening" in lines[each - 1] for each in event["entries"])
            require(all(opened), "missing opening")


def check_note(note, start, leaves):
    name, key_id, encoded = start["key"].split("+", 2)
    key = b64decode(encoded)
    require(name == start["origin"] and key[0] == 1, "key")
    require(sha256(name.encode() + b"\n" + key).hexdigest()[:8] == key_id, "key")
    origin, size, root, _, last, _ = note.split("\n")
    dash, signer, signed = last.split(" ")
    signature = b64decode(signed)
    require((dash, origin, signer, signature[:4].hex()) == ("—", name, name, key_id), "origin")
    try:
        body = f"{origin}\n{size}\n{root}\n".encode()
        Ed25519PublicKey.from_public_bytes(key[1:]).verify(signature[4:], body)
    except InvalidSignature:
        raise Rejected("signature") from None
    require(int(size) <= len(leaves), "shorter than a checkpoint")
    require(tree_root(leaves[: int(size)]) == b64decode(root), "root")
    return int(size)


def check_dice(lines, table_lines):
    tables, verdicts, slot, end, due = [], {}, 0, 0, False
    signatures, before = signatures_of(lines), None
    for line in lines:
        entry, event = line["entry"], event_of(line)
        require("slot" in entry or not due, "early table")
        kind, due = event.get("type"), False
        if "slot" in entry:
            require(entry["slot"] == slot < end, "slot")
            table = next(each for each in tables if slot < each["first"] + each["size"])
            signature = signatures.get(entry["move"])
            verdicts[entry["seq"]] = (
                check_roll(event, slot, table, signature) if event else "sealed"
            )
            slot += 1
        elif kind == "dice.rolled":
            require(event["source"] == "entered" and "seed" not in event, "no slot")
            verdicts[entry["seq"]] = "entered"
        elif kind == "dice.committed":
            size, due = event["size"], bool(tables) and before != "dice.called"
            require(event["table"] == len(tables) and size.bit_count() == 1, "table")
            require(end - slot < (1024 if before == "dice.called" else 1), "early table")
            tables.append({**event, "first": end, "salt": None, "shown": {}})
            end += size
        elif kind == "dice.salted":
            require(event["table"] == len(tables) - 1 and not tables[-1]["salt"], "salt")
            tables[-1]["salt"] = sha256(event["words"].encode()).digest()
        before = kind
    require(not due, "early table")
    require([line["table"] for line in table_lines] == list(range(len(tables))), "table lines")
    for table, line in zip(tables, table_lines, strict=True):
        nodes = {(level, index): bytes.fromhex(node) for level, index, node in line["nodes"]}
        require(len(nodes) == len(line["nodes"]), "nodes")
        root = subtree(table["shown"], nodes, table["size"].bit_length() - 1, 0)
        require(root.hex() == table["root"] and not nodes, "seed")
    return verdicts


def signatures_of(lines):
    """For each drawn move. Whether they are the beacon's, and follow a call, is not checked."""
    found, latest = {}, None
    for line in lines:
        event = event_of(line)
        if event.get("type") == "dice.drawn":
            latest = bytes.fromhex(event["signature"])
        if event.get("type") in ("dice.drawn", "dice.drawn-too"):
            found[line["entry"]["move"]] = latest
    return found


def check_roll(event, slot, table, signature):
    require((event["type"], event.get("source")) == ("dice.rolled", "committed"), "no roll")
    seed, root = bytes.fromhex(event["seed"]), bytes.fromhex(table["root"])
    salt = table["salt"] or bytes(32)
    if signature:
        salt = sha256(b"ledger/v1/draw\0" + salt + sha256(signature).digest()).digest()
    require(faces(seed, root, salt, slot, event["sides"]) == event["faces"], "faces")
    table["shown"][slot - table["first"]] = b"ledger/v1/slot\0" + slot.to_bytes(8) + seed
    return "proved" if table["salt"] else "proved-unsalted"


def subtree(shown, nodes, level, index):
    """Uses up the nodes that it needs."""
    if not any(place >> level == index for place in shown):
        require((level, index) in nodes, "nodes")
        return nodes.pop((level, index))
    if level == 0:
        return tree_root([shown[index]])
    halves = (subtree(shown, nodes, level - 1, 2 * index + side) for side in (0, 1))
    return sha256(b"\1" + b"".join(halves)).digest()


if __name__ == "__main__":
    export, *notes = map(Path, sys.argv[1:])
    print(json.dumps(verify(export.read_bytes(), [each.read_text("utf-8") for each in notes])))
