"""Files that come from a stranger, or through Notepad."""

import json
from pathlib import Path

import pytest

from tests.kit import campaign
from tests.trust.forging import KEY, Draft, master_of, start

SCRIPT = """
duel join "Ёлкин 👨‍🚀" --perk fortune
duel join Søren --perk medicine
note "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[\u2028{0} \\"
roll d6
roll d8 --to Søren
roll d10 --hidden
"""


@pytest.fixture
def record():
    with start(script=SCRIPT) as ledger:
        yield ledger


@pytest.fixture
def text(record):
    return b"".join(record.export()).decode()


def run(data, command="verify", code=0):
    Path("given.jsonl").write_bytes(data.encode() if isinstance(data, str) else data)
    return campaign(f"{command} --ledger given.jsonl", code=code)


def test_an_export_that_was_saved_again_still_reads(text):
    expected = campaign("log --as public").out
    for data in (
        text.replace("\n", "\r\n"),
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode("utf-16"),
        text.rstrip("\n"),
        text.replace("\n", "\n\n"),
        "".join(json.dumps(json.loads(line)) + "\n" for line in text.split("\n")[:-1]),
        "".join(
            json.dumps(json.loads(line), ensure_ascii=False) + "\n" for line in text.splitlines()
        ),
    ):
        assert run(data).out.startswith("partial")
        assert run(data, "log").out == expected


def test_a_players_export_reads_as_that_player_or_as_public_only(record):
    for name in ("Ёлкин", "Søren"):
        own = b"".join(record.export(name))
        assert run(own, "log").out == campaign("log --as", name).out
    assert run(own, "export").out == campaign("export").out
    assert run(own, "verify --as public").out == campaign("verify --as public").out
    for viewer in ("gm", "Ёлкин"):
        assert "made for Søren" in run(own, f"log --as {viewer}", code=2).err
    assert "can only be read" in run(own, "note Rain", code=3).err


def test_no_export_holds_the_keys_or_a_seed_to_come(record):
    exported = b"".join(record.export("gm")).decode()
    assert exported.count('"seed"') == 3
    assert KEY.hex() not in exported
    assert master_of(0).hex() not in exported


def test_what_is_altered_or_cut_fails_and_is_not_read(text):
    header, first, *_ = lines = text.split("\n")
    for data in (
        text.replace("S\\u00f8ren", "Soren"),
        text.replace("campaign.started", "campaign.begun"),
        text.replace("dice.totalled", "os.system"),
        text.replace('"seq":5', '"seq":5,"seq":5'),
        text.replace('"seq":5', '"seq":5.0'),
        text.replace('"total":', '"total":NaN,"x":'),
        text.replace('"total":', '"total":' + "9" * 5000),
        text.replace("Test", "\\ud800"),
        text.replace("}}\n", '}, "opening": null}\n', 1),
        text.replace('{"table": 0', '{"table": false'),
        text.encode().replace(b"\\u00f8", b"\xf8"),
        text + first + "\n",
        text + text,
        text[:-20],
        header + "\n",
        header + "\n" + lines[-2],
        header + "\n[]\n",
    ):
        assert run(data, "verify --json", code=1).json["verdict"] == "failed"
        assert run(data, "status", code=3).out == ""
    assert "cut short after entry #1." in run(f"{header}\n{first}\n{first[:50]}", code=1).out


def test_a_public_export_cannot_pass_for_the_gms(text):
    found = run(text.replace('"public"', '"gm"', 1), "verify --json", code=1).json
    assert found["first_bad"] == 3


def test_what_is_too_large_or_too_deep_is_refused(text):
    header = text.split("\n")[0]
    for line, why in (
        ('{"entry": "%s"}' % ("x" * 2**22), "4 MB"),
        ('{"entry": %s}' % ("[" * 32 + "]" * 32), "32 deep"),
        ("[" * 200_000, "32 deep"),
    ):
        assert why in run(f"{header}\n{line}\n", code=2).err


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"\xff\xfe\0",
        b"[" * 5000,
        b'{"format": 1}',
        b'{"format": "other/9", "viewer": "public"}',
        b'{"format": "campaign-ledger/1"}',
        b'{"format": "campaign-ledger/1", "viewer": "\\u001b[2J"}',
    ],
    ids=range(8),
)
def test_what_is_no_export_gets_a_clear_error(data):
    assert "given.jsonl" in run(data, code=3).err


def test_what_is_newer_asks_for_an_upgrade(record, text):
    assert "Upgrade" in run(text.replace("campaign-ledger/1", "campaign-ledger/2", 1), code=3).err
    for change in ({"v": 2}, {"type": "chess.moved"}):
        draft = Draft(record, "public")
        draft.event(draft.all("campaign.noted")[0]).update(change)
        for command in ("verify", "log"):
            assert "Upgrade" in run(draft.as_signed(), command, code=3).err


@pytest.mark.parametrize("at", [5, "2026-99-99T00:00:00Z"])
def test_a_signed_entry_with_no_real_time_is_damaged(record, at):
    draft = Draft(record, "public")
    draft.entry(5)["at"] = at
    assert "#5" in run(draft.as_signed(), "log", code=3).err
    assert run(draft.as_signed(), "verify --json", code=1).json["first_bad"] == 5
