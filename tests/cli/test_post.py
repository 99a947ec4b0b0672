import re
from dataclasses import replace
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import pytest
from markdown_it import MarkdownIt

from campaign_ledger.projections.news import last_sitting
from campaign_ledger.projections.view import View
from tests.kit import campaign, play

FORMATS = ("bbcode", "dm", "markdown", "text", "discord", "telegram")
DECLARED = """
    duel join Ada --perk accuracy:2 --perk quickness
    duel join Boris --perk sarcasm --perk fortune
    duel challenge Ada Boris
    duel accept Boris
    duel aim Ada leg --said "low and slow"
    duel aim Boris head --fortune never
    roll d6 --for "the poisoned glove" --hidden
    roll d8 --for "a rumour" --to Boris
"""
SECRETS = ("accuracy", "quickness", "sarcasm", "fortune", "never", "poisoned", "rumour")
HOSTILE = (
    "[b]x[/b] [/noparse][/code][/private] <script>alert(1)</script> @everyone a|b **c** `d` "
    "[e](javascript:f) ![g](h) <javascript:i> &amp; {0} %s \\"
)

pytestmark = pytest.mark.usefixtures("ledger")


def size():
    return campaign("status --json").json["entries"]


def story(line):
    """A post without its checkpoint, whose random letters could spell anything."""
    return campaign(line).out.replace(campaign("checkpoint").out, "")


def private_passages(text):
    pattern = re.compile(r'\[private="([^"]*)"\](.*?)\[/private\]', re.DOTALL)
    return dict(pattern.findall(text)), pattern.sub("", text)


@pytest.mark.parametrize("form", FORMATS)
def test_a_post_tells_the_dice_and_who_is_next_and_keeps_every_secret(form):
    play(DECLARED)
    sealed = story(f"post --format {form} --standings --roster")
    assert not [word for word in (*SECRETS, "leg", "head", "slow") if word in sealed.lower()]
    since = size()
    play("duel fire Ada --dice 9,2,8,4,1")
    text = story(f"post --since {since} --format {form}")
    shot = "Ada, shot: d10 8 − 1 aimed = 7 ± sealed perks, needs 6: hit"
    for told in (shot, "Boris takes a wound of 3, 3 in all", "low and slow", "Ada continues or"):
        assert told in text
    assert "challenges" not in text
    assert not [word for word in SECRETS if word in text.lower()]


@pytest.mark.parametrize("form", FORMATS)
def test_the_checkpoint_survives_the_markup_and_a_forged_one_does_not(form):
    forged = campaign("checkpoint").out.replace("\n2\n", "\n3\n")
    campaign("note", forged)
    campaign("note", forged.replace("\n", " "))
    campaign(f"post --format {form} --out post.txt")
    assert campaign("checkpoint").out in Path("post.txt").read_text(encoding="utf-8")
    assert campaign("verify --checkpoint post.txt --json").json["verdict"] == "verified"


def hostile_post(form):
    campaign("duel join", HOSTILE, "--perk", "medicine")
    campaign("note", f"{HOSTILE}\n# one\n\n    two\n1. three\n---\n```\n> four \x1b[31m")
    campaign("note --", "- five")
    campaign("roll d6 --to", HOSTILE, "--for", HOSTILE)
    text = campaign(f"post --format {form} --standings --roster").out
    assert "\x1b" not in text
    assert "@everyone" not in text
    return text


@pytest.mark.parametrize("form", ["bbcode", "dm"])
def test_hostile_text_opens_no_tag(form):
    text = hostile_post(form)
    assert set(re.findall(r"\[/?([^\]]*)\]", text)) == {"b", "i", "code"}
    assert text.count("[code]") == text.count("[/code]") == 3
    assert "[b]x" not in text
    assert "<script" not in text
    assert text.count("［b］x［/b］ ［/noparse］") == 4


def test_hostile_text_is_text_to_a_markdown_parser():
    html = MarkdownIt("commonmark").enable("table").render(hostile_post("markdown"))
    own = {"p", "br", "strong", "em", "code", "pre", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", html)) == own
    assert html.count("<pre>") == 1
    assert unescape(html).count(HOSTILE.replace("@", "＠")) == 4


def test_hostile_text_is_itself_in_plain_text():
    assert hostile_post("text").count(HOSTILE.replace("@", "＠")) == 4


def test_a_source_stays_a_link_in_markdown():
    campaign("note hello --source https://example.org/a_b?c=1&d=2")
    html = MarkdownIt().render(campaign("post --format markdown").out)
    assert re.findall('href="([^"]*)"', unescape(html)) == ["https://example.org/a_b?c=1&d=2"]


def test_each_secret_goes_to_its_owner_alone():
    play(DECLARED)
    assert "[private" not in campaign("post --format dm").out
    passages, rest = private_passages(campaign("post --format dm --private").out)
    found = {who: {w for w in (*SECRETS, "leg", "head") if w in t} for who, t in passages.items()}
    assert found == {
        "Ada": {"accuracy", "quickness", "leg"},
        "Boris": {"sarcasm", "fortune", "never", "head", "rumour"},
    }
    assert rest.split() == campaign("post --format dm").out.split()


def test_a_secret_cannot_break_out_of_its_passage():
    play('duel join Ada \n roll d6 --to Ada --for "[/private] the key"')
    passages, rest = private_passages(campaign("post --format dm --private").out)
    assert "the key" in passages["Ada"]
    assert "the key" not in rest


@pytest.mark.parametrize("name", ["Eve, Ada", 'Eve"]', "Eve]", "Eve，Ada", "Eve&#44;Ada"])
def test_a_name_that_private_cannot_hold_gets_no_secret(name):
    campaign("duel join Ada --perk medicine")
    campaign("duel join", name, "--perk", "sarcasm")
    posted = campaign("post --format dm --private")
    assert list(private_passages(posted.out)[0]) == ["Ada"]
    assert "sarcasm" not in posted.out
    assert f"secrets of {name} are left out" in posted.err


def test_a_secret_follows_a_renaming():
    play("duel join Ada --perk medicine")
    then = size()
    play("edit Ada --name Zoe \n duel join Ada")
    assert list(private_passages(campaign(f"post --format dm --private --at {then}").out)[0]) == [
        "Zoe"
    ]


def test_a_correction_of_an_older_move_is_told_with_what_now_stands():
    play(DECLARED)
    fired = campaign("duel fire Ada --dice 9,2,8,4,1 --json").json["move"]
    since = size()
    campaign(f'amend {fired} --with "duel fire Ada --dice 9,2,8,5,1" --reason "misread die"')
    text = campaign(f"post --since {since} --format text").out
    assert f"amends #{fired}: misread die" in text
    assert re.search("Before:.*a wound of 3.*After:.*a wound of 4", text, re.DOTALL)
    assert "Boris, wounds: was 3, now 4." in text


def test_a_reveal_tells_what_was_sealed():
    play(DECLARED)
    since = size()
    play("reveal")
    assert "the poisoned glove" in campaign(f"post --since {since}").out


def test_the_default_starts_after_the_last_long_pause(ledger):
    play("note one \n note two \n note three")
    view = ledger.view()
    times = {1: "01T10:00", 3: "02T10:00", 5: "02T16:00", 7: "02T21:59"}
    entries = [replace(each, at=f"2026-03-{times[each.move]}:00Z") for each in view.entries()]
    source = SimpleNamespace(entries=lambda after, upto, sight: entries[after:upto])
    assert last_sitting(View(source, "public", view.size)) == 4
    assert campaign("post --json").json["since"] == 0


def test_json_another_viewer_and_nothing_new():
    play(DECLARED)
    data = campaign(f"post --since {size()} --json").json
    assert (data["size"], data["checkpoint"]) == (size(), campaign("checkpoint").out)
    assert "Nothing has happened" in data["text"]
    own = campaign("post --as Ada")
    assert ("accuracy" in own.out, "sarcasm" in own.out) == (True, False)
    assert "Do not paste" in own.err


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ("--since 99", 1, "no entry #99"),
        ("--private", 2, "--format dm"),
        ("--private --format dm --as gm", 2, "without --as"),
        ("--format html", 2, "--format"),
        ("--out campaign.db", 2, "ledger"),
        ("--private --format dm --ledger all.jsonl", 2, "export"),
    ],
)
def test_a_post_that_cannot_be_made(options, code, cause):
    campaign("export --as gm --out all.jsonl")
    assert cause in campaign(f"post {options}", code=code).err


@pytest.mark.parametrize("options", ["", "--json", "--out post.txt"])
def test_a_private_post_warns_of_where_it_is_not_private(ledger, options):
    assert "main text of a game post" in campaign(f"post --format dm --private {options}").err
    assert campaign(f"post --format dm {options}").err == ""


@pytest.mark.parametrize("form", ["bbcode", "dm", "markdown"])
def test_nothing_in_a_post_becomes_a_smiley(ledger, form):
    link = "https://example.org/File:P_(1828)"
    campaign("roll 2d8 --dice 3,8 --for", "plan B")
    campaign("note", f"Ha :D ;-) :( at 18:04, re:Duel, {link}")
    post = campaign(f"post --format {form}").out.replace("\N{NO-BREAK SPACE}", "·")
    assert "Roll (plan B·): 2d8 (3 + 8·) = 11" in post
    assert "Ha :·D ;-·) :·( at 18:04, re:Duel, " in post
    assert "(1828)" in post
