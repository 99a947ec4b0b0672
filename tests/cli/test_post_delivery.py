"""Posts that follow one another, and fit a chat."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.cli.test_post import DECLARED, FORMATS, hostile_post, private_passages
from tests.kit import campaign, play

pytestmark = pytest.mark.usefixtures("ledger")

WIKI = "https://example.org/wiki/Duel_(1837)?a[]=1"


def notes(options):
    return re.findall("First|Second|Third", campaign(f"post {options}").out)


def test_new_begins_where_the_last_one_ended_and_again_repeats_it():
    play("note First")
    assert notes("--new") == ["First"]
    play("note Second")
    second = campaign("post --new --format markdown --roster").out
    assert "Nothing has happened" in campaign("post --new").out
    play("note Third \n undo 5 --reason x")
    assert campaign("post --again").out == second
    assert "[b]" in campaign("post --again --format bbcode").out
    assert notes("--new") == ["Third", "Second"]


@pytest.mark.parametrize(
    "other", ["", "--finale", "--new --as gm", "--new --limit 9", "--new --out campaign.db"]
)
def test_only_a_new_public_post_that_was_made_moves_the_bookmark(other):
    play("note First")
    campaign(f"post {other}", code=None)
    assert notes("--new") == ["First"]


def test_posting_changes_nothing_in_the_record():
    before = campaign("export --as gm").out
    campaign("post --new")
    assert campaign("export --as gm").out == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--again", "no post to repeat"),
        ("--new --since 1", "Choose one of"),
        ("--new --at 1", "as it is now"),
        ("--new --ledger all.jsonl", "own ledger"),
        ("--limit 100", "cannot hold the checkpoint"),
        ("--limit 0", "--limit"),
    ],
)
def test_a_post_that_cannot_be_made(options, cause):
    campaign("export --out all.jsonl")
    assert cause in campaign(f"post {options}", code=2).err


@pytest.mark.parametrize("form", FORMATS)
def test_parts_are_numbered_fit_and_are_cut_between_moves(form):
    play(DECLARED + "duel fire Ada --dice 9,2,8,4,1\n" + f"note {'🔫 ' * 40!r}\n" * 9)
    whole = campaign(f"post --format {form} --limit 99999 --json").json
    parts = campaign(f"post --format {form} --limit 1100 --json").json["parts"]
    assert whole["parts"] == [whole["text"]]
    assert all(len(each.encode("utf-16-le")) <= 2 * 1100 for each in parts)
    labels, bodies = zip(*(each.split("\n", 1) for each in parts), strict=True)
    assert all(f"Part {n}/{len(parts)}" in each for n, each in enumerate(labels, 1))
    assert "".join(bodies).split() == whole["text"].split()
    assert any("Exchange 1" in each and "Boris, shot" in each for each in parts)
    Path("last.txt").write_text(parts[-1], encoding="utf-8")
    assert campaign("verify --checkpoint last.txt --json").json["verdict"] == "verified"


@pytest.mark.parametrize(("form", "limit"), [("discord", 2000), ("telegram", 4096)])
def test_a_chats_limit_holds_even_for_one_long_note(form, limit):
    campaign("note", "ы*" * 1500 + " слово" * 300)
    parts = campaign(f"post --format {form} --json").json["parts"]
    assert limit / 2 < max(map(len, parts)) <= limit
    assert ("".join(parts).count("ы"), "".join(parts).count("слово")) == (1500, 300)


def test_a_private_passage_stays_closed_in_each_part():
    play("duel join Ada\n" + f"roll d6 --to Ada --for {'omen ' * 30!r}\n" * 6)
    parts = campaign("post --format dm --private --limit 400 --json").json["parts"]
    assert "".join(parts).count("omen") == 180
    assert not any("omen" in private_passages(each)[1] for each in parts)


@pytest.mark.parametrize("form", ["discord", "telegram"])
def test_a_chat_gets_no_table_and_whole_addresses(form):
    play(f"duel join Ada \n note 'See {WIKI}.' --source {WIKI}")
    text = campaign(f"post --format {form} --standings --roster").out
    assert "|" not in text
    assert "Ada · Points: 0" in text
    assert text.count(f"<{WIKI}>" if form == "discord" else WIKI) == 2


def test_hostile_text_is_text_in_discord():
    html = MarkdownIt("commonmark").render(hostile_post("discord"))
    assert set(re.findall(r"<(\w+)", html)) <= {"p", "strong", "em", "code", "pre"}
    assert "<strong>c" not in html
    assert html.count("<pre>") == 1


def test_hostile_text_is_text_in_telegram():
    campaign("note", "__u__ ~~s~~ ||spoiler|| https://example.org/__init__")
    text = hostile_post("telegram")
    assert not re.findall(r"\*\*c|`d|__u|~~|\|\||\]\(|__init|\\[*_]", text)
    assert text.count("```") == 2
