"""What a player takes away to check the GM with."""

from pathlib import Path

from playwright.sync_api import expect

from tests.kit import campaign, play
from tests.web.kit import assert_accessible


def test_an_export_has_the_seats_own_secrets_only_when_asked(sit):
    play("duel join Anna\nroll d6 --to Anna --for omen\nroll d6 --hidden --for grudge")
    for whom, own, secrets in (("Anna", 1, ["omen"]), ("Anna", 0, []), ("gm", 1, [])):
        text = sit(whom).get("proofs/export", own=own).text
        assert [each for each in ("omen", "grudge") if each in text] == secrets
    checker = sit("public").get("proofs/checker")
    assert checker.headers["content-disposition"].startswith("attachment")
    assert "Check a campaign" in checker.text


def test_a_browser_keeps_what_it_has_seen_for_verify(served, open_tab):
    play("magic join Boris --int 15 --psy 16 --body 12 --spell ILD:90")
    first = campaign("checkpoint").out
    boris, gm = open_tab(served.link("Boris")), open_tab(served.gm_link)
    home = boris.url
    boris.goto(f"{home}moves/magic.cast?spell=ILD&targets=Boris")
    boris.click("button.primary")
    expect(gm.locator(".request")).to_be_visible()
    assert_accessible(gm)
    gm.click(".request button.primary")
    expect(gm.locator(".request")).to_have_count(0)
    boris.goto(home)
    assert_accessible(boris)
    boris.click("text=Check the GM")
    expect(boris.locator("#checkpoints-kept strong")).to_have_text("2")
    assert_accessible(boris)
    for link, name in (("Save to a file", "kept.txt"), ("With my secrets", "mine.jsonl")):
        with boris.expect_download() as download:
            boris.click(f"text={link}")
        download.value.save_as(Path(name).absolute())
    assert Path("kept.txt").read_text("utf-8") == f"{first}\n{campaign('checkpoint').out}"
    verified = campaign("verify --ledger mine.jsonl --checkpoint kept.txt").out
    assert "2 kept checkpoints show no change" in " ".join(verified.split())
