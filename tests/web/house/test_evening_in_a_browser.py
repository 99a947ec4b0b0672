"""A short evening of a house game, from an empty campaign to its score, through the screens."""

from playwright.sync_api import expect

from tests.kit import ROOT, campaign


def record(tab):
    tab.click("form[id^=form-] button.primary")
    expect(tab.locator("#notice")).to_be_visible()
    tab.keyboard.press("Escape")


def test_from_the_first_sheet_to_the_final_score(served, open_tab):
    gm = open_tab(served.gm_link)
    home = gm.url
    gm.click("#first-sheet [href*='house.join']")
    gm.fill("[name=name]", "Wren")
    record(gm)
    gm.get_by_role("link", name="Set up counters and macros").click()
    gm.set_input_files("[name=file]", ROOT / "examples" / "lantern-and-blade.toml")
    gm.get_by_role("button", name="Load the file").click()
    expect(gm.locator("#house-tap-Wren-hp")).to_contain_text("8 / 8")
    gm.keyboard.press("Escape")
    wren = open_tab(served.link("Wren"))

    gm.get_by_label("Wren: hp −1").click()
    expect(wren.locator("#house-tap-Wren-hp")).to_contain_text("7 / 8")
    wren.get_by_role("button", name="stealth").click()
    expect(wren.locator("#notice")).to_contain_text("d20")
    wren.keyboard.press("Escape")
    wren.get_by_label("Wren: gold +1").click()
    expect(wren.locator(".request.waiting")).to_be_visible()

    gm.goto(home)
    gm.get_by_role("button", name="Approve", exact=True).click()
    expect(wren.locator("#house-tap-Wren-gold b")).to_have_text("1")

    gm.goto(f"{home}moves/house.score?value=gold&weight=5")
    record(gm)
    gm.goto(f"{home}moves/campaign.finish")
    record(gm)
    expect(wren.locator("#result tbody tr")).to_contain_text("Wren5")
    assert campaign("show Wren --json").json["house"]["counters"] == {"hp": 7, "gold": 1}
    campaign("verify")
