"""The Russian pages name the console's own labels, and give posts that are read as they say."""

import re

import pytest

from tests.kit import ROOT, campaign, play

MANUAL, HANDOUT = (
    (ROOT / "docs" / name).read_text("utf-8") for name in ("season-ru.md", "players-ru.md")
)
POSTS = dict(re.findall(r"^\| (.+?) \| «(.+)» \|$", HANDOUT, re.MULTILINE))

CHALLENGED = "duel challenge Онегин Анна"
ACCEPTED = "duel challenge Анна Онегин\nduel accept Онегин"
FIRED = f"{ACCEPTED}\nduel aim Анна air\nduel aim Онегин air\nduel fire Анна"
MEANINGS = {
    "вызвать": ("", "challenge Анна Онегин"),
    "забрать вызов, пока нет ответа": ("duel challenge Анна Онегин", "withdraw Анна"),
    "согласиться": (CHALLENGED, "accept Анна"),
    "отказать": (CHALLENGED, "refuse Анна"),
    "прицелиться": (ACCEPTED, "aim Анна leg --delay 2"),
    "пощадить в ответ": (ACCEPTED, "aim Анна arm --spare"),
    "решить за всю дуэль": (ACCEPTED, "plan Анна leg --then until-wounded"),
    "заранее позвать Фортуну": (ACCEPTED, "aim Анна chest --fortune miss"),
    "стреляться дальше": (FIRED, "continue Анна"),
    "закончить": (FIRED, "stop Анна"),
}


def test_every_label_in_the_manual_is_in_the_console():
    catalogues = (ROOT / "wording/locale/ru").glob("*.po")
    text = "".join(each.read_text("utf-8") for each in catalogues).replace('"\n"', "")
    labels = set(re.findall(r'^msgstr "(.+?)(?:: \{name\})?"$', text, re.MULTILINE))
    assert set(re.findall(r"\*\*(.+?)\*\*", MANUAL)) - labels == set()


@pytest.mark.parametrize("wish", POSTS)
def test_a_post_from_the_handout_gives_its_move(ledger, wish):
    before, move = MEANINGS[wish]
    play(f"duel join Анна --perk fortune\nduel join Онегин\n{before}")
    read = campaign("read - --by Анна --json", stdin=POSTS[wish]).json
    lines = [each for each in read["script"].splitlines() if each.startswith("duel")]
    assert [each.partition(" --said")[0] for each in lines] == [f"duel {move}"]
    assert read["unread"] == []


def test_the_handouts_sheet_is_read(ledger):
    (sheet,) = re.findall(r"```text\n(.*?)```", HANDOUT, re.DOTALL)
    play(campaign("read -", stdin=sheet).out)
    assert campaign("show Корсакова --json").json["duel"]["perks"] == {"accuracy": 2, "medicine": 1}
    assert POSTS.keys() == MEANINGS.keys()
