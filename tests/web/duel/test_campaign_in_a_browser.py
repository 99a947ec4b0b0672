"""A short season through the screens, with the players on a home network."""

import socket

import pytest
from playwright.sync_api import expect

from tests.kit import campaign, play
from tests.web.kit import Server, assert_accessible
from tools.own_browser import HOME_NETWORK


@pytest.fixture
def at_home(ledger):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    yield (server := Server("--url", f"http://{HOME_NETWORK}:{port}", port=port))
    server.kill()


def press(tab, label):
    tab.get_by_role("button", name=label, exact=True).click()


def throw(gm, *faces):
    for count, face in enumerate(faces):
        expect(gm.locator("[name='$faces']")).to_have_value(",".join(map(str, faces[:count])))
        gm.fill("[name='$face']", str(face))
        gm.keyboard.press("Enter")


def test_a_season_from_the_first_sheet_to_the_final_score(at_home, open_tab):
    def phone(whom):
        tab = open_tab(at_home.link(whom).replace("127.0.0.1", HOME_NETWORK))
        assert tab.evaluate("isSecureContext") is False
        return tab

    gm = open_tab(at_home.gm_link)
    console = gm.url
    gm.goto(f"{console}moves/duel.join?back=")
    gm.fill("[name=name]", "Anna")
    gm.check("[value='accuracy:2']")
    expect(gm.locator(".duel-purse")).to_contain_text("2 of 3")
    expect(gm.locator("[value='quickness:2']")).to_be_disabled()
    gm.check("[value=fortune]")
    assert_accessible(gm)
    press(gm, "Record")
    gm.wait_for_url(console)

    newcomer = phone("newcomers")
    newcomer.goto(f"{newcomer.url}moves/duel.join")
    newcomer.fill("[name=name]", "Boris")
    newcomer.check("[value='endurance']")
    press(newcomer, "Send to the GM")
    gm.click(".request button.primary")
    expect(gm.locator("#duel-salon")).to_contain_text("Boris")
    newcomer.close()

    anna, boris = phone("Anna"), phone("Boris")
    anna.check("[name=opponent][value=Boris]")
    press(anna, "Throw down the glove")
    press(boris, "Accept")
    anna.click("[data-aim=chest]")
    anna.check("[name=delay][value='1']")
    anna.get_by_text("Fortune orders").click()
    anna.check("[name=fortune][value=ask]")
    # Her d10 − 1 beats his d10 in 36 of the 91 throws that are no tie.
    expect(anna.locator(".duel-odds")).to_contain_text("39.6%")
    assert_accessible(anna)
    press(anna, "Declare")
    expect(boris.locator(".duel-barrier")).to_contain_text("has declared")
    expect(anna.locator(".duel-barrier")).to_contain_text("at the chest, delay 1")
    expect(boris.locator(".duel-barrier")).not_to_contain_text("chest")

    boris.check("[name=aim][value=air]")
    at_home.kill()
    at_home.start()
    anna.reload()
    press(boris, "Declare")

    gm.check("[action$='duel.fire'] [name='$real']")
    press(gm, "Fire")
    throw(gm, 2, 7)
    expect(anna.locator(".duel-affair .die")).to_have_text(["2", "7"])
    press(anna, "Keep the dice")
    expect(anna.locator(".duel-affair .die")).to_have_count(1)
    assert_accessible(anna)
    expect(boris.locator(".duel-affair .die")).to_have_count(1)
    expect(boris.locator(".duel-affair button")).to_have_count(0)
    gm.check("form:has([name=die]) [name='$real']")
    press(gm, "Reroll: Anna")
    throw(gm, 9, 6)
    # 6, + 1 for the chest, − 1 for his endurance.
    expect(boris.get_by_role("img", name="Wounds: 6 of 9")).to_be_visible()
    press(anna, "Stop")
    expect(boris.locator("#duel-result")).to_contain_text("Anna wins.")

    gm.goto(f"{console}moves/campaign.finish")
    press(gm, "Record")
    boris.keyboard.press("Escape")
    boris.locator("#result").get_by_role("link", name="Standings").click()
    boris.click(".rank summary")
    # A victory, and the Honor of her mercy.
    expect(boris.locator(".rank summary > b")).to_have_text(["6", "0"])
    assert_accessible(boris)
    boris.get_by_role("link", name="Open the sheet").click()
    expect(boris.locator("#duel-honor")).to_contain_text("showed mercy")
    assert_accessible(boris)
    campaign("verify")


def test_a_duel_takes_the_gm_twelve_clicks_and_no_typing(served, open_tab):
    play("duel join Anna\nduel join Boris\nduel join Vera")
    gm = open_tab(
        served.gm_link, viewport={"width": 1200, "height": 800}, permissions=["clipboard-read"]
    )
    clicks = [
        "[name=who][value=Vera]",
        "[name=opponent][value=Anna]",
        "[action$='duel.accept'] button",
        *(
            f"[action$='duel.aim']:has([name=who][value={who}]) {control}"
            for who in ("Vera", "Anna")
            for control in ("[data-aim=air]", "[name=delay][value='2']", "button")
        ),
        "[action$='duel.fire'] button",
        "[action$='duel.stop'] button.primary",
        "[data-copy]",
    ]
    assert len(clicks) <= 12
    for each in clicks:
        gm.click(each)
    expect(gm.locator("[data-copy]")).to_have_text("Copy it again")
    assert "Vera stops the duel." in gm.evaluate("navigator.clipboard.readText()")
    (duel,) = campaign("duels --json").json
    shots = {
        (each["shooter"], each["aim"], each["delay"]) for each in duel["exchanges"][0]["shots"]
    }
    assert shots == {("Vera", "air", 2), ("Anna", "air", 2)}
