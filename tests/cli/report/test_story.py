"""What a report holds, read without a browser."""

import re
from pathlib import Path

import pytest
from PIL import Image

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
    story = story_of(report())
    (chart,) = story["charts"]
    (series,) = chart["series"]
    assert (chart["title"], series["track"]) == ("Points", [[1, 0], [3, 4], [4, -3]])
    assert [(step, change, *texts(story, [why])) for step, change, why in series["changes"]] == [
        (3, 4, "adjusted by the GM: prize"),
        (4, -7, "adjusted by the GM: fine"),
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


def fights():
    (chapter,) = story_of(report())["chapters"]
    return [(each["title"], each["steps"], each["outcome"]) for each in chapter["fights"]]


def test_fights_that_overlap_have_their_own_moves_and_outcomes(ledger):
    play("""
        3x3 join A
        3x3 join B
        3x3 join C
        3x3 join D
        3x3 fight A B
        3x3 fight C D
        note "It starts to rain."
        3x3 adjust B --hits -9 --reason "A falling beam"
        3x3 declare C
        death D --reason Lightning
        3x3 end A
        3x3 end C
        3x3 fight C A
        3x3 end C
        3x3 fight C A
    """)
    assert fights() == [
        ("A, B", [5, 8, 11], "3 moves · Down: B. Still standing: A."),
        ("C, D", [6, 9, 10, 12], "4 moves · Dead: D. Still standing: C."),
        ("C, A", [13, 14], "2 moves · Nobody falls."),
        ("C, A", [15], "1 move · not over yet"),
    ]


def test_an_exi_fight_has_its_sides_and_who_fell(ledger):
    campaign("import", ROOT / "examples" / "exi.play")
    ((title, _, outcome),) = fights()
    assert title == "Tall Raider, Scarred Raider, Lookout – Ysolde, Corvin"
    assert (
        outcome
        == "13 moves · Down: Scarred Raider. Still standing: Tall Raider, Lookout, Ysolde, Corvin."
    )


def test_a_magic_fight_lasts_while_attacks_follow_within_a_minute(ledger):
    play("""
        magic join A --int 14 --psy 18 --body 13 --spell LYN:95 --spell VÆRN:90
        magic join B --psy 9 --body 8
        magic join C --psy 9 --body 9
        magic harm C 1
        magic prepare A VÆRN --target C --willing
        magic round --dice 50
        magic prepare A LYN --target B
        magic round --dice 50,3
        note Thunder
        magic wait 12r
        magic harm B 6 --by C
        magic wait 13r
        magic harm A 1 --by C
        magic adjust A --silver 5 --reason Loot
    """)
    assert fights() == [
        ("A, B, C", [7, 8, 10, 11], "4 moves · Down: B. Still standing: A, C."),
        ("C, A", [13], "1 move · not over yet"),
    ]


def test_a_replaced_portrait_is_in_no_page(ledger):
    for colour in ("red", "blue"):
        Image.new("RGB", (8, 8), colour).save(f"{colour}.png")
    joined = campaign("3x3 join Anna --portrait red.png --json").json["move"]
    (red,) = story_of(report())["pictures"].values()
    campaign("edit Anna --portrait blue.png")
    (blue,) = story_of(report())["pictures"].values()
    assert red != blue
    assert red not in report()
    assert story_of(report("--at", joined))["pictures"] == {}


def test_a_sealed_sum_says_when_and_how_it_will_be_shown(ledger):
    play(SECRETS + "duel fire Anna --dice 9,2,1,1")
    assert "shows them with `reveal`, usually when the campaign ends" in report()
    campaign("reveal")
    assert "shows them with `reveal`" not in report()


@pytest.mark.parametrize(
    "script", sorted((ROOT / "examples").glob("*.play")), ids=lambda path: path.stem
)
def test_each_step_has_the_sheets_of_that_moment(ledger, script):
    campaign("import", script)
    assert_cards_of_each_moment(story_of(report()), ledger.view("public"))


def assert_cards_of_each_moment(story, view):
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
        (checker_texts, ("report", "replay", "charts", "histograms", "blocks")),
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
