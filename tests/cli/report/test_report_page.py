"""The report in a real browser."""

import json
import os
import re
from base64 import b64decode
from collections import Counter
from datetime import datetime, timedelta, timezone
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from campaign_ledger.cli.render.bots import report_page
from tests.cli.report.pages import block_of, failures, findings, report, story_of, with_block
from tests.kit import ROOT, campaign, play
from tests.trust.forging import playing, start
from tests.trust.random_play import play_at_random

SEEDS = range(int(os.environ.get("TRUST_SEEDS", "1")))
ONE_PIXEL = b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
HOSTILE = "</script><!--<img src=x onerror=alert(1)>{0}{entry}$&"


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """The demo's ledger, its page, and its rolls."""
    folder = tmp_path_factory.mktemp("demo")
    ledger, page = folder / "demo.db", folder / "demo.html"
    campaign("demo --lang en --ledger", ledger)
    report("--lang", "en", "--ledger", ledger, out=page)
    return ledger, page, campaign("log --type dice.rolled --json --ledger", ledger).json


def section(tab, name):
    tab.locator(f'nav a[href="#{name}"]').click()
    expect(tab.locator(f"#{name}")).to_be_visible()


def standings(tab):
    rows = tab.locator("#standings tbody tr").all_inner_texts()
    return [(name.partition(" (")[0], int(points)) for _, name, points, *_ in map(_cells, rows)]


def _cells(row):
    return row.replace("−", "-").split("\t")


def score(ledger, *more):
    rows = campaign("score --json --ledger", ledger, *more).json["standings"]
    return [(row["name"], row["points"]) for row in rows]


def altered(page, name, change):
    source = page.read_text("utf-8")
    changed = change(block_of(source, name))
    Path("altered.html").write_text(with_block(source, name, changed), "utf-8")
    return "altered.html"


def test_the_demo_replays_audits_and_passes_its_checks(visit, demo):
    ledger, page, rolls = demo
    tab = visit(page)
    assert standings(tab) == score(ledger)

    first_exchange = campaign("duels --json --ledger", ledger).json[0]["exchanges"][0]["move"]
    moves = [each["move"] for each in campaign("replay --json --ledger", ledger).json]
    tab.locator("#slider").fill(str(moves.index(first_exchange)))
    assert tab.locator("#current .die").all_inner_texts() == ["5", "6", "8", "2", "6", "8"]
    assert standings(tab) == score(ledger, "--at", first_exchange)
    wounds = tab.locator(".character .facts div", has_text="Wounds").locator("dd")
    assert [text[0] for text in wounds.all_inner_texts()] == list("470000")
    tab.locator("#slider").press("ArrowRight")
    assert standings(tab)[0] == ("Pavel Orlovsky", 11)
    section(tab, "characters")
    tab.locator("#slider").press("Home")
    expect(tab.locator(".character:visible")).to_have_count(0)
    tab.locator("#forward").click()
    expect(tab.locator(".character:visible")).to_have_count(1)

    states = {check: state for check, (state, _) in findings(tab).items()}
    assert states == dict.fromkeys(("history", "signature", "seals", "dice", "story"), "passed") | {
        "rules": "skipped",
        "kept": "skipped",
    }
    expect(tab.locator("#checks")).to_contain_text("needs the command line")
    expect(tab.locator("#checks")).to_contain_text("only as honest as its script")

    roll = rolls[-1]
    section(tab, "fights")
    tab.locator(".fight summary").last.click()
    tab.locator(f'.fight a[href="#audit-{roll["seq"]}"]').press("Enter")
    expect(tab.locator(".thrown .die")).to_have_text([str(face) for face in roll["faces"]])
    expect(tab.locator(".proof")).to_contain_text("Proved: ")
    expect(tab.locator("dialog")).to_contain_text(roll["seed"])
    tab.keyboard.press("Escape")
    expect(tab.locator("dialog")).to_be_hidden()
    expect(tab.locator("#fights")).to_be_visible()
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


def test_histograms_count_the_entries_faces(visit, demo):
    tab = visit(demo[1])
    findings(tab)
    for source in ("committed", "entered"):
        counts = Counter(f for roll in demo[2] if roll["source"] == source for f in roll["faces"])
        shown = tab.locator(f'[data-die="d10 {source}"] li b').all_text_contents()
        assert shown == [str(counts[face] or "") for face in range(1, 11)]


def test_a_die_changed_in_the_entries_fails(visit, demo):
    seq = demo[2][-1]["seq"]

    def change(export):
        lines = [json.loads(line) for line in export.splitlines()]
        faces = lines[seq]["entry"]["event"]["faces"]
        faces[0] = faces[0] % 10 + 1
        return "\n".join(map(json.dumps, lines))

    tab = visit(altered(demo[1], "export", change), f"#audit-{seq}")
    found = failures(tab)
    assert found.keys() == {"history", "dice", "story"}
    assert found["dice"] == f"The faces of roll #{seq} are not its seed's."
    expect(tab.locator(".masthead .verdict")).to_contain_text("A check fails")
    expect(tab.locator(".proof")).to_contain_text("Failed")
    expect(tab.locator("#audit .notice")).to_contain_text("does not bear it out")
    expect(tab.locator("#audit .good").first).to_have_css("text-decoration-line", "line-through")


@pytest.mark.parametrize("how", ["another face", "as plain text", "another roll", "left out"])
def test_a_die_changed_only_in_the_telling_fails(visit, demo, how):
    roll, other = demo[2][0], demo[2][1]

    def change(text):
        story = json.loads(text)
        line = next(each for each in story["blocks"] if each.get("entry") == roll["seq"])
        if how == "another face":
            line["text"][1]["faces"] = [10]
        elif how == "another roll":
            line["text"][1] |= {"entry": other["seq"], "faces": other["faces"]}
        else:
            line["text"] = "Pavel Orlovsky, order: d10 10"
            line["entry"] = roll["seq"] if how == "as plain text" else None
        return json.dumps(story)

    found = failures(visit(altered(demo[1], "story", change)))
    assert found.keys() == {"story"}
    assert f"roll #{roll['seq']}" in found["story"]


def test_a_page_without_its_entries_fails(visit, demo):
    assert "history" in failures(visit(altered(demo[1], "export", lambda export: "")))


def test_a_kept_checkpoint_is_checked_and_the_export_can_be_saved(visit, demo, ledger):
    tab = visit(demo[1], "#checks")
    findings(tab)
    kept = tab.locator('[data-check="kept"]')
    note = campaign("checkpoint --at 30 --ledger", demo[0]).out
    tab.locator("#kept").fill("The GM wrote:\n> " + note.replace("—", "-").replace("\n", "\r\n> "))
    expect(kept).to_contain_text(f"Nothing up to #{note.split()[1]} has changed")
    tab.locator("#kept").fill(ledger.checkpoint())
    expect(kept).to_contain_text("another campaign's")
    expect(tab.locator(".masthead .verdict")).to_have_attribute("data-state", "unfinished")
    tab.locator("#kept").fill("no such thing")
    expect(kept).to_contain_text("No checkpoint was found")

    with tab.expect_download() as download:
        tab.locator("#save").click()
    download.value.save_as("saved.jsonl")
    assert campaign("verify --ledger saved.jsonl --json").json["verdict"] == "verified"


def test_hostile_text_stays_text_and_portraits_ask_for_nothing(visit):
    Path("face.gif").write_bytes(ONE_PIXEL)
    campaign("init", HOSTILE)
    perks = "--perk accuracy:2 --perk spotless-honor"
    described = ("--bio", HOSTILE, "--player", HOSTILE, "--portrait", "face.gif")
    campaign(f"duel join {perks}", HOSTILE, *described)
    campaign(
        f"duel join 'd6 1' {perks} --portrait https://pictures.example/a.png".replace("'", '"')
    )
    campaign("duel challenge", HOSTILE, "d6 1", "--said", HOSTILE)
    campaign("note", HOSTILE + "\x1b[31m\u202e")
    roll = campaign("roll d6 --dice 1 --json --by", "d6 1", "--for", HOSTILE).json["events"][1]
    campaign("dispute", roll["seq"], "--by", HOSTILE, "--claim", HOSTILE)
    assert "<img src=x" not in report()

    tab = visit("page.html", f"#audit-{roll['seq']}")
    assert failures(tab) == {}
    assert tab.title() == HOSTILE
    for place in ("h1", "#standings", "#cards", "#fights", "#plots", "#disputes", "dialog"):
        expect(tab.locator(place)).to_contain_text(HOSTILE)
    expect(tab.locator("#moves")).to_contain_text(HOSTILE + "\\x1b[31m\\u202e")
    expect(tab.locator("#moves")).to_contain_text(f"d6 1, roll ({HOSTILE}): d6\u00a01")
    assert tab.locator("img").evaluate_all("all => all.map(each => each.naturalWidth)") == [1]
    expect(tab.locator("#cards a")).to_have_attribute("href", "https://pictures.example/a.png")


def test_corrections_keep_both_versions_in_view(visit, ledger):
    first = campaign("roll 2d6-d4 --dice 1,2,3 --json").json["move"]
    campaign("amend", first, "--with", "roll 2d6-d4 --dice 6,5,3", "--reason", "a slip")
    play("roll d20 --for luck\nundo --reason early\nroll d20 --for luck\nroll d8 --hidden")
    report()
    tab = visit("page.html", f"#move-{first}")
    assert failures(tab) == {}
    tab.locator("#current summary").click()
    expect(tab.locator("#current .dice")).to_have_text(["2d6+d4 6 + 5 − 3", "2d6+d4 1 + 2 − 3"])
    section(tab, "chronicle")
    tab.locator("#moves a.audit").first.click()
    expect(tab.locator(".proof")).to_contain_text("Sealed")


def test_every_game_s_example_makes_a_page_that_passes(visit, ledger):
    for script in sorted((ROOT / "examples").glob("*.play")):
        if "evening" not in script.stem:
            campaign("import", script)
    story = story_of(report("--as", "gm"))
    tab = visit("page.html")
    assert failures(tab) == {}
    expect(tab.locator("#fights h2")).to_have_text([each["heading"] for each in story["chapters"]])
    expect(tab.locator("#fights")).to_contain_text("3x3")


@pytest.mark.parametrize("seed", SEEDS)
def test_an_honest_campaign_never_fails_whatever_was_corrected(visit, seed):
    with start(table_size=4, seed=seed) as ledger:
        with playing(ledger) as table:
            play_at_random(table, Random(seed), 50)
        for viewer in ("public", "gm", next(iter(ledger.view().campaign.roster))):
            Path("page.html").write_text(report_page(ledger, viewer), "utf-8")
            assert failures(visit("page.html")) == {}, viewer


def test_without_scripts_the_standings_can_still_be_read(browser, demo):
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto(demo[1].as_uri())
        assert "Final standings" in tab.locator("pre").inner_text()
        assert not tab.locator("#slider").is_visible()


def test_a_long_name_leaves_the_scores_in_view(visit, ledger):
    campaign("duel join", "Константинопольский" * 5)
    campaign("report --lang ru --out long.html")
    table = visit(Path("long.html").resolve()).locator("#standings .wide")
    assert table.evaluate("each => each.scrollWidth <= each.clientWidth")


def test_a_dispute_links_to_its_roll_whether_open_or_settled(visit, ledger):
    roll = campaign("roll d6 --json").json["events"][1]["seq"]
    play(f"""
        duel join Anna --perk accuracy:2 --perk sarcasm
        dispute {roll} --by Anna --claim "Not like #1, nor #{roll}0"
    """)
    report(out="open.html")
    campaign("settle", roll, "--ruling", "It stands")
    report(out="settled.html")
    for name, place, count in (("open", "#disputes", 1), ("settled", "#settled", 2)):
        tab = visit(f"{name}.html")
        links = tab.locator(f"{place} .mention")
        expect(links).to_have_text([f"#{roll}"] * count)
        links.first.click()
        expect(tab.locator("#audit-title")).to_contain_text(f"Audit of roll #{roll},")


def test_the_slider_says_where_a_later_correction_has_changed_a_moment(visit, ledger):
    joined = campaign("duel join Anna --perk accuracy:2 --perk sarcasm --json").json["move"]
    prize = campaign("duel adjust Anna --points 4 --reason prize --json").json["move"]
    between = campaign("note Later --json").json["move"]
    fix = ("--with", "duel adjust Anna --points 9 --reason prize", "--reason", "a slip")
    amended = campaign("amend --json", prize, *fix).json["move"]
    report()
    for move, differs in ((joined, False), (prize, True), (between, True), (amended, False)):
        tab = visit("page.html", f"#move-{move}")
        expect(tab.locator("#place b")).to_have_text(f"#{move}")
        assert (standings(tab) != score("campaign.db", "--at", move)) is differs
        assert tab.locator("#place .tag").is_visible() is differs
        assert tab.locator("#hindsight").is_visible() is differs
        if differs:
            expect(tab.locator("#hindsight a")).to_have_attribute("href", f"#move-{amended}")
            expect(tab.locator("#hindsight code")).to_have_text(f"campaign show --at {move}")


def test_points_are_broken_down_as_of_the_slider(visit, demo):
    ledger, page, _ = demo
    tab = visit(page)
    tab.locator("#moment .breakdown summary").click()
    sums = tab.locator("#moment .sum")
    detail = campaign("score --detail --json --ledger", ledger).json["standings"]
    scorers = [row for row in detail if row["items"]]
    expect(sums).to_have_count(len(scorers))
    for row in scorers:
        own = sums.filter(has=tab.locator("h4", has_text=row["name"]))
        expect(own.locator("h4 b")).to_have_text(str(row["points"]))
        expect(own.locator(".line b")).to_have_text([f"{e['points']:+}" for e in row["items"]])
    expect(sums.filter(has_text="victory, against Lev Rzhanov").first).to_be_visible()
    tab.locator("#slider").press("Home")
    expect(sums).to_have_count(0)


def test_times_are_in_the_reader_s_zone_and_say_so(browser, ledger):
    when = "2026-03-01T22:30Z"
    roll = campaign("roll d6 --json --when", when).json["events"][1]
    campaign("note Rain --when 2026-03-05T10:15")
    report()
    recorded = datetime.fromisoformat(roll["at"]).astimezone(timezone(timedelta(hours=9)))
    with browser.new_context(timezone_id="Asia/Tokyo") as context:
        tab = context.new_page()
        tab.goto(Path("page.html").resolve().as_uri() + f"#audit-{roll['seq']}")
        expect(tab.locator("#current")).to_contain_text("2026-03-05 10:15:00 forum time")
        for place in ("#moves", "#audit-body"):
            expect(tab.locator(place)).to_contain_text(f"{recorded:%Y, %H:%M} GMT+9")
            expect(tab.locator(place)).to_contain_text("Mar 2, 2026, 07:30 GMT+9")
        assert "UTC" not in tab.locator("body").inner_text()


@pytest.mark.parametrize(("lang", "letter"), [("en", "d"), ("ru", "d"), ("da", "T")])
def test_dice_have_one_name_throughout_a_page(visit, ledger, lang, letter):
    campaign("import", ROOT / "examples" / "magic.play")
    campaign("roll 2d6+d4")
    report("--lang", lang, "--as", "gm")
    tab = visit("page.html")
    assert failures(tab) == {}
    text = tab.evaluate(
        """() => [
            document.querySelector("#dice"),
            ...blockElements([...STORY.blocks.keys()].filter((each) => !STORY.blocks[each].cells)),
        ].flat().map((each) => each.textContent).join(" ")"""
    )
    assert set(re.findall(r"(?<!\w)[0-9]*([dDTд])(?:4|6|100)\b", text)) == {letter}
