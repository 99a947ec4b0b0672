"""A short brawl, through the screens alone."""

from playwright.sync_api import expect

from tests.kit import campaign
from tests.web.kit import assert_accessible


def record(tab):
    tab.click("form[id^=form-] button.primary")
    expect(tab.locator("#notice")).to_be_visible()


def test_a_fight_from_the_first_sheet_to_the_finish(served, open_tab):
    gm = open_tab(served.gm_link)
    home = gm.url
    for name, strength in [("Boris", 2), ("Anna", 5)]:
        gm.goto(f"{home}moves/3x3.join")
        gm.fill("[name=name]", name)
        gm.check(f"[name=strength][value='{strength}']")
        if name == "Anna":
            assert_accessible(gm)
        record(gm)
    gm.get_by_role("link", name="Give a weapon").click()
    gm.fill("[name=weapon]", "axe")
    gm.fill("[name=weapon_class]", "1")
    for name, value in {"who": "Anna", "weapon_kind": "melee", "harm": "cut"}.items():
        gm.check(f"[name={name}][value={value}]")
    record(gm)
    gm.keyboard.press("Escape")
    anna, boris = open_tab(served.link("Anna")), open_tab(served.link("Boris"))
    for name in ("Boris", "Anna"):
        gm.check(f"#three-start [value={name}]")
    gm.click("#three-start button.primary")

    anna.check("[name=target][value=Boris]")
    anna.check("[name=weapon][value=axe]")
    # Boris dodges on 2 or less; then d6 + 5 takes all 9 hits on 4 or more.
    expect(anna.locator("#three-odds")).to_contain_text("out of the fight: 33.3%")
    assert_accessible(anna)
    record(anna)
    expect(boris.locator(".three-fight")).to_contain_text("Has declared")
    assert "axe" not in boris.inner_text("main .three-fight")

    served.kill()
    served.start()
    boris.reload()
    record(boris)
    gm.keyboard.press("Escape")
    gm.check(".three-round [name='$real']")
    assert_accessible(gm)
    gm.click(".three-round button.primary")
    for purpose, face in [("Boris, init", 1), ("Anna, init", 6), ("dodge", 3), ("damage", 4)]:
        expect(gm.locator(".three-round [data-part=dice]")).to_contain_text(purpose)
        gm.fill("[name='$face']", str(face))
        gm.keyboard.press("Enter")
    expect(boris.locator(".three-fighter").last).to_contain_text("down")
    gm.keyboard.press("Escape")
    gm.get_by_role("button", name="End the fight").click()
    expect(anna.locator(".three-fight")).to_have_count(0)
    anna.get_by_role("link", name="My sheet").click()
    expect(anna.locator(".three-sheet")).to_contain_text("axe")
    assert_accessible(anna)
    gm.goto(f"{home}moves/campaign.finish")
    record(gm)
    assert campaign("show Boris --json").json["3x3"]["hits"] == 0
    campaign("verify")
