"""The worked values of docs/formats.md, and the proofs against independent calculations."""

import json
from hashlib import sha256
from itertools import combinations

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign_ledger.domain.engine.canonical import canonical
from campaign_ledger.domain.engine.entries import Opening
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.proofs import checkpoints, merkle, seeds
from campaign_ledger.domain.proofs.pasted_notes import exact_note
from campaign_ledger.storage import Ledger
from tests.trust import stranger
from tests.trust.forging import KEY, ORIGIN, VECTORS, saved, verify_bytes

TABLE, DICE, EXPORT = (VECTORS[each] for each in ("table", "dice", "export"))
MASTER, ROOT = bytes.fromhex(TABLE["master"]), bytes.fromhex(TABLE["root"])
EXPORTED = "".join(line + "\n" for line in EXPORT["lines"]).encode()


def test_roots_of_the_tree():
    leaves = [merkle.leaf_hash(each.encode()) for each in VECTORS["tree"]["leaves"]]
    frontier = merkle.Frontier()
    for size, leaf in enumerate(leaves, 1):
        frontier.add(leaf)
        expected = VECTORS["tree"]["roots"][str(size)]
        assert frontier.root().hex() == merkle.root_of(leaves[:size]).hex() == expected


def rfc_path(index, leaves):
    """PATH of RFC 6962, section 2.1.1."""
    if len(leaves) == 1:
        return []
    k = max(2**power for power in range(8) if 2**power < len(leaves))
    if index < k:
        return [*rfc_path(index, leaves[:k]), stranger.tree_root(leaves[k:])]
    return [*rfc_path(index - k, leaves[k:]), stranger.tree_root(leaves[:k])]


def test_every_path_is_the_rfcs_and_no_corrupt_one_holds():
    data = [bytes([each]) for each in range(21)]

    def subtree(level, position):
        return stranger.tree_root(data[position << level : position + 1 << level])

    for size in range(1, len(data) + 1):
        root = stranger.tree_root(data[:size])
        assert merkle.range_root(subtree, 0, size) == root
        for index in range(size):
            leaf, path = merkle.leaf_hash(data[index]), merkle.inclusion_path(subtree, index, size)
            assert path == rfc_path(index, data[:size])
            for claimed in range(-1, size + 1):
                holds = merkle.root_from_path(leaf, claimed, size, path) == root
                assert holds == (claimed == index)
            for step in range(len(path)):
                for corrupt in ([bytes(32)], []):
                    forged = [*path[:step], *corrupt, *path[step + 1 :]]
                    assert merkle.root_from_path(leaf, index, size, forged) != root


def test_seal():
    vector = VECTORS["seal"]
    data = canonical(vector["event"])
    assert data.hex() == vector["canonical"]
    assert Opening(bytes.fromhex(vector["salt"]), data, ()).seal() == vector["sealed"]


@settings(max_examples=50)
@given(
    st.recursive(
        st.none() | st.booleans() | st.integers(1 - 2**53, 2**53 - 1) | st.text(),
        lambda inner: (
            st.lists(inner) | st.dictionaries(st.text(st.characters(max_codepoint=127)), inner)
        ),
        max_leaves=8,
    )
)
def test_canonical_form_is_rfc_8785(value):
    assert canonical(value) == rfc8785.dumps(value)


def test_canonical_form_of_every_awkward_character():
    value = {chr(code): chr(code) + "\u2028\ufeff\x85🎲" for code in range(128)}
    assert canonical(value) == rfc8785.dumps(value)


@pytest.mark.parametrize(
    "value", [1.0, 2**53, [-(2**53)], {"ё": 1}, ["\ud800"], json.loads("[" * 33 + "]" * 33)]
)
def test_what_has_no_canonical_form_here_is_refused(value):
    with pytest.raises(BadInput):
        canonical(value)


def test_tables():
    assert [seeds.seed_of(MASTER, slot).hex() for slot in range(8)] == TABLE["seeds"]
    assert seeds.table_root(MASTER, 0, TABLE["size"]) == ROOT
    default = VECTORS["default_table"]
    assert default["size"] == seeds.DEFAULT_TABLE_SIZE
    root = seeds.table_root(bytes.fromhex(default["master"]), 0, default["size"])
    assert root.hex() == default["root"]


@pytest.mark.parametrize("proof", TABLE["proofs"])
def test_nodes(proof):
    nodes = seeds.table_nodes(MASTER, 0, 8, proof["shown"])
    assert [[level, index, node.hex()] for level, index, node in nodes] == proof["nodes"]


def test_nodes_reach_the_root_for_any_seeds_shown_and_cover_none():
    leaves = dict(enumerate(seeds.table_leaves(MASTER, range(8))))
    for shown in (each for n in range(9) for each in combinations(range(8), n)):
        nodes = seeds.table_nodes(MASTER, 0, 8, shown)
        assert seeds.root_from_nodes(8, {place: leaves[place] for place in shown}, nodes) == ROOT
        assert seeds.nodes_from_known(8, leaves, [], shown) == nodes
        if nodes:
            assert seeds.root_from_nodes(8, leaves, nodes) is None


@pytest.mark.parametrize("roll", DICE["rolls"])
def test_faces(roll):
    slot, words = roll["slot"], DICE["words"] if roll["salted"] else None
    seed = bytes.fromhex(TABLE["seeds"][slot])
    assert seeds.roll_key(seed, ROOT, seeds.salt_of(words), slot).hex() == roll["key"]
    assert list(seeds.faces_of(seed, ROOT, words, slot, roll["sides"])) == roll["faces"]


def test_salt_and_a_draw_that_is_thrown_away():
    assert seeds.salt_of(DICE["words"]).hex() == DICE["salt"]
    retry = DICE["retry"]
    assert seeds.face_of(bytes.fromhex(retry["key"]), retry["die"], retry["sides"]) == retry["face"]


def test_checkpoint():
    vector = VECTORS["checkpoint"]
    key = checkpoints.verifier_key(ORIGIN, KEY)
    signed = checkpoints.sign(ORIGIN, vector["size"], bytes.fromhex(vector["root"]), KEY)
    assert (key, signed.note()) == (vector["verifier_key"], vector["note"])
    assert checkpoints.public_key_in(key, ORIGIN).hex() == vector["public_key"]
    assert signed.signature[:4].hex() == vector["key_id"]
    assert exact_note(vector["note"]) == signed
    assert signed.signed_by(key)
    assert not signed._replace(size=9).signed_by(key)
    assert not signed.signed_by(checkpoints.verifier_key(ORIGIN, sha256(KEY).digest()))


def test_the_export_passes_history_and_dice():
    with Ledger.open(saved(EXPORTED)) as export:
        findings = export.verify([EXPORT["earlier_checkpoint"]])
        assert exact_note(export.checkpoint()).root.hex() == EXPORT["root"]
        again = list(map(json.loads, export.export()))
    assert again == list(map(json.loads, EXPORT["lines"]))
    assert (findings.problems, findings.unfinished, findings.proved_rolls) == ([], set(), 2)
    word = findings.on_gms_word
    assert (word.after_checkpoint, word.entered_rolls) == (7, 1)
    assert (word.unsalted_rolls, word.sealed_rolls) == (1, 1)


def test_the_strangers_verdicts_on_the_export():
    verdicts = stranger.verify(EXPORTED, [EXPORT["earlier_checkpoint"]])
    assert {str(seq): each for seq, each in verdicts.items()} == EXPORT["verdicts"]


def test_the_last_opening_needs_its_node_taken_away():
    lines = list(map(json.loads, EXPORT["lines"]))
    lines[0]["viewer"], lines[5]["opening"] = "gm", EXPORT["opening_of_5"]

    def findings():
        return verify_bytes("".join(json.dumps(line) + "\n" for line in lines).encode())

    assert [problem.check for problem in findings().problems] == ["dice"]
    lines[10]["nodes"] = []
    assert (findings().problems, findings().proved_rolls) == ([], 3)
