import io
import re
from pathlib import Path

from PIL import Image

from tests.kit import campaign, play

ROSTER = "Имя;Перки;Портрет\nАнна;Фортуна;secret.png\nБорис;;\n"


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def names():
    return [each["name"] for each in campaign("show --json").json]


def test_a_spreadsheet_is_looked_at_first_and_opens_no_file_of_the_servers(sit):
    Path("secret.png").write_bytes(picture("red"))
    gm, files = sit("gm"), {"file": ("roster.csv", ROSTER.encode("utf-16"))}
    looked = gm.post("roster/spreadsheet", {"$look": "True"}, files=files)["parts"]["preview"]
    assert ("Борис joins" in looked, "secret.png is left out" in looked, names()) == (
        True,
        True,
        [],
    )
    gm.post("roster/spreadsheet", files=files)
    assert [(each["name"], each["portrait"]) for each in campaign("show --json").json] == [
        ("Анна", None),
        ("Борис", None),
    ]
    again = gm.post("roster/spreadsheet", status=422, files=files)
    assert (again["field"], again["detail"][:11]) == ("file", "Row 2: Анна")


def test_a_player_sets_their_portrait_and_the_old_one_is_gone(sit):
    play("duel join Anna")
    anna, shown = sit("Anna"), []
    for colour in ("red", "blue"):
        anna.post(
            "moves/character.edit", {"who": "Anna"}, files={"portrait": ("a.png", picture(colour))}
        )
        shown += re.findall(r'src="[^"]*/(portraits/\w+)"', anna.get("sheet").text)[:1]
    assert (
        Image.open(io.BytesIO(anna.get(shown[1]).content)).convert("RGB").getpixel((0, 0))[2] > 250
    )
    anna.get(shown[0], status=404)
    assert (
        anna.post("moves/character.edit", {"who": "Anna", "portrait": "campaign.db"}, 422)["field"]
        == "portrait"
    )


def test_a_long_roster_is_paged_and_names_stay_text(sit):
    play(
        "\n".join(f"3x3 join Fighter{number}" for number in range(31)) + '\n3x3 join "<i>a/b?</i>"'
    )
    public = sit("public")
    assert ("Fighter29" in (first := public.get("roster").text), "Fighter30" in first) == (
        True,
        False,
    )
    assert "&lt;i&gt;a/b?" in public.get("roster", characters=2).text
    assert "<i>" not in public.get("sheet", who="<i>a/b?</i>").text
    assert "Fighter1<" not in public.get("roster", find="fighter3").text
