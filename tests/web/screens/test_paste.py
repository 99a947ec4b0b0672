import re
from html import unescape

import pytest

from tests.kit import campaign, play
from tests.web.kit import Guest, client_of

DAY = """Ленский
Вызываю Онегина! <script>

Онегин
Принимаю. Стреляю в руку, а если он выстрелит первым — в воздух.

Ленский
Не стану целиться в голову.

Ленский
Я удовлетворён.
"""


@pytest.fixture
def gm(ledger):
    play("duel join Ленский\nduel join Онегин")
    with client_of() as client:
        yield Guest(client, "gm")


def previewed(gm, posts):
    html = gm.post("paste", {"posts": posts, "$preview": "True"})["parts"]["read"]
    script = unescape(re.search(r"<textarea.*?>(.*)</textarea>", html, re.DOTALL)[1])
    shown = re.search(r'name="shown" value="(\w+)"', html)[1]
    return html, {"posts": posts, "script": script, "shown": shown, "$key": "once"}


def test_the_preview_is_what_is_recorded_and_only_once(gm, ledger):
    size = ledger.view().size
    html, fields = previewed(gm, DAY)
    assert "Take aim: at the arm, in the air if the opponent fires first" in html
    assert "It has a negation." in html
    assert "The rules refuse this move" in html
    assert "<script>" not in html
    assert ledger.view().size == size
    fields["script"] += "\nduel aim Ленский в грудь"
    for _ in range(2):
        assert gm.post("paste", fields)["done"]
    kinds = [each["type"] for each in campaign("log --json").json if each["seq"] == each["move"]]
    assert kinds[-5:] == ["duel.join", "duel.challenge", "duel.accept", "duel.aim", "duel.aim"]


def test_posts_that_have_changed_are_shown_and_not_recorded(gm, ledger):
    size, (_, fields) = ledger.view().size, previewed(gm, DAY)
    answer = gm.post("paste", fields | {"posts": "Онегин\nВызываю Ленского"})
    assert "Challenge: Ленский" in answer["parts"]["read"]
    assert ledger.view().size == size


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("duel roster roster.csv", "own moves"),
        ("duel join Анна —Portrait=campaign.db", "only be a link"),
        ("duel join Анна --portrait campaign.db", "only be a link"),
        ("duel accept Ленский", "no challenge"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_recorded(gm, ledger, line, why):
    size, (_, fields) = ledger.view().size, previewed(gm, "Ленский\nВызываю Онегина")
    answer = gm.post("paste", fields | {"script": f"duel challenge Ленский Онегин\n{line}"}, None)
    assert answer["detail"].startswith("Line 2")
    assert why in answer["detail"]
    assert ledger.view().size == size


def test_it_is_the_gms_alone(gm):
    assert "Paste posts" in gm.get("paste").text
    player = Guest(gm.client, "Онегин")
    player.get("paste", 403)
    player.post("paste", {"posts": DAY, "$preview": "True"}, 403)


def test_a_nickname_from_the_sheets_form_heads_a_post(gm):
    fields = {"who": "Онегину", "aliases": "Франт\nxX_Женя", "sex": "male", "gm_notes": "Owes 500"}
    assert gm.post("moves/character.edit", fields)["done"]
    assert "Owes 500" in gm.get("sheet", who="Онегин").text
    assert "Owes 500" not in Guest(gm.client, "Онегин").get("sheet", who="Онегин").text
    assert (
        "duel challenge Онегин Ленский" in previewed(gm, "xX_Женя\nВызываю Ленского")[1]["script"]
    )
    gm.post("moves/character.edit", {"who": "Франт", "gm_notes": "-"})
    assert "notes:" not in gm.get("sheet", who="Онегин").text


def test_a_late_reroll_is_recorded_from_its_post(gm, ledger):
    play(
        "duel join Сильвио --perk fortune\nduel challenge Сильвио Онегин\nduel accept Онегин\n"
        "duel aim Сильвио\nduel aim Онегин\nduel fire Сильвио --dice 9,1,2,2"
    )
    posts = "Онегин\nМимо!\n\nСильвио\nИспользую Фортуну: перебросить мой выстрел"
    html, fields = previewed(gm, posts)
    assert "Posts found: 2." in html
    assert gm.post("paste", fields)["done"]
    assert len(list(ledger.view().entries(0, ["duel.fortune-called"]))) == 1
