from playwright.sync_api import expect

from tests.kit import campaign, play
from tests.web.kit import assert_accessible


def test_a_roll_is_disputed_undone_posted_and_verified(served, open_tab):
    play("duel join Anna\nduel join Boris\nduel challenge Anna Boris\nduel accept Boris")
    play("duel aim Anna\nduel aim Boris\nduel fire Anna --dice 9,1,2,3")
    anna, gm = open_tab(served.link("Anna")), open_tab(served.gm_link)
    home = gm.url
    anna.goto(f"{anna.url}history")
    assert_accessible(anna)
    anna.locator(".line", has_text="Anna, shot").locator("a").click()
    anna.click("#object summary")
    anna.fill("[name=claim]", "I never aimed")
    anna.click("#dispute button")
    expect(anna.locator("#disputes")).to_contain_text("I never aimed")
    assert_accessible(anna)

    aim = campaign("log --type duel.aim --json").json[0]["move"]
    gm.goto(f"{home}entries/{aim}/undo")
    gm.check("[name='$drop']")
    expect(gm.locator("[data-part=preview]")).to_contain_text(f"Move #{aim} is void.")
    assert_accessible(gm)
    gm.fill("[name='$reason']", "She never aimed")
    gm.click("button.primary")
    expect(gm.locator("#verdict")).to_contain_text("no longer stands")
    expect(anna.locator("#verdict")).to_contain_text("no longer stands")

    gm.goto(f"{home}post")
    assert_accessible(gm)
    gm.click("[data-copy]")
    expect(gm.locator("[data-copy]")).to_have_text("Copy it again")
    gm.goto(f"{home}tools/verify")
    gm.click("#verify summary")
    gm.locator("[name=checkpoints]").press("Control+V")
    gm.click("button.primary")
    expect(gm.locator("[data-part=findings]")).to_contain_text("1 kept checkpoint")
    assert_accessible(gm)
    for path in ("tools", "tools/rulings", "tools/dice", f"entries/{aim}/amend"):
        gm.goto(home + path)
        assert_accessible(gm)
