import csv
import io
from pathlib import Path

from tests.kit import campaign, play


def test_the_file_is_the_printed_table_as_russian_and_danish_excel_read_it(ledger):
    play('duel join "Пётр; младший"\nduel join Søren\nduel adjust Søren --points -2 --reason =1+1')
    for options in ("", "--detail"):
        printed = campaign(f"score --format csv {options}").out
        assert printed.startswith("rank,name,points")
        assert campaign(f"score --format csv {options} --out -").out == printed
        campaign(f"score --format csv {options} --out s.csv")
        data = Path("s.csv").read_bytes()
        assert data.startswith(b"\xef\xbb\xbfrank;name;points")
        assert data.count(b"\r\n") == data.count(b"\n") == 3
        saved = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
        assert list(saved) == list(csv.reader(io.StringIO(printed)))


def test_no_formula_starts_where_an_english_excel_splits_the_file(ledger):
    play("duel join a,=1+1,b")
    campaign("score --format csv --out s.csv")
    assert "a,'=1+1,b" in Path("s.csv").read_text("utf-8-sig")


def test_a_file_needs_the_csv_format(ledger):
    assert "--format csv" in campaign("score --out s.csv", code=2).err
    assert not Path("s.csv").exists()
