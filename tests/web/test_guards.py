"""Every route, as each kind of seat, as another campaign's GM, and as nobody."""

import re
from pathlib import Path

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from campaign_ledger.application.forms import all_moves
from campaign_ledger.storage import Ledger
from tests.kit import campaign, play
from tests.web.kit import HOST_TOKEN, ORIGIN, Guest, client_of, invited

TITLE = "Hushed winter"
OPEN = {"/openapi.json", "/static/console.{kind}"}
SECRETS = {
    "Anna": ["anna-whispers"],
    "Boris": ["boris-whispers", "boris-omen", "boris-asks"],
    "gm": ["gm-omen", "gm-grudge"],
}


@pytest.fixture
def client(tmp_path):
    """A folder with two campaigns, in one of which every kind of secret is planted."""
    for name, title in (("campaign.db", TITLE), ("other.db", "Another")):
        Ledger.create(name, title, table_size=64).close()
    play("""
        duel join Anna --perk fortune
        duel join Boris --perk medicine
        magic join Boris --int 15 --psy 16 --body 12 --spell ILD:90
        magic join Troll --psy 9 --body 40 --npc --said gm-grudge
        duel challenge Anna Boris
        duel accept Boris
        duel aim Anna --said anna-whispers
        duel aim Boris --said boris-whispers
        roll d6 --to Boris --for boris-omen
        roll d6 --hidden --for gm-omen
    """)
    with client_of(str(tmp_path), burst=10**6) as made:
        cast = {"who": "Boris", "spell": "ILD", "targets": "Troll", "said": "boris-asks"}
        Guest(made, "Boris").post("moves/magic.cast", cast)
        made.cookies.clear()
        yield made


def routes(client):
    return [
        (method, route.path)
        for route in iter_route_contexts(client.app.routes)
        for method in route.methods - {"HEAD"}
    ]


def filled(path, **values):
    return re.sub(r"\{(\w+)(?::\w+)?\}", lambda found: str(values.get(found[1], 3)), path)


def test_without_its_invitation_no_route_shows_anything(client):
    id, anna = invited("Anna")
    stranger = invited("gm", "other.db")[1].token
    assert len(routes(client)) > 25
    for token in ("", "0" * 40, stranger):
        cookies = "; ".join(f"seat-{id}-{tag}={token}" for tag in ("gm", anna.tag))
        headers = {"Authorization": f"Bearer {token}".strip(), "Cookie": cookies, "Origin": ORIGIN}
        for method, path in routes(client):
            url = filled(path, campaign=id, tag="gm", kind="css", token=token or "x")
            answer = client.request(method, url, headers=headers, follow_redirects=False)
            assert answer.status_code == (200 if path in OPEN else 401), (method, path)
            assert TITLE not in answer.text


def test_a_players_token_opens_no_other_seat(client):
    id, anna = invited("Anna")
    for tag in ("gm", "public", invited("Boris")[1].tag):
        answer = client.get(f"/c/{id}/{tag}/", headers={"Cookie": f"seat-{id}-{tag}={anna.token}"})
        assert answer.status_code == 401


def pages(client, size):
    """Every address that can be read, with each entry, move and character in it."""
    queries = ["", "?who=Boris", "?who=Troll", "?as=gm&viewer=gm&secrets=True&private=True"]
    for method, path in routes(client):
        if method == "GET" and "{campaign}" in path and not path.endswith(("events", "{token}")):
            many = {
                "entry": range(size - 22, size + 1),
                "kind": [
                    each.kind for each in all_moves() if each.kind.startswith(("duel.a", "magic.c"))
                ],
                "name": ["Anna", "Boris", "Troll"],
            }
            name = next((each for each in many if f"{{{each}" in path), None)
            if name:
                yield from ((path, {name: each}, "") for each in many[name])
            else:
                yield from ((path, {}, each) for each in queries)


@pytest.mark.parametrize("whom", ["gm", "Anna", "Boris", "public", "newcomers"])
def test_a_planted_secret_is_in_no_byte_sent_to_another_seat(client, whom):
    guest = Guest(client, whom)
    with Ledger.open("campaign.db") as ledger:
        size, head = ledger.view().size, ledger.store().head
    sent, tag = b"", guest.base.rpartition("/")[2]
    for path, values, query in pages(client, size):
        url = filled(path, campaign=guest.campaign, tag=tag, **values) + query
        answer = client.get(url, headers={"Authorization": f"Bearer {guest.token}"})
        assert answer.status_code < 500, url
        assert answer.headers["cache-control"] == "no-store", url
        assert "frame-ancestors 'none'" in answer.headers["content-security-policy"]
        sent += b"" if whom == "gm" and "backup" in path else answer.content
    found = {each for secrets in SECRETS.values() for each in secrets if each.encode() in sent}
    assert found == {each for who in SECRETS if whom in (who, "gm") for each in SECRETS[who]}
    for key in (head.master, head.signing_key):
        assert key not in sent
        assert key.hex().encode() not in sent
    assert campaign("status --json").json["entries"] == size


@pytest.mark.parametrize("whom", ["Anna", "public", "newcomers"])
def test_no_form_lets_a_guest_do_the_gms_work(client, whom):
    guest, before = Guest(client, whom), Path("campaign.db").read_bytes()
    fields = {
        "text": "x",
        "reason": "x",
        "who": "Boris",
        "whom": "gm",
        "name": "auto-fire",
        "on": "True",
    }
    for method, path in routes(client):
        if method == "POST" and path.startswith("/c/"):
            own = filled(path.split("{tag}/")[1], kind="campaign.note")
            assert guest.post(own, fields, None).get("status") in (403, 404, 409, 422), path
    assert Path("campaign.db").read_bytes() == before


@pytest.mark.parametrize(
    ("origin", "csrf"),
    [("http://elsewhere.example", True), ("null", True), (None, True), (ORIGIN, False)],
)
def test_a_cookie_alone_changes_nothing(client, origin, csrf):
    gm = Guest(client, "gm")
    headers = {"X-CSRF-Token": gm.csrf if csrf else "x"} | ({"Origin": origin} if origin else {})
    for method, path in routes(client):
        if method == "POST" and path.startswith("/c/"):
            url = filled(path, campaign=gm.campaign, tag="gm", kind="campaign.note")
            assert client.post(url, data={"text": "x"}, headers=headers).status_code == 403, path


def test_an_unknown_host_is_refused(client):
    assert client.get(f"/host/{HOST_TOKEN}", headers={"Host": "rebound.example"}).status_code == 400


@pytest.mark.parametrize(
    ("base", "address", "allowed"),
    [
        ("http://127.0.0.1", "127.0.0.1", True),
        ("https://games.example", "192.0.2.7", True),
        ("http://games.example", "127.0.0.1", False),
        ("http://127.0.0.1", "192.0.2.7", False),
    ],
)
def test_the_gms_seat_needs_the_loopback_address_or_https(ledger, base, address, allowed):
    client = TestClient(client_of(url="https://games.example").app, base, client=(address, 1))
    for whom, status in (("gm", 200 if allowed else 403), ("public", 200)):
        id, guest = invited(whom)
        assert client.get(f"/c/{id}/join/{guest.token}").status_code == status
        assert (
            client.get(
                f"/api/{id}/status", headers={"Authorization": f"Bearer {guest.token}"}
            ).status_code
            == status
        )


def test_a_link_can_be_previewed_and_its_token_leaves_the_address(client):
    id, anna = invited("Anna")
    for _ in range(2):
        answer = client.get(f"/c/{id}/join/{anna.token}")
        assert (answer.status_code, anna.token in str(answer.url), anna.token in answer.text) == (
            200,
            False,
            False,
        )
    assert "HttpOnly" in answer.history[0].headers["set-cookie"]
    assert anna.token.encode() not in Path("campaign.db").read_bytes()
    campaign("invite Anna --revoke")
    assert client.get(answer.url).status_code == 401


def test_only_the_hosts_link_makes_a_campaign():
    with client_of() as client:
        form = {"title": "<b>Winter</b>", "lang": "da"}
        assert client.post("/campaigns", data=form).status_code == 401
        csrf = re.search('data-csrf="(.*?)"', client.get(f"/host/{HOST_TOKEN}").text)[1]
        made = client.post(
            "/campaigns", data=form, headers={"Origin": ORIGIN, "X-CSRF-Token": csrf}
        )
        page = client.get(made.json()["go"]).text
    assert '<html lang="da">' in page
    assert "&lt;b&gt;Winter" in page
    assert "<b>Winter" not in page
