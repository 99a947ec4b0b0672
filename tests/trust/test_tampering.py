"""Someone changes a ledger or an export, and does not sign it again."""

import json
import shutil
from contextlib import suppress
from hashlib import sha256

import pytest
import rfc8785

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.storage import Ledger
from tests.kit import campaign, play
from tests.trust import stranger
from tests.trust.forging import (
    Draft,
    alter,
    editor,
    fields_of,
    seal,
    start,
    verify_bytes,
    verify_in_stretches,
)

SMALL = """
duel join Anna --perk accuracy
duel join Boris
dice salt 5551234567890 --from Boris
duel challenge Anna Boris --said "At dawn"
roll d100 --by Anna
roll d20 --hidden
undo 17 --reason "Too soon"
roll d100 --by Anna
roll d6 --dice 4
roll d12 --to Boris
reveal 3
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("small") / "campaign.db"
    with start(path, SMALL, table_size=2) as ledger:
        assert ledger.verify().verdict == "verified"
        assert len(ledger.store().snapshot_places()) == 1
        assert verify_in_stretches(ledger) == ledger.verify()
        return path, Draft(ledger), Draft(ledger, "public")


@pytest.fixture
def draft(original):
    return original[1].copy()


@pytest.fixture
def sql(original):
    """A copy of the ledger in this folder, open in a database editor, with the guards gone."""
    shutil.copy(original[0], "campaign.db")
    with editor() as connection:
        yield connection.execute


def failure(*options):
    found = campaign("verify --json", *options, code=1).json
    assert found["verdict"] == "failed"
    if not options:
        # Where the stretches pass nothing, or cannot be read, the whole check gives the verdict.
        with Ledger.open("campaign.db") as ledger, suppress(LedgerError):
            assert verify_in_stretches(ledger) is None
    return found


def test_each_field_of_each_entry_and_opening_in_a_ledger(sql, draft):
    tried = 0
    with Ledger.open("campaign.db") as ledger:
        for table in ("entries", "openings"):
            update = f"UPDATE {table} SET state = ? WHERE seq = ?"
            for seq, state in sql(f"SELECT seq, state FROM {table}").fetchall():
                for path in fields_of(json.loads(state)):
                    alter(changed := json.loads(state), path)
                    sql(update, (rfc8785.dumps(changed), seq))
                    assert ledger.verify().first_bad == seq, (table, seq, path)
                    tried += 1
                sql(update, (state, seq))
        assert ledger.verify().verdict == "verified"
    assert tried > 6 * len(draft.lines)


def test_each_field_of_each_line_of_an_export(draft):
    """An export has no hash for each entry, so one is located by what disagrees with it."""
    unlocated = set()
    for seq, line in enumerate(draft.lines, 1):
        whole, move, kind = json.dumps(line), line["entry"]["move"], draft.event(seq)["type"]
        for path in fields_of(json.loads(whole)):
            alter(draft.lines[seq - 1], path)
            data = draft.as_altered()
            draft.lines[seq - 1] = json.loads(whole)
            findings = verify_bytes(data)
            assert findings.verdict == "failed", (seq, path)
            with pytest.raises((stranger.Rejected, KeyError)):
                stranger.verify(data)
            bad = findings.first_bad
            if bad is None or draft.entry(bad)["move"] != move:
                unlocated.add((kind, path[2] if path[1] == "event" else path[1]))
                assert (1, len(draft.lines)) in [each.between for each in findings.problems]
    # No rule repeats these texts, a false table shows only at its rolls, and earlier rules give
    # these moves the same events.
    assert unlocated == {
        ("campaign.started", "title"),
        ("campaign.undo", "reason"),
        ("duel.challenge", "said"),
        ("duel.challenge", "rules"),
        ("dice.roll", "rules"),
        ("dice.committed", "root"),
        ("dice.committed", "size"),
    }


def test_each_field_of_the_lines_around_the_entries(original):
    public = original[2]
    for part in ("tables", "last"):
        for path in fields_of(getattr(public, part)):
            alter(getattr(changed := public.copy(), part), path)
            assert verify_bytes(changed.as_altered()).verdict == "failed", path


def test_dropping_swapping_repeating_and_cutting_in_an_export(original):
    header, *lines = original[2].as_altered().splitlines(keepends=True)
    size = len(original[2].lines)
    for i in [*range(0, size - 1, 5), *range(size - 1, len(lines) - 1)]:
        for name, changed, bad in (
            ("drop", lines[:i] + lines[i + 1 :], i + 1),
            ("swap", [*lines[:i], lines[i + 1], lines[i], *lines[i + 2 :]], i + 1),
            ("repeat", lines[: i + 1] + lines[i:], i + 2),
            ("cut", lines[:i], i + 1),
            ("cut within", [*lines[:i], lines[i][:30]], i + 1),
        ):
            findings = verify_bytes(b"".join([header, *changed]))
            assert findings.verdict == "failed", (name, i)
            assert i >= size - 1 or findings.first_bad == bad, (name, i)


def test_dropping_swapping_and_cutting_in_a_ledger(sql, draft):
    sql("CREATE TEMP TABLE whole AS SELECT * FROM entries")
    swap = (
        "UPDATE entries SET (topic, state, leaf) = (SELECT topic, state, leaf FROM whole "
        "WHERE whole.seq = 2 * ?1 + 1 - entries.seq) WHERE seq IN (?1, ?1 + 1) "
        "AND ?1 < (SELECT max(seq) FROM whole)"
    )
    with Ledger.open("campaign.db") as ledger:
        for seq in range(1, len(draft.lines) + 1):
            for edit in (swap, *(f"DELETE FROM entries WHERE seq {op} ?" for op in ("=", ">="))):
                if sql(edit, (seq,)).rowcount:
                    assert ledger.verify().first_bad == seq, (edit, seq)
                sql("INSERT OR REPLACE INTO entries SELECT * FROM whole")


def test_an_entry_changed_with_its_own_hash_fails_against_the_saved_root(sql, draft):
    (seq,) = draft.all("campaign.undo")
    draft.event(seq)["reason"] = "Asked for"
    data = rfc8785.dumps(draft.entry(seq))
    leaf = sha256(b"\0" + data).digest()
    sql("UPDATE entries SET state = ?, leaf = ? WHERE seq = ?", (data, leaf, seq))
    assert failure()["problems"][0]["between"] == [1, len(draft.lines)]


@pytest.mark.parametrize(
    ("edit", "check", "bad"),
    [
        ("UPDATE openings SET salt = zeroblob(32) WHERE seq = 7", "history", 7),
        ("DELETE FROM openings WHERE seq = 7", "history", 7),
        ("UPDATE openings SET seen_by = '[\"Anna\"]' WHERE seq = 7", "rules", 7),
        ("DELETE FROM reveals WHERE seq = 3", "history", 3),
        ("INSERT INTO reveals SELECT campaign, 7, since FROM reveals LIMIT 1", "history", 7),
        ("UPDATE entries SET topic = 'campaign.noted' WHERE seq = 4", "history", 4),
        ("UPDATE campaigns SET signing_key = zeroblob(32)", "history", None),
        ("UPDATE campaigns SET size = size - 2", "history", None),
        ("UPDATE campaigns SET master = zeroblob(32)", "dice", 18),
    ],
)
def test_the_rows_beside_the_entries(sql, edit, check, bad):
    sql(edit)
    found = failure()
    assert check in [problem["check"] for problem in found["problems"]]
    assert bad is None or found["first_bad"] == bad


@pytest.mark.parametrize(
    ("table", "kind", "old", "new"),
    [
        ("entries", "campaign.undo", '"v":1', '"v":1,"ø":1'),
        ("entries", "campaign.undo", '"seq"', '"séq"'),
        ("openings", "duel.perks-chosen", '"accuracy"', '"меткость"'),
    ],
)
def test_a_key_that_is_not_ascii_fails_in_its_place(sql, draft, table, kind, old, new):
    """Also with its own hashes mended, and in a mapping, whose keys no model lists."""
    seq = draft.all(kind)[0]
    line = json.loads(rfc8785.dumps(draft.lines[seq - 1]).decode().replace(old, new))
    assert line != draft.lines[seq - 1]
    if table == "openings":
        line["entry"]["sealed"] = seal(line["opening"])
        state = rfc8785.dumps(line["opening"]["event"])
        sql("UPDATE openings SET state = ? WHERE seq = ?", (state, seq))
    data = rfc8785.dumps(line["entry"])
    leaf = sha256(b"\0" + data).digest()
    sql("UPDATE entries SET state = ?, leaf = ? WHERE seq = ?", (data, leaf, seq))
    problem = failure()["problems"][0]
    assert (problem["seq"], problem["why"]) == (seq, f"Entry #{seq} is not a well-formed entry.")


def test_a_forged_opening_stops_other_readers_too(sql):
    sql("UPDATE openings SET state = replace(state, 'accuracy', 'medicine')")
    assert "does not match its seal" in campaign("log", code=3).err


@pytest.mark.parametrize("back", [0, 1], ids=["where a move ends", "within a move"])
def test_a_forged_snapshot(sql, back):
    with Ledger.open("campaign.db") as ledger:
        size, state, ledger_state = ledger.view().state
        with ledger.appending() as appender:
            appender.save_snapshot(
                Snapshot(size - back, state._replace(finished=True), ledger_state)
            )
    assert [problem["check"] for problem in failure()["problems"]] == ["projections"]


def test_an_older_file_fails_against_a_kept_checkpoint_for_good(original, draft):
    size = len(draft.lines)
    shutil.copy(original[0], "campaign.db")
    campaign("checkpoint --out early.txt")
    play("roll d100")
    campaign("checkpoint --out kept.txt")
    shutil.copy(original[0], "campaign.db")
    campaign("verify --checkpoint early.txt")
    assert failure("--checkpoint", "kept.txt")["first_bad"] == size + 1
    play("note Rain\nroll d100")
    found = failure("--checkpoint", "kept.txt", "--checkpoint", "early.txt")
    assert found["problems"][0]["between"] == [size + 1, size + 4]


def test_at_checks_up_to_a_move_and_still_compares_later_checkpoints(sql, draft):
    campaign("checkpoint --out kept.txt")
    campaign("export --out public.jsonl")
    for ledger in ("campaign.db", "public.jsonl"):
        line = f"verify --ledger {ledger} --as public --checkpoint kept.txt --json"
        early = campaign(line, "--at", 4).json
        assert (early["entries"], early["waiting"], early["checkpoints"]) == (6, [3], 1)
        assert 3 not in campaign(line).json["waiting"]
    sql("UPDATE entries SET state = '{}' WHERE seq = 30")
    assert campaign("verify --at 20 --json").json["verdict"] == "verified"
    assert failure("--at", 30)["first_bad"] == 30
    assert "no entry #999" in campaign("verify --at 999", code=1).err
