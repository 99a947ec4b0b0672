import re
import socket
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
from playwright.sync_api import expect

from tests.kit import campaign, play
from tests.web.kit import Guest, assert_accessible, client_of


def link_for(gm, **whom):
    return re.search('value="(http.*?)"', gm.post("players/invite", whom)["parts"]["invitation"])[1]


def test_letting_players_join_opens_a_second_address_until_it_is_closed(ledger, monkeypatch):
    monkeypatch.setattr("campaign_ledger.web.sharing.room_address", lambda: "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    play("duel join Anna")
    phone = build_opener(HTTPCookieProcessor())
    with client_of(port=port) as client:
        gm = Guest(client, "gm")
        gm.post("players/share", {"on": "True"})
        link = link_for(gm, who="Anna")
        assert b"Anna" in phone.open(link, timeout=60).read()
        gm.post("players/revoke", {"who": "Anna"})
        with pytest.raises(HTTPError, match="401"):
            phone.open(link, timeout=60)
        gm.post("players/share")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))


def test_a_newcomers_sheet_becomes_their_seat(served, open_tab):
    gm = open_tab(served.gm_link)
    home = gm.url
    for path in ("roster", "roster/spreadsheet", "players"):
        gm.goto(home + path)
        assert_accessible(gm)
    gm.click("#invite-newcomers button")
    link = gm.locator(".invitation input").input_value()
    newcomer, other = open_tab(link), open_tab(link)
    newcomer.click("#newcomer a[href*='3x3.join']")
    newcomer.fill("[name=name]", "Vera")
    newcomer.click("form button.primary")
    expect(newcomer.locator("#newcomer")).to_contain_text("with the GM")
    assert campaign("show --json").json == []
    gm.goto(home)
    gm.click(".request button.primary")
    newcomer.click("#claim button")
    expect(newcomer.locator(".bar .seat")).to_have_text("Vera")
    expect(other.locator("#newcomer")).to_contain_text("Send in a sheet")
    for path in ("roster", "sheet"):
        newcomer.goto(newcomer.url.rpartition("/")[0] + f"/{path}")
        assert_accessible(newcomer)
