"""What every form and page does, whichever move it is."""

from playwright.sync_api import expect

from tests.kit import campaign, play
from tests.web.kit import assert_accessible


def form_of(open_tab, link, kind):
    tab = open_tab(link)
    tab.goto(f"{tab.url}moves/{kind}")
    return tab


def test_bad_input_is_told_beside_its_field_and_is_kept(served, open_tab):
    play("duel join Anna")
    tab = form_of(open_tab, served.gm_link, "duel.adjust")
    tab.fill("[name=reason]", "Late")
    tab.fill("[name=honor]", "two")
    tab.click("button.primary")
    expect(tab.locator("[data-field=honor] .error")).to_have_text("Write a whole number.")
    assert_accessible(tab)
    tab.fill("[name=honor]", "−2")
    expect(tab.locator("[data-part=preview]")).to_contain_text("Honor −2")
    tab.click("button.primary")
    expect(tab.locator("#notice")).to_contain_text("Late")
    assert campaign("why Anna honor --json").json[-1]["change"] == -2


def test_real_dice_are_asked_for_one_at_a_time(served, open_tab):
    play("duel join Anna\nduel join Boris\nduel challenge Anna Boris\nduel accept Boris")
    play("duel aim Anna\nduel aim Boris")
    tab = form_of(open_tab, f"{served.gm_link}", "duel.fire?who=Anna")
    tab.check("[name='$real']")
    tab.click("button.primary")
    for label, face in [
        ("Anna, order", 11),
        ("no face 11", 9),
        ("Boris, order", 1),
        ("Anna, shot", 2),
        ("Boris, shot", 3),
    ]:
        expect(tab.locator("[data-part=dice]")).to_contain_text(label)
        tab.fill("[name='$face']", str(face))
        tab.keyboard.press("Enter")
    expect(tab.locator("#notice")).to_contain_text("miss")
    rolls = campaign("log --type dice.rolled --json").json
    assert [each["faces"] for each in rolls] == [[9], [1], [2], [3]]


def test_a_half_filled_form_outlasts_news_and_a_dead_server(served, open_tab):
    play("duel join Anna")
    tab = form_of(open_tab, served.link("Anna"), "dice.roll")
    tab.fill("[name=expression]", "2d6")
    play("edit Anna --name Annette")
    expect(tab.locator(".seat")).to_have_text("Annette")
    served.kill()
    tab.click("button.primary")
    expect(tab.locator("#offline")).to_be_visible()
    served.start()
    expect(tab.locator("#offline")).to_be_hidden()
    expect(tab.locator("[name=expression]")).to_have_value("2d6")
    tab.dblclick("button.primary")
    expect(tab.locator("#notice")).to_contain_text("2d6")
    assert len(campaign("log --type dice.rolled --json").json) == 1
