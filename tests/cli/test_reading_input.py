"""Scripts and options as people really save and type them."""

from pathlib import Path

import pytest
from PIL import Image

from campaign_ledger.application.inputs.times import read_time
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.storage import Ledger
from tests.kit import campaign, play, process

RUSSIAN = 'duel join "Фёдор Толстой" --perk Точность\nnote «Дуэль — завтра»'
DANISH = 'duel join "Søren Kjær" --perk accuracy\nnote "På åben mark"'


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("note «Евгений Онегин»", ["note", "Евгений Онегин"]),
        ("note “a b” „c d“ »e f« 'g h' ‘i j’", ["note", "a b", "c d", "e f", "g h", "i j"]),
        ("note «Трактир «Яр» закрыт»", ["note", "Трактир «Яр» закрыт"]),
        ("$ campaign duel accept д'Арсак д’Арсак", ["duel", "accept", "д'Арсак", "д’Арсак"]),
        ("campaign\tnote\u00a0'д'Арсак ушёл'", ["note", "д'Арсак ушёл"]),
        (
            r'edit A --portrait "C:\new\a.png" a\ b',
            ["edit", "A", "--portrait", r"C:\new\a.png", "a\\", "b"],
        ),
        ('note "#1" a#b # a comment with a " in it', ["note", "#1", "a#b"]),
        ('roll d6 --for=«a b» --said="" ""', ["roll", "d6", "--for=a b", "--said=", ""]),
        ("  # nothing", []),
        ('"«+5» or «-2»"', ["«+5» or «-2»"]),
        ('«"a" "b"» "c:“d” “e”"', ['"a" "b"', "c:“d” “e”"]),
        ('note "at dawn” --said “yes"', ["note", "at dawn", "--said", "yes"]),
        ('note “at dawn" --said="yes”', ["note", "at dawn", "--said=yes"]),
        ('note “at dawn" --said “yes”', ["note", "at dawn", "--said", "yes"]),
        ('"a” "b" «c" „d" “e“ ‘f\' \'g’', list("abcdefg")),
        ("'a b’ ‘д’Арсак'", ["a b", "д’Арсак"]),
        ('"the “Yar” and «Bear» inns” x', ["the “Yar” and «Bear» inns", "x"]),
        ('“he said "no" and "yes" twice”', ['he said "no" and "yes" twice']),
        ('"a 12” barrel" “a 12" barrel”', ["a 12” barrel", 'a 12" barrel']),
        ("'the boys’ and girls’ club'", ["the boys’ and girls’ club"]),
        ('"Иван «Медведь»" "„Яр“ закрыт"', ["Иван «Медведь»", "„Яр“ закрыт"]),
    ],
)
def test_words(line, words):
    assert split_words(line) == words


def test_an_open_quote_is_refused():
    with pytest.raises(BadInput, match="«Евгений is never closed"):
        split_words("note «Евгений")


def test_dashes_that_an_editor_has_changed(ledger):
    play("duel join A\nduel adjust A —honor −2 –reason —at")
    (change,) = campaign("why A honor —json").json
    assert (change["change"], change["note"]) == (-2, "—at")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("script", "encoding"),
    [
        *(
            (RUSSIAN, each)
            for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251")
        ),
        (DANISH, "cp1252"),
    ],
)
def test_encodings_and_line_ends(ledger, script, encoding, newline):
    Path("a.play").write_bytes(script.replace("\n", newline).encode(encoding))
    campaign("import a.play")
    (sheet,) = campaign("show --json").json
    (note,) = campaign("log --type campaign.noted --json").json
    assert (sheet["name"], sheet["duel"]["perks"]) == (script.split('"')[1], {"accuracy": 1})
    assert note["text"] == script.split("note ")[1][1:-1]


@pytest.mark.parametrize(
    ("lang", "name", "encoding"), [("ru", "Татьяна", "cp1251"), ("da", "Åse", "cp1252")]
)
def test_the_readers_language_settles_a_doubt(ledger, lang, name, encoding):
    script = f"magic join {name} --psy 10 --body 12\nmagic wait 3r\nnote Rain"
    Path("a.play").write_bytes(script.encode(encoding))
    campaign(f"import a.play --lang {lang}")
    assert list(ledger.view().campaign.roster) == [name]


def test_a_doubtful_encoding_is_asked_for(ledger):
    Path("a.play").write_bytes("duel join Ø".encode("cp1252"))
    assert "--encoding" in campaign("import a.play", code=2).err
    assert "--encoding" in campaign("import a.play --encoding nonsense", code=2).err
    campaign("import a.play --encoding windows-1252")
    assert list(ledger.view().campaign.roster) == ["Ø"]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("2026-03-01T18:04", "2026-03-01T18:04:00"),
        ("01.03.2026 18:04", "2026-03-01T18:04:00"),
        ("1.3.2026, 18.04", "2026-03-01T18:04:00"),
        ("2026-03-01 21:04:05+03:00", "2026-03-01T18:04:05Z"),
    ],
)
def test_times(typed, stored):
    assert read_time(typed) == stored


@pytest.mark.parametrize(
    ("typed", "why"), [("03/01/2026", "ambiguous"), ("31.02.2026", "not a time")]
)
def test_what_is_no_time(typed, why):
    with pytest.raises(BadInput, match=why):
        read_time(typed)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (["note", "x" * 20_001], "20000"),
        (["note", " "], "empty"),
        (["note", "x", "--source", "javascript:alert(1)"], "http"),
        (["edit", "A", "--portrait", "ftp://x/a.png"], "http"),
        (["edit", "A", "--portrait", "big.png"], "25 MB"),
        (["edit", "A", "--portrait", "a.svg"], "not a PNG"),
        (["duel", "adjust", "A", "--points", "1000001", "--reason", "x"], "1000000"),
        (["import", "big.play"], "64 MB"),
        (["import", "wide.play"], "wide.play:1: Error: A line can have at most 200000"),
    ],
    ids=lambda each: str(each)[:40],
)
def test_limits(ledger, line, why):
    play("duel join A")
    Path("wide.play").write_text("note " + '"a" ' * 50_000)
    Path("a.svg").write_text("<svg/>")
    for name, size in (("big.png", 25 * 2**20), ("big.play", 64 * 2**20)):
        with Path(name).open("wb") as file:
            file.truncate(size + 1)
    size = ledger.view().size
    assert why in campaign("", *line, code=2).err
    assert ledger.view().size == size


def test_faces_with_spaces_after_their_commas_need_no_quotes(ledger):
    assert campaign("roll 3d8 --dice 7, 3, 6 --json").json["total"] == 16


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    return folder


def test_a_tilde_is_the_home_folder_in_every_path(home, monkeypatch):
    campaign("init T --lang ru --ledger ~/a.db")
    assert "Usage" not in process("--help", "--ledger", "~/a.db").stdout.decode()
    monkeypatch.setenv("CAMPAIGN_LEDGER", "~/a.db")
    Image.new("RGB", (2, 2)).save(home / "a.png")
    (home / "day").mkdir()
    (home / "day/r.csv").write_text("name,portrait\nB,~\\a.png\nC,../a.png")
    (home / "day/a.play").write_text("duel join A --portrait ~/a.png\nduel roster ~/day/r.csv")
    campaign("import ~/day/a.play")
    campaign("checkpoint --out ~/kept.txt")
    campaign("export --out ~/e.jsonl")
    campaign("verify --ledger ~/e.jsonl --checkpoint ~/kept.txt")
    campaign("copy --to ~/b.db")
    campaign("salvage --to ~/c.db")
    campaign("exi template --out ~/hero.toml")
    campaign("exi template --out ~/hero.toml", code=2)
    campaign("report --ledger ~/e.jsonl --out ~/e.jsonl", code=2)
    with Ledger.open(Path("~/b.db")) as copied:
        assert list(copied.view().campaign.roster) == ["A", "B", "C"]
    assert {"b.db", "c.db", "kept.txt", "hero.toml"} < {each.name for each in home.iterdir()}
    assert list(Path().iterdir()) == [Path("home")]


def test_a_name_that_only_starts_with_a_tilde_stays_here(home):
    campaign("init T --ledger ~root")
    assert Path("~root").is_file()
