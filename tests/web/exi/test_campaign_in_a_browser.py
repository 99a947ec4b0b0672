"""A short Exi campaign, from the first sheet to its end, through the screens alone."""

from playwright.sync_api import expect

from tests.application.random_moves import EXAMPLES
from tests.kit import campaign
from tests.web.kit import assert_accessible


def record(tab, home):
    tab.click("form[data-preview] button.primary")
    tab.wait_for_url(home)


def test_a_campaign_from_the_first_sheet_to_its_end(served, open_tab):
    gm = open_tab(served.gm_link)
    home = gm.url

    gm.goto(f"{home}moves/exi.join")
    gm.click("[name='$example']")
    expect(gm.locator("#exi-points tfoot")).to_contain_text("20/20")
    gm.fill("[name='sheet.name']", "Hild")
    gm.fill("[name='sheet.free.strength']", "6")
    expect(gm.locator("#exi-section-points")).to_contain_text("add up to 21, not 20")
    expect(gm.locator("[name='sheet.free.strength']")).to_be_focused()
    assert_accessible(gm)
    gm.fill("[name='sheet.free.agility']", "4")
    record(gm, home)

    gm.goto(f"{home}moves/exi.join")
    gm.set_input_files("[data-exi-file]", EXAMPLES / "corvin.toml")
    expect(gm.locator("[name='sheet.name']")).to_have_value("Corvin")
    record(gm, home)

    hild, corvin = open_tab(served.link("Hild")), open_tab(served.link("Corvin"))
    hilds_home = hild.url
    gm.get_by_role("link", name="Begin a fight").click()
    gm.check("[name=aggressors][value=Hild]")
    gm.check("[name=defenders][value=Corvin]")
    assert_accessible(gm)
    record(gm, home)

    hild.locator(".exi-turn a.primary").click()
    expect(hild.locator(".exi-choice")).to_have_count(3)
    assert_accessible(hild)
    record(hild, hilds_home)
    expect(corvin.locator(".exi-defence")).to_contain_text("Hild attacks Corvin (strength, Sword)")
    assert_accessible(corvin)

    served.kill()
    served.start()
    corvin.reload()
    corvin.click(".exi-defence [value=agility]")
    expect(corvin.locator(".exi-defence")).to_have_count(0)
    expect(gm.locator(".request")).to_contain_text("agility", timeout=15_000)
    gm.click(".request button.primary")

    # The dice are the ledger's own, and a critical blow ends the fight.
    expect(gm.locator(".request")).to_have_count(0)
    (attack,) = campaign("log --type exi.attack --json").json
    assert (attack["using"], attack["defend"]) == ("strength", "agility")
    if campaign("status --json").json["exi"]["fights"]:
        corvin.get_by_role("button", name="Pass").click()
        expect(gm.locator(".exi-turn p.row")).to_contain_text("Hild")
        gm.get_by_role("link", name="End the fight").click()
        record(gm, home)
    expect(corvin.locator(".exi-fight")).to_have_count(0)

    hild.get_by_role("link", name="Act from your sheet").click()
    hild.locator("li", has_text="Short bow").get_by_role("button", name="Stow").click()
    gm.click(".request button.primary")
    expect(hild.locator(".exi-list li", has_text="Short bow")).to_contain_text("Equip")
    assert_accessible(hild)

    gm.goto(f"{home}moves/campaign.finish")
    record(gm, home)
    expect(hild.locator(".exi-sheet button")).to_have_count(0)
    campaign("verify")
