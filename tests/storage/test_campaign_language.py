from pathlib import Path

import pytest

from campaign_ledger.storage import Ledger
from campaign_ledger.storage.campaign_language import language_of


def test_it_is_read_from_a_ledger_and_from_its_export():
    name = "a #1?.db"
    with Ledger.create(name, '"lang":"ru', lang="da", table_size=2) as ledger:
        Path("export.jsonl").write_bytes(b"".join(ledger.export()))
    assert [language_of(each) for each in (name, "export.jsonl")] == ["da", "da"]


@pytest.mark.parametrize("data", [b"", b"{}\n[]", b"\xff\n\xff", b"SQLite format 3\0" + b"x" * 999])
def test_any_other_file_has_none(data):
    Path("file").write_bytes(data)
    assert [language_of(each) for each in ("file", "absent", ".", "\0")] == [None] * 4
