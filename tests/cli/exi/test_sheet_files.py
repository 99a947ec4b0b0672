from pathlib import Path

import pytest
from PIL import Image

from campaign_ledger.application.toml_text import read_toml
from tests.cli.exi.files import EXAMPLES, sheet, write
from tests.kit import campaign

pytestmark = pytest.mark.usefixtures("ledger")


def joined(file, *more):
    return campaign(f"exi join {file} --dry-run --json", *more).json["events"][0]


@pytest.mark.parametrize("lang", ["en", "ru", "da"])
@pytest.mark.parametrize(("flag", "health"), [("", 240), ("--npc", 180)])
def test_a_template_joins_as_it_is(lang, flag, health):
    campaign(f"exi template {flag} --lang {lang} --out t.toml")
    campaign("exi join t.toml --name Somebody")
    assert campaign("show Somebody --json").json["exi"]["full_health"] == health
    assert "already there" in campaign("exi template --out t.toml", code=2).err


@pytest.mark.parametrize("lang", ["en", "ru", "da"])
def test_what_a_template_leaves_in_comments_can_be_read(lang):
    lines = campaign(f"exi template --lang {lang}").out.splitlines()
    live = [
        x[2:] if x.startswith("# [") or (" = " in x and x[2:3].islower() and x[0] == "#") else x
        for x in lines
    ]
    kept = [line for line in live if not line.startswith(("picture", "effect = { stun"))]
    stored = joined(write("\n".join(kept)), "--waive", "Test")["sheet"]
    assert (len(stored["spells"]), len(stored["forms"]), len(stored["shield"])) == (1, 1, 1)


def test_all_that_cannot_be_read_is_named_at_once():
    changes = {
        "height_cm = 170": "hieght_cm = 170",
        "damage = 14": "damage = 14.5",
        'Rowing = "strength"': 'Rowing = "strenght"',
        "points = 15": "points = true\nmoney = 3",
        "heal = 40": "heel = 40",
        "Flattery = 10": "Flattery = 2000000",
        "bonus = 3": "",
    }
    lines = campaign(f"exi join {sheet('ysolde', changes)}", code=2).err.splitlines()[1:]
    assert sorted(line.lstrip("│ ").partition(": strength, agility")[0] for line in lines) == [
        "abilities.specialisation.Rowing: “strenght” is not one of",
        "armour[1].money: this key belongs at the top of the file, above every [heading]",
        "armour[1].points: it must be a whole number",
        "flaws[2].penalties.Flattery: it must be at most 1000000",
        "hieght_cm: there is no such key; did you mean height_cm?",
        "shield.bonus: this is missing",
        "spells[1].effect.heel: there is no such key; did you mean heal?",
        "weapons[1].damage: it must be a whole number",
    ]


@pytest.mark.parametrize(
    "changes",
    [
        {'"Ysolde"': "«Ysolde»", '"Reedfolk"': "“Reedfolk”", '"Pilot"': "„Pilot“"},
        {"strength = -8": "Сила\u00a0= −8", '"female"': '"Ж"', '"torso"': '"TORSO"'},
        {"money = 30": 'money = "30"', '["Delta cant"]': '"Delta  cant"'},
        {"# An Exi": "```toml\n# An Exi", "height_cm = 30": "height_cm = 30\n```"},
        {'name = "Pilot"': 'name = "Pilot"\narchetype = ""'},
        {"[[weapons]]": "[weapons]", "\n": "\r\n"},
    ],
)
def test_an_ordinary_form_gives_the_same_sheet(changes):
    assert joined(sheet("ysolde", changes))["sheet"] == joined(sheet("ysolde"))["sheet"]


def test_text_in_quotes_is_never_mended():
    outlook = "«Toll» −5 [[[ a.b.c = # ``` {0}"
    file = sheet("raider", {"Takes a toll from every boat": outlook})
    assert joined(file)["sheet"]["outlook"] == outlook


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_encodings(encoding):
    text = (EXAMPLES / "ysolde.toml").read_text("utf-8").replace("Rowing", "Гребля")
    Path("s.toml").write_bytes(text.encode(encoding))
    assert joined("s.toml")["sheet"]["abilities"]["specialisation"][0]["name"] == "Гребля"


def test_a_doubtful_encoding_is_asked_for():
    text = (EXAMPLES / "raider.toml").read_text("utf-8").replace("Raider", "Я")
    Path("s.toml").write_bytes(text.encode("cp1251"))
    assert "--encoding" in campaign("exi join s.toml", code=2).err
    assert joined("s.toml", "--encoding", "windows-1251")["sheet"]["name"] == "Я"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "name: this is missing"),
        ('name = "A"\nsex = male', "made.toml:2: Error: This is not TOML"),
        ("name = " + "[" * 5000, "nested more than 32"),
        ("a" + ".a" * 5000 + " = 1", "nested more than 32"),
        ("money = " + "9" * 5000, "far too long"),
        ("languages = [" + "1," * 200_000 + "]", "far more than a sheet"),
        (
            'name = "A"\nstatuses = [' + '"a",' * 201 + "]",
            "statuses: its length must be at most 200",
        ),
        ('name = "A\\u001b[2J"', "control character"),
        ('name = "A"\nmoney = "1.000"', "money: it must be a whole number"),
        ('name = "A"\nfree = { strength = 1, "СЛ" = 2 }', "given twice"),
        ('name = "A"\nrace = "Elf"\nflaws = [3]', "flaws[1]: it must be a table"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_an_error_that_names_the_cause(text, said):
    assert said in campaign(f"exi join {write(text)}", code=2).err
    assert campaign("show --json").json == []


def test_a_picture_is_found_beside_its_sheet():
    Path("party").mkdir()
    Image.new("RGB", (2, 2)).save("party/y.png")
    Path(sheet("ysolde", {"money = 30": 'picture = "y.png"\nplayer = "quill"'})).rename(
        "party/y.toml"
    )
    campaign("exi join party/y.toml")
    shown = campaign("show Ysolde --json").json
    assert (shown["portrait"][:7], shown["player"]) == ("sha256:", "quill")


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ('"at dawn”', "at dawn"),
        ('“at dawn"  # a "comment"', "at dawn"),
        ('["a”, “b", «c", "d"]', ["a", "b", "c", "d"]),
        ('["a”, "b"]', ["a", "b"]),
        ('"the “Yar”, an inn"', "the “Yar”, an inn"),
        ('"12”, rifled"', "12”, rifled"),
        ('"12”, no. #3"', "12”, no. #3"),
        ('"12”"', "12”"),
        ('«the "Yar", an inn»', 'the "Yar", an inn'),
        ('"""\nat dawn”\n"""', "at dawn”\n"),
    ],
)
def test_quotes_of_two_kinds(typed, value):
    assert read_toml(f"key = {typed}\nnext = 1", "a.toml") == {"key": value, "next": 1}
