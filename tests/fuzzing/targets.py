"""Readers with the input to throw at them. Each may refuse, but must not crash or hang.

A target works in the current folder, and returns a strategy and the function that it feeds.
"""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import strategies as st

from campaign_ledger.application.inputs.text_files import decode
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.scripts import Script
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.dice.faces import read_faces
from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.proofs.pasted_notes import read_notes
from campaign_ledger.storage import Ledger
from tests.fuzzing.posts import pasted_posts
from tests.kit import ROOT, campaign, play
from tests.reading.corpus import club, scenes

EXAMPLES = ROOT / "examples"
ODD_WORDS = st.sampled_from(
    [
        "",
        "0",
        "-1",
        "−1",
        "1000000",
        "-1000000",
        "9" * 30,
        "1.5",
        "1e9",
        "²",
        "٣",
        "gm",
        "--",
        "-",
        ",",
    ]
) | st.text(max_size=8)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 70) | st.floats() | ODD_WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ODD_WORDS, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def spliced(draw, original, pieces):
    """A sequence with a few stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(original)))
        original = original[:start] + draw(pieces) + original[start + draw(st.integers(0, 2)) :]
    return original


def dice():
    def read(text):
        with suppress(CampaignError):
            read_faces(text)
        with suppress(CampaignError):
            expression = read_expression(text)
            assert read_expression(expression.text) == expression

    pieces = st.text("0123456789dDдкT%+-−– ,;", max_size=12) | ODD_WORDS
    return pieces | spliced("2d6 + d% - 3", pieces), read


def scripts():
    """An example up to some line, that line with other words in it, and then stray bytes."""
    ledger = Ledger.create("scripts.db", "Fuzz", table_size=2)
    examples = [path.read_text("utf-8").splitlines() for path in sorted(EXAMPLES.glob("*.play"))]
    known = sorted({word for lines in examples for line in lines for word in split_words(line)})
    words = st.lists(st.sampled_from(known) | ODD_WORDS, max_size=2)

    @st.composite
    def script(draw):
        lines = [line for line in draw(st.sampled_from(examples)) if split_words(line)]
        cut = draw(st.integers(0, len(lines) - 1))
        changed = draw(spliced(split_words(lines[cut]), words))
        last = " ".join(f'"{word}"' for word in changed)
        text = "\n".join([*lines[:cut], last, *lines[cut + 1 : cut + 4]])
        return text.encode(draw(st.sampled_from(["utf-8", "utf-8", "utf-16"])), "replace")

    def read(data):
        with suppress(CampaignError), ledger.batch(dry_run=True) as batch:
            Script("fuzz", decode(data, "fuzz"), EXAMPLES, parse_request).play(batch)

    loose = st.text("ab #\"'«»“”„‘’=-—\\\t\r\n", max_size=30).map(str.encode) | st.binary(
        max_size=40
    )
    return st.one_of(script(), script(), script(), loose), read


def checkpoints():
    ledger = Ledger.create("checkpoints.db", "Fuzz", table_size=2)
    note = ledger.checkpoint()

    def read(text):
        with suppress(CampaignError):
            if ledger.verify([text]).verdict == "verified":
                assert {each.note() for each in read_notes(text).checkpoints} == {note}

    return spliced(note, st.text("> \r\n-—=+/0Aa", max_size=4) | ODD_WORDS), read


def exports():
    """A value anywhere in an export is replaced, or its lines or bytes are spliced."""
    campaign("init Fuzz --table-size 2")
    play("""
        duel join A --perk fortune
        duel join B
        dice salt 1234567890 --from A
        duel challenge A B
        duel accept B
        duel aim A air
        duel aim B air
        duel fire A --dice 2,1
        undo --reason x
        roll 2d6 --hidden
        roll d6
        roll d6 --by A
    """)
    whole = campaign("export --as gm").out.encode()
    lines = whole.splitlines(keepends=True)

    @st.composite
    def edited(draw):
        index = draw(st.integers(0, len(lines) - 1))
        holder = line = json.loads(lines[index])
        while True:
            key = draw(
                st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
            )
            if not (
                isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 5))
            ):
                break
            holder = holder[key]
        holder[key] = draw(JSON)
        return b"".join([*lines[:index], json.dumps(line).encode() + b"\n", *lines[index + 1 :]])

    def read(data):
        Path("fuzz.jsonl").write_bytes(data)
        for command in ("verify", "replay", f"audit {len(lines) - 7}"):
            assert campaign(f"{command} --ledger fuzz.jsonl", code=None).code in (0, 1, 2, 3)

    moved = spliced(lines, st.lists(st.sampled_from(lines), max_size=2)).map(b"".join)
    return st.one_of(edited(), edited(), moved, spliced(whole, st.binary(max_size=3))), read


def posts():
    return pasted_posts(scenes(".")[1] | club(".")[1])


TARGETS = {each.__name__: each for each in (dice, scripts, checkpoints, exports, posts)}
