"""What a report holds, read without a browser."""

import re
from pathlib import Path

import pytest

from campaign_ledger.wording.characters import games_of
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.page import Line, Table
from campaign_ledger.wording.report import browser
from campaign_ledger.wording.report.check_texts import checker_texts
from campaign_ledger.wording.report.texts import report_texts
from tests.cli.report.pages import block_of, report, story_of
from tests.kit import ROOT, campaign, play

SECRETS = """
duel join Anna --perk angel-of-death --perk sarcasm --perk observant
duel join Boris --perk iron-will --perk endurance:2
duel challenge Anna Boris
duel accept Boris
duel aim Anna head --said "ANNA-WHISPERS" --source https://forum.example/ANNA-POST
duel aim Boris leg --said "BORIS-WHISPERS"
roll d1000000 --hidden --for GM-SCHEMES
"""


def at(track, step):
    return next((value for start, value in reversed(track) if start <= step), None)


def texts(story, numbers):
    blocks = story["blocks"]
    return [
        blocks[each].get("text") or [blocks[row]["cells"] for row in blocks[each]["rows"]]
        for each in numbers
    ]


def worded(blocks):
    return [
        list(map(list, each.rows)) if isinstance(each, Table) else each.text
        for each in blocks
        if each != Line()
    ]


@pytest.mark.parametrize(
    ("viewer", "known"),
    [
        (None, set()),
        ("Anna", {"ANNA-WHISPERS", "ANNA-POST", "angel", "sarcasm"}),
        ("Boris", {"BORIS-WHISPERS", "iron"}),
    ],
)
def test_the_source_holds_only_what_its_viewer_may_see(ledger, viewer, known):
    play(SECRETS)
    seed = campaign("log --type dice.rolled --json").json[0]["seed"]
    head = ledger.store().head
    secrets = {"ANNA-WHISPERS", "ANNA-POST", "BORIS-WHISPERS", "GM-SCHEMES", seed}
    secrets |= {"angel", "sarcasm", "iron"}
    source, of_gm = report(*(["--as", viewer] if viewer else [])), report("--as", "gm")
    assert {each for each in secrets if each in source} == known
    assert {each for each in secrets if each in of_gm} == secrets
    assert head.signing_key.hex() not in of_gm
    assert head.master.hex() not in of_gm


def test_a_page_with_secrets_says_so(ledger):
    play(SECRETS)
    assert campaign("report --out page.html").err == ""
    assert "holds secrets" in campaign("report --as Anna --out page.html").err
    assert "It is for one reader: Anna." in Path("page.html").read_text("utf-8")


def test_at_leaves_out_what_came_later(ledger):
    play("note EARLY\nnote LATE")
    source = report("--at", 3)
    assert ("EARLY" in source, "LATE" in source) == (True, False)
    Path("own.jsonl").write_text(block_of(source, "export"), "utf-8")
    assert campaign("verify --ledger own.jsonl --json").json["verdict"] == "verified"


def test_an_export_gives_the_same_page_and_is_public_by_default(ledger):
    play(SECRETS)
    campaign("export --as gm --out all.jsonl")
    assert report("--ledger", "all.jsonl") == report()


def test_at_on_an_export_warns_that_the_source_holds_the_rest(ledger):
    play("note EARLY\nnote LATE")
    campaign("export --out all.jsonl")
    assert "all its entries" in campaign("report --ledger all.jsonl --at 3 --out page.html").err
    assert "LATE" not in block_of(Path("page.html").read_text("utf-8"), "story")


def test_the_commands_need_a_file_and_never_replace_a_ledger(ledger):
    assert "--out" in campaign("report", code=2).err
    assert "--out" in campaign("checker", code=2).err
    assert "is a ledger" in campaign("report --out campaign.db", code=2).err


def test_charts_follow_each_change(ledger):
    play("""
        duel join Anna --perk accuracy:2 --perk sarcasm
        note Later
        duel adjust Anna --points 4 --reason prize
        duel adjust Anna --points -7 --reason fine
    """)
    assert story_of(report())["charts"] == [
        {"title": "Points", "series": [{"who": 0, "track": [[1, 0], [3, 4], [4, -3]]}]}
    ]


def test_each_duel_has_its_own_moves_when_duels_overlap(ledger):
    play("""
        duel join A --perk accuracy:2 --perk sarcasm
        duel join B --perk accuracy:2 --perk sarcasm
        duel join C --perk accuracy:2 --perk sarcasm
        duel join D --perk accuracy:2 --perk sarcasm
        duel challenge A B
        duel challenge C D
        duel accept D
        duel accept B
        duel aim A
        duel aim C
        duel aim B
        duel aim D
        duel fire C --dice 9,2,1,1
        duel fire A --dice 9,2,1,1
        duel stop C
    """)
    (chapter,) = story_of(report())["chapters"]
    assert [(each["title"], each["steps"]) for each in chapter["fights"]] == [
        ("A – B", [5, 8, 9, 11, 14]),
        ("C – D", [6, 7, 10, 12, 13, 15]),
    ]


def test_another_game_s_fights_need_no_code_of_their_own(ledger):
    play("""
        3x3 join Anna --strength 4 --endurance 3
        3x3 join Boris --agility 3 --perception 4
        3x3 fight Anna Boris
        note "It starts to rain."
        3x3 end Anna
        3x3 fight Boris Anna
    """)
    (chapter,) = story_of(report())["chapters"]
    assert [(each["title"], each["steps"]) for each in chapter["fights"]] == [
        ("Anna, Boris", [3, 5]),
        ("Boris, Anna", [6]),
    ]


@pytest.mark.parametrize(
    "script", sorted((ROOT / "examples").glob("*.play")), ids=lambda path: path.stem
)
def test_each_step_has_the_sheets_of_that_moment(ledger, script):
    campaign("import", script)
    story, view = story_of(report()), ledger.view("public")
    state = view.campaign_before(1)
    for step, version in enumerate(view.standing()):
        state = version.applied_to(state)
        for who, card in zip(state.roster, story["characters"], strict=False):
            shown = {game: texts(story, each) for game, each in at(card["sheets"], step).items()}
            assert shown == {
                game: worded(wording_for(game).sheet(state, who)) for game in games_of(state, who)
            }, (version.number, who)
            assert at(card["identity"], step)["status"] == state.roster[who].status


@pytest.mark.parametrize(
    ("words", "others"),
    [
        (report_texts, ("checker", "receipts")),
        (checker_texts, ("report", "replay", "charts", "blocks")),
    ],
)
def test_every_sentence_that_a_script_names_exists(words, others):
    folder = Path(browser.__file__).parent
    source = "".join(
        path.read_text("utf-8") for path in folder.glob("*.js") if path.stem not in others
    )
    named = set(re.findall(r'(?:say\(|Failure\(|Unreadable\(|return \[)"(\w+)"', source))
    assert len(named) > 30
    assert named <= words().keys()


def test_a_page_declares_its_language():
    campaign("init Зима --lang ru")
    assert '<html lang="ru">' in report()
    assert '<html lang="da">' in report("--lang", "da")
