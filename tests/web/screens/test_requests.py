"""A request, from the player's form to the GM's answer."""

import re
from io import BytesIO

import pytest
from PIL import Image

from campaign_ledger.application.forms import model_of
from campaign_ledger.application.submissions import Submission
from tests.kit import campaign, play

CAST = {"who": "Boris", "spell": "ILD", "targets": "Troll", "said": "<b>Burn</b>"}


@pytest.fixture
def asked(sit):
    """The GM, the player, and the address of the player's request."""
    play("""
        magic join Boris --int 15 --psy 16 --body 12 --spell ILD:90
        magic join Vera --int 15 --psy 16 --body 12
        magic join Troll --psy 9 --body 40 --npc
    """)
    gm, boris = sit("gm"), sit("Boris")
    boris.post("moves/magic.cast", CAST)
    return gm, boris, f"requests/{waiting(gm)[0]}"


def waiting(guest):
    return re.findall(
        r'id="request-(\d+)" class="card stack request(?: waiting)?"', guest.get().text
    )


def casts():
    return campaign("log --type magic.cast --json").json


def test_the_gm_reads_it_and_approves_it_once(asked, sit):
    gm, boris, request = asked
    page, size = gm.get().text, campaign("status --json").json["entries"]
    assert "<h1>Waiting for you: 1</h1>" in page
    assert "<dd>Troll</dd>" in page
    assert "<dd>&lt;b&gt;Burn&lt;/b&gt;</dd>" in page
    assert "Then the dice decide." in page
    assert "<title>Waiting for the GM" in boris.get().text
    assert waiting(sit("Vera")) == []
    assert gm.post(f"{request}/approve")["done"]
    assert gm.post(f"{request}/approve", status=409)["rule"] == "request"
    assert [each["seq"] for each in casts()] == [size + 1]
    assert (waiting(gm), waiting(boris)) == ([], [])
    assert "Approved" in boris.get().text


def test_the_gm_edits_it_and_gives_real_dice(asked):
    gm, _, request = asked
    assert "&lt;b&gt;Burn" in gm.get(request).text
    edited = CAST | {"targets": "Vera", "$real": "True"}
    assert "Vera" in gm.post(request, edited | {"$preview": "True"})["parts"]["preview"]
    assert "d100" in gm.post(request, edited)["parts"]["dice"]
    assert (len(waiting(gm)), casts()) == (1, [])
    assert gm.post(request, edited | {"$face": "93"})["go"] == f"{gm.base}/"
    assert casts()[0]["targets"] == ["Vera"]
    assert campaign("log --type dice.rolled --json").json[-1]["faces"] == [93]


def test_a_declined_one_comes_back_with_the_gms_word(asked):
    gm, boris, request = asked
    gm.post(f"{request}/decline", {"word": "<i>Too far</i>"})
    assert "The GM: “&lt;i&gt;Too far&lt;/i&gt;”" in boris.get().text
    assert (waiting(gm), casts()) == ([], [])
    gm.get(request, 409)


def test_only_its_sender_withdraws_it_and_only_the_gm_answers_it(asked, sit):
    gm, boris, request = asked
    sit("Vera").post(f"{request}/withdraw", status=409)
    for path in ("", "/approve", "/decline"):
        boris.post(request + path, CAST, 403)
    assert len(waiting(gm)) == 1
    boris.post(f"{request}/withdraw")
    assert waiting(gm) == []


def test_one_that_the_rules_now_refuse_says_why_and_offers_no_approval(asked):
    gm, _, request = asked
    play("death Boris --reason Plague")
    page = gm.get().text
    assert re.search(r'line bad">[^<]*Boris', page)
    assert f"{request}/approve" not in page
    assert f"{request}/decline" in page


def test_a_choice_with_parts_is_told_in_words(asked):
    gm, boris, _ = asked
    sheet = {"name": "Nina", "psy": "9", "body": "9", "intellect": "14", "spells": "LYN:70"}
    boris.post("moves/magic.join", sheet)
    assert "<dd>LYN: 70</dd>" in gm.get().text


def test_a_long_queue_is_paged(asked):
    gm, boris, _ = asked
    for _ in range(11):
        boris.post("moves/magic.cast", CAST)
    assert len(waiting(gm)) == 6
    leaves = [gm.get("requests", waiting=n).text for n in (1, 2)]
    assert [each.count("card stack request") for each in leaves] == [10, 2]
    assert "waiting=1" in leaves[1]


def test_a_newcomers_sheet_is_shown_with_its_portrait(sit):
    gm, picture = sit("gm"), BytesIO()
    Image.new("RGB", (8, 8), "red").save(picture, "PNG")
    sheet = Submission([])
    portrait = sheet.files.keep_portrait(picture.getvalue(), "me.png")
    sheet.action.append(model_of("duel.join")(name="Nina", portrait=portrait))
    desk = gm.client.app.state.club.desk(gm.campaign)
    request = f"requests/{desk.submit(desk.invite('newcomers'), sheet, ticket='t').request}"
    page = gm.get().text
    assert all(each in page for each in ("A newcomer", "Nina", f"{request}/portrait", "<dt>Honor"))
    assert Image.open(BytesIO(gm.get(f"{request}/portrait").content)).getpixel((0, 0)) == (
        255,
        0,
        0,
    )
    sit("public").get(f"{request}/portrait", 403)
    gm.post(request, {"name": "Ninette", "portrait": portrait})
    assert desk.ledger.store().portrait_to_show(portrait[7:])
    assert desk.claim("t").viewer == "Ninette"
