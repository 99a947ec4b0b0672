import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from PIL import Image

from campaign_ledger.application.duel.roster import read_roster
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.domain.errors import CampaignError
from tests.kit import campaign, play

EXPECTED = [
    ("Фёдор Лунин", "owl", "Поэт, игрок", {"accuracy": 2, "iron-will": 1}),
    ("Ольга Зимина", "7", None, {"fortune": 1, "quickness": 1, "socialite": 1}),
]
CLEAN = (
    "name,player,perks,bio\n"
    'Фёдор Лунин,owl,"accuracy:2, iron-will","Поэт, игрок"\n'
    'Ольга Зимина,7,"fortune, quickness, socialite",\n'
)
SPREAD = [
    ["ИМЯ", "Игрок:", "Перк 1", "перк №2", "Перк3", "О  себе"],
    [" Фёдор\u00a0Лунин ", "owl", "Точность 2", "Твёрдая воля", "—", "Поэт, игрок"],
    ["Ольга Зимина", 7, "Фортуна", "БЫСТРОТА", "Светский Лев/Львица"],
]


def joined(separator, rows=SPREAD, end="\r\n"):
    return end.join(separator.join(map(str, row)) for row in rows)


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def repacked(data, change):
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part) if name.endswith("sheet2.xml") else part)
    return file.getvalue()


def load(data, options="", code=0):
    Path("roster").write_bytes(data.encode() if isinstance(data, str) else data)
    return campaign(f"duel roster roster {options}", code=code)


def duellists():
    sheets = campaign("show --json").json
    return [(each["name"], each["player"], each["bio"], each["duel"]["perks"]) for each in sheets]


FORMS = {
    "clean": CLEAN,
    "a mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR alone": CLEAN.replace("\n", "\r"),
    "spaces after commas": CLEAN.replace(',"', ', "'),
    "the header again": CLEAN + "name,player,perks,bio\n",
    "a title that could be a header": "Персонаж;Игрок;Навыки;Описание\n" + joined(";"),
    "a comment and a count": CLEAN + "# more to come,,,\nВсего игроков: 2,,,\n",
    "one title over the perks": workbook(
        A=[["Имя", "Игрок", "Перки", None, None, "О себе"], *SPREAD[1:]]
    ),
    "errors in cells that are not read": workbook(
        A=[[*row[:2], "#DIV/0!", *row[2:]] for row in SPREAD], B=[["#REF!"]]
    ),
    "a line break and a tab in a name": CLEAN.replace("Фёдор Лунин", '"Фёдор\r\nЛунин"').replace(
        "а З", "а\tЗ"
    ),
    "first and last names": CLEAN.replace("name", "First Name,Last Name")
    .replace("р Л", "р,Л")
    .replace("а З", "а,З"),
    "in a fence": f"```csv\n{CLEAN}```\n",
    "a total": CLEAN + "Итого: 2,,,\n",
    "perks on lines": CLEAN.replace("2, iron", "2\niron").replace("e, quick", "e и quick"),
    "semicolons in 1251": joined(";").encode("cp1251"),
    "tabs in UTF-16": joined("\t").encode("utf-16"),
    "a sep line": "sep=~\r\n" + joined("~"),
    "title rows": "Имя;сезон 2\nЗима, 1831\n;;;\n\n" + joined(";"),
    "a workbook": workbook(notes=[["ideas"]], list=[["Зима"], [], *([None, *r] for r in SPREAD)]),
    "a workbook that understates its size": repacked(
        workbook(list=SPREAD), lambda part: part.replace(b'ref="A1:F3"', b'ref="A1:B2"')
    ),
}


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_duellists(ledger, data):
    load(data)
    assert duellists() == EXPECTED


def test_danish_in_1252_with_a_commoner_and_an_unknown_column(ledger):
    done = load("Navn;Alder;Commoner;\nSøren Kjær;41;ja;x\n".encode("cp1252"))
    assert "left out: Alder, #4" in done.err
    assert campaign("show Søren --json").json["duel"]["commoner"] is True


def test_a_portrait_is_found_beside_the_roster(ledger):
    Path("season").mkdir()
    Image.new("RGB", (2, 2)).save("season/ada.png")
    Path("season/r.csv").write_text("name,portrait\nAda,ada.png\nBo,https://example.org/b\nCy,-\n")
    campaign("duel roster season/r.csv")
    ada, bo, cy = (each["portrait"] for each in campaign("show --json").json)
    assert (ada[:7], bo, cy) == ("sha256:", "https://example.org/b", None)


def test_one_of_several_sheets_must_be_named(ledger):
    data = workbook(old=[["name"], ["Ada"]], new=SPREAD)
    assert "old, new" in load(data, code=2).err
    assert "has no sheet" in load(data, "--sheet newer", code=2).err
    load(data, "--sheet NEW")
    assert duellists() == EXPECTED


def padded(filler):
    return repacked(workbook(a=SPREAD), lambda p: p.replace(b"</sheetD", filler + b"</sheetD"))


BAD = {
    "an unknown perk": (lambda: CLEAN + "Ada,,acuracy\n", 1, "roster:4: Refused"),
    "too many points": (lambda: CLEAN + '\nAda,,"accuracy 2; endurance 2"\n', 1, "roster:5:"),
    "a name twice": (lambda: CLEAN + "ФЕДОР ЛУНИН\n", 1, "already in row 2"),
    "no name": (lambda: CLEAN + ",owl,fortune\n", 1, "roster:4:"),
    "a kept name": (lambda: CLEAN + "GM\n", 1, "roster:4:"),
    "a long name": (lambda: CLEAN + "x" * 201, 2, "200"),
    "a long text": (lambda: CLEAN + "Ada,,," + "x" * 20_001, 2, "roster:4:"),
    "an unquoted comma": (lambda: CLEAN + "Ada,,fortune,rich, idle\n", 2, "more cells"),
    "an open quote": (lambda: CLEAN + 'Ada,,,"rich\nBo,,,\n', 2, "roster:4: Error: The quotes"),
    "two name columns": (lambda: "name,Имя\nAda,Ада\n", 2, "mean the same"),
    "a whole name and a part": (lambda: "ФИО,Фамилия\nАда Лунина,Лунина\n", 2, "ФИО, Фамилия"),
    "a link that is no web link": (lambda: "name,portrait\nAda,file:///a\n", 2, "http"),
    "neither yes nor no": (lambda: "name,commoner\nAda,perhaps\n", 2, "yes or no"),
    "no header": (lambda: "Ada,owl\n", 2, "no header"),
    "nothing": (lambda: "", 2, "no header"),
    "only a header": (lambda: "name\n", 2, "no duellist"),
    "too many rows": (lambda: "name\n" + "a\n" * 2001, 2, "2000 rows"),
    "endless lines": (lambda: CLEAN + "\n" * 2**20, 2, "lines"),
    "an endless row": (lambda: CLEAN + "," * 200_000, 2, "at most"),
    "an old workbook": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), 2, ".xls"),
    "half a workbook": (lambda: workbook(a=SPREAD)[:900], 2, "damaged"),
    "broken XML": (lambda: padded(b"<row"), 2, "damaged"),
    "a formula": (lambda: workbook(a=[*SPREAD, ["Ada", "=1+1"]]), 2, "B4"),
    "a zip bomb": (lambda: padded(b" " * 65 * 2**20), 2, "too large"),
    "endless tags": (lambda: padded(b"<row/>" * 400_000), 2, "too large"),
    "wide rows": (lambda: padded(b'<row><c r="XFD9"/></row>' * 99), 2, "too large"),
    "entities": (
        lambda: repacked(workbook(a=SPREAD), lambda p: b'<!DOCTYPE a [<!ENTITY b "c">]>' + p),
        2,
        "damaged",
    ),
}


@pytest.mark.parametrize(("data", "code", "cause"), BAD.values(), ids=BAD)
def test_a_bad_roster_records_nobody(ledger, data, code, cause):
    assert cause in load(data(), code=code).err
    assert duellists() == []


def test_a_roster_with_one_who_has_joined_records_nobody(ledger):
    campaign('duel join "Ольга Зимина"')
    assert "Ольга Зимина has already joined" in load(CLEAN, code=1).err
    assert len(duellists()) == 1


@settings(max_examples=60)
@given(st.sampled_from(list(FORMS)), st.integers(0, 9999), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused_in_words(form, place, noise):
    data = FORMS[form].encode() if isinstance(FORMS[form], str) else FORMS[form]
    place %= len(data)
    Path("roster").write_bytes(data[:place] + noise + data[place + 1 :])
    try:
        outcome = [join.name for join in read_roster(Files(Path()), "roster", None, None)]
    except CampaignError as error:
        outcome = [str(error.message)]
    assert outcome
    assert all(outcome)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Пётр Заозерский", "cp866"), ("Søren Kjær", "cp850"), ("Пётр Заозерский", "mac_cyrillic")],
)
def test_an_older_encoding_can_be_named(ledger, name, encoding):
    data = f"name\n{name}\n".encode(encoding)
    load(data, f"--encoding {encoding}")
    assert duellists()[0][0] == name


@pytest.mark.parametrize(
    "data",
    ["name\nПётр Заозерский\n".encode("cp866"), "name\nПётр\n".encode() + b"\xc0\xed\xed\xe0"],
)
def test_what_no_encoding_explains_is_refused(ledger, data):
    assert "--encoding" in load(data, code=2).err


def test_windows_text_that_only_resembles_those_is_read(ledger):
    load("name;bio\nГёте;«Їжак» № 5 — © Рёрих…\n".encode("cp1251"))
    assert duellists()[0][:3] == ("Гёте", None, "«Їжак» № 5 — © Рёрих…")


def test_a_roster_that_a_script_expects_to_be_refused_records_no_row(ledger):
    Path("roster").write_text("name\nAnna\nBob\n")
    play("duel join Bob\nrefused duel roster roster")
    assert [each[0] for each in duellists()] == ["Bob"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Имя;Фамилия\nИван;Орлов\nВера;\n;Лунин", ["Иван Орлов", "Вера", "Лунин"]),
        (
            "Фамилия;Имя;Отчество\nОрлов;Иван;Ильич\nЛунина;Вера;—",
            ["Иван Ильич Орлов", "Вера Лунина"],
        ),
        ("Efternavn;Fornavn\nKjær;Søren", ["Søren Kjær"]),
        ("Surname\nOrlov", ["Orlov"]),
    ],
)
def test_a_name_in_several_columns(ledger, text, names):
    assert "left out" not in load(text).err
    assert [each[0] for each in duellists()] == names


@pytest.mark.parametrize("saved", ["_x0041_", "_x005F_x0041_"])
def test_a_cell_that_looks_like_an_escape_stays_as_typed(ledger, saved):
    load(workbook(a=[["name", "bio"], ["Ada", f"{saved}_x000D_\nrich"]]))
    assert duellists()[0][2] == "_x0041_\nrich"
