"""The first page of each seat, the switches, and the GM's look through another seat."""

import re
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from fastapi.routing import iter_route_contexts

from campaign_ledger.application.sentry import Sentry
from campaign_ledger.wording import ages
from tests.kit import campaign, play
from tests.web.kit import ORIGIN

DUEL = (
    "duel join Anna\nduel join Boris\nduel join Vera\nduel challenge Anna Boris\nduel accept Boris"
)


def title(guest):
    return re.search("<title>(.*?) · ", guest.get().text)[1]


def exchanges():
    return len(campaign("log --type duel.fire --json").json)


def test_the_title_says_whose_move_it_is(sit):
    play(DUEL)
    seats = [sit(each) for each in ("Anna", "Boris", "Vera", "gm")]
    yours, idle = "● Your move", "Nothing waits for you"
    assert list(map(title, seats)) == [yours, yours, idle, "Waiting for: Anna, Boris"]
    play("duel aim Anna")
    assert list(map(title, seats)) == ["Waiting for: Boris", yours, idle, "Waiting for: Boris"]
    play("duel aim Boris")
    assert list(map(title, seats)) == [*["Waiting for the GM"] * 2, idle, "Waiting for you: 1"]


def test_an_empty_campaign_leads_to_each_games_first_sheet(sit):
    gm = sit("gm")
    kinds = re.findall(r'href="[^"]*/moves/([\w.]+)\?back', gm.get().text)
    assert kinds == ["duel.join", "magic.join", "exi.join", "3x3.join", "house.join"]


def test_a_finished_campaign_shows_its_result(sit):
    play("duel join Anna\nduel join Boris\nfinish")
    for guest in map(sit, ("gm", "Anna", "public")):
        assert title(guest) == "The campaign is over"
        assert "Final standings" in guest.get().text


@pytest.mark.parametrize(
    ("hours", "shown"), [(5, ">5 hours ago<"), (49, "<strong>late</strong> · 2 days ago")]
)
def test_a_player_is_late_after_a_day(sit, monkeypatch, hours, shown):
    class Later(datetime):
        now = staticmethod(lambda zone: datetime.now(UTC) + timedelta(hours=hours))

    play(f"{DUEL}\nduel aim Anna")
    monkeypatch.setattr(ages, "datetime", Later)
    awaited = re.search('id="awaited".*?</section>', sit("gm").get().text, re.DOTALL)[0]
    assert (shown in awaited, "Boris" in awaited, "Anna" in awaited) == (True, True, False)


def test_a_dispute_and_the_salt_wait_until_they_are_dealt_with(sit):
    play('duel join Anna\ndispute 3 --by Anna --claim "<b>Wrong</b>"')
    gm = sit("gm")
    marks = ("&lt;b&gt;Wrong", f'{gm.base}/entries/3"', 'id="settle-', 'id="home-salt"')
    assert all(each in gm.get().text for each in marks)
    gm.post("moves/campaign.settle", {"entry": "3", "ruling": "It stands"})
    sit("Anna").post("moves/dice.salt", {"author": "Anna", "words": "8304117756"})
    assert not any(each in gm.get().text for each in marks[2:])


def test_auto_fire_follows_the_command_line_but_not_a_correction(sit):
    play(DUEL)
    gm = sit("gm")
    gm.post("switches", {"name": "auto-fire", "on": "True"})
    assert gm.get().text.count('aria-checked="true"') == 1
    sentry = Sentry(gm.client.app.state.club)
    play("duel aim Anna\nduel aim Boris\nnote Dawn\nundo --reason Dusk")
    sentry.look()
    assert exchanges() == 0
    play("note Dusk")
    sentry.look()
    assert exchanges() == 1


def test_a_server_fires_though_nobody_is_looking(sit):
    play(DUEL)
    sit("gm").post("switches", {"name": "auto-fire", "on": "True"})
    play("duel aim Anna\nduel aim Boris")
    assert any(time.sleep(0.2) or exchanges() for _ in range(150))


def test_with_the_switch_off_nothing_is_fired(sit):
    play(f"{DUEL}\nduel aim Anna")
    gm = sit("gm")
    for on in ("True", "False"):
        gm.post("switches", {"name": "auto-fire", "on": on})
    play("duel aim Boris")
    gm.client.app.state.sentry.look()
    assert exchanges() == 0


def test_the_gm_sees_just_what_a_player_sees_and_changes_nothing(sit):
    play(f"{DUEL}\nduel aim Anna --said anna-whispers\nduel aim Boris --said boris-whispers")
    gm = sit("gm")
    anna, _, _, public = re.findall(r'href="(/c/\w+/as-\w+)/"', gm.get().text)
    before, gm.base = Path("campaign.db").read_bytes(), anna
    page = gm.get().text
    assert ("anna-whispers" in page, "boris-whispers" in page) == (True, False)
    assert "You are only looking, as: Anna" in gm.get("moves").text
    assert set(re.findall(r'="/c/\w+/([\w-]+)/.', page)) == {anna.rpartition("/")[2], "gm"}
    for route in iter_route_contexts(gm.client.app.routes):
        if "POST" in route.methods and "{tag}" in route.path:
            path = re.sub(r"\{.*?\}", "3", route.path.split("{tag}/")[1])
            assert "only looking" in gm.post(path, {}, 403)["detail"]
    assert Path("campaign.db").read_bytes() == before
    gm.get("requests", 403)
    gm.base = public
    assert "whispers" not in gm.get().text
    gm.base = f"{public}x"
    gm.get("", 404)


def test_only_the_gm_looks_through_another_seat(sit):
    play(DUEL)
    tag = sit("Boris").base.rpartition("/")[2]
    anna = sit("Anna")
    for name in ("gm", f"as-{tag}"):
        headers = {"Cookie": f"seat-{anna.campaign}-{name}={anna.token}", "Origin": ORIGIN}
        assert anna.client.get(f"/c/{anna.campaign}/as-{tag}/", headers=headers).status_code == 401


def test_an_npcs_turn_waits_for_the_gm_and_for_no_player(sit):
    play("3x3 join Ann\n3x3 join Thug --npc\n3x3 fight Ann Thug")
    page = sit("gm").get().text
    assert "<h1>Waiting for you: 1</h1>" in page
    awaited = page.partition('id="awaited"')[2].partition("</section>")[0]
    assert ("Ann" in awaited, "Thug" in awaited) == (True, False)


def test_a_page_that_does_not_exist_leads_back(sit):
    gm = sit("gm")
    assert f'href="{gm.base}/"' in gm.get("nowhere", 404).text
