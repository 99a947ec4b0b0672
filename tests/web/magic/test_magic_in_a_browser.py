"""A short adventure, through the screens alone."""

from playwright.sync_api import expect

from tests.kit import campaign
from tests.web.kit import assert_accessible


def record(tab):
    tab.click("form[id^=form-] button.primary")
    expect(tab.locator("#notice")).to_be_visible()


def with_dice(form, *faces):
    form.locator("[name='$real']").check()
    form.locator("button.primary").click()
    for purpose, typed in faces:
        expect(form.locator("[data-part=dice]")).to_contain_text(purpose)
        form.locator("[name='$face']").fill(typed)
        form.locator("[name='$face']").press("Enter")


def test_an_adventure_from_the_first_sheet_to_the_finish(served, open_tab):
    gm = open_tab(served.gm_link)
    home = gm.url
    for name, spell in [("Zot", "ILD"), ("Ylva", "VÆRN")]:
        gm.goto(f"{home}moves/magic.join")
        for field, typed in {"name": name, "psy": "12", "intellect": "15", "body": "14"}.items():
            gm.fill(f"[name={field}]", typed)
        gm.select_option("[name=expert]", spell)
        expect(gm.locator("[name=expert]")).to_have_count(2)
        if name == "Zot":
            assert_accessible(gm)
        record(gm)
    zot, ylva = open_tab(served.link("Zot")), open_tab(served.link("Ylva"))

    zot.get_by_role("link", name="Prepare").click()
    zot.check("[name=spell][value=ILD]")
    zot.check("[name=grade][value='3']")
    zot.check("[name='spheres.count'][value='2']")
    zot.check("[name='spheres.0.targets'][value=Ylva]")
    # INT 15 × 4, less 20 for E3.
    expect(zot.locator("#magic-odds")).to_contain_text("works: 40%")
    assert_accessible(zot)
    record(zot)
    gm.click(".request button.primary")
    expect(ylva.locator("#magic-round")).to_contain_text("ILD E3 → Ylva")

    served.kill()
    served.start()
    ylva.reload()
    ylva.get_by_role("link", name="Prepare").click()
    ylva.check("[name=spell][value=VÆRN]")
    ylva.check("[name=targets][value=Ylva]")
    record(ylva)
    gm.click(".request button.primary")
    expect(gm.locator("#magic-round")).to_contain_text("VÆRN E1 → Ylva")
    rolls = [("Zot, cast", "30"), ("2d6", "2 3"), (": d6", "1"), ("Ylva, cast", "30")]
    with_dice(gm.locator("#magic-round form"), *rolls)
    expect(ylva.locator(".magic-gauge.body").first).to_contain_text("9/14")
    expect(zot.locator(".magic-gauge.power").first).to_contain_text("9/12")
    expect(zot.locator("#magic-effects")).to_contain_text("5 min")
    gm.keyboard.press("Escape")
    assert_accessible(gm)
    ylva.click("#magic .person >> nth=0")
    expect(ylva.locator(".magic-numbers")).to_be_visible()
    assert_accessible(ylva)

    gm.click("#magic-wait [value='1m']")
    expect(zot.locator("#magic-effects")).to_contain_text("4 min")
    gm.keyboard.press("Escape")
    gm.click("#magic-rest [value='8']")
    expect(zot.locator(".magic-gauge.power").first).to_contain_text("12/12")
    expect(zot.locator(".magic-clock")).to_have_text("day 1, 08:01:05")
    gm.goto(f"{home}moves/campaign.finish")
    record(gm)
    expect(zot.get_by_role("link", name="Prepare")).to_have_count(0)
    campaign("verify")
