"""A small duel, and ways to look into it and to forge its export."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import rfc8785

from campaign_ledger.domain.proofs.checkpoints import sign
from tests.kit import campaign

DECLARED = """
duel join Anna --perk accuracy:2 --perk quickness --said "I have shot since I was six."
duel join Boris --perk endurance:2 --perk medicine
duel challenge Anna Boris
duel accept Boris
duel aim Anna leg --delay 1 --said "I wait, then his leg." --source https://forum.example/p/7
duel aim Boris --said "I fire at once."
"""


def record(line, *more):
    """The move's number."""
    return campaign(f"{line} --json", *more).json["move"]


def seqs(kind, options=""):
    return [each["seq"] for each in campaign(f"log --json --type {kind} {options}").json]


def roll(line="d6"):
    """The number of a free roll's own entry."""
    events = campaign(f"roll {line} --json").json["events"]
    return next(each["seq"] for each in events if each["type"] in ("dice.rolled", "dice.reused"))


def audit(seq, options="", code=0):
    return campaign(f"audit {seq} --json {options}", code=code).json


def page(seq, options="", code=0):
    return " ".join(campaign(f"audit {seq} {options}", code=code).out.split())


def export_lines(options=""):
    return [json.loads(line) for line in campaign(f"export {options}").out.split("\n") if line]


def save(lines):
    """Returns the option that reads them."""
    Path("copy.jsonl").write_text("".join(json.dumps(each) + "\n" for each in lines), "utf-8")
    return "--ledger copy.jsonl"


def leaf(data):
    return sha256(b"\0" + data).digest()


def _split(leaves):
    half = 1 << (len(leaves) - 1).bit_length() - 1
    return leaves[:half], leaves[half:]


def tree_root(leaves):
    """RFC 6962, section 2.1."""
    if len(leaves) == 1:
        return leaves[0]
    return sha256(b"\1" + b"".join(map(tree_root, _split(leaves)))).digest()


def tree_path(leaves, index):
    """RFC 6962, section 2.1.1, in base64."""
    if len(leaves) == 1:
        return []
    left, right = _split(leaves)
    if index < len(left):
        return [*tree_path(left, index), b64encode(tree_root(right)).decode()]
    return [*tree_path(right, index - len(left)), b64encode(tree_root(left)).decode()]


def leaves_of(lines):
    return [leaf(rfc8785.dumps(each["entry"])) for each in lines if "entry" in each]


def signed_again(lines, ledger):
    """As a GM would, who holds the key."""
    head, leaves = ledger.store().head, leaves_of(lines)
    note = sign(head.origin, len(leaves), tree_root(leaves), head.signing_key).note()
    return [*lines[:-1], {"checkpoint": note}]
