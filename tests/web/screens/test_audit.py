import re

import pytest

from tests.kit import campaign, play


def last_roll():
    return campaign("log --type dice.rolled --json").json[-1]["seq"]


def test_the_picture_has_the_odds_of_every_sum(sit):
    play("roll 2d6+1 --dice 3,5")
    page = sit("public").get(f"entries/{last_roll()}").text
    assert "Nothing can prove them" in page
    assert page.count("<circle") == 3 + 5
    heights = map(float, re.findall(r'width=".88" height="(.*?)"', page))
    assert [round(each * 6 / 100) for each in heights] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    # 3 to 13 are possible, and 9 is the seventh.
    assert 'd="M6.5 ' in page


def test_a_receipt_checks_out_and_opens_only_what_its_seat_may_see(sit):
    play("duel join Anna\nroll d6 --to Anna --for omen")
    for whom, verdict in (("Anna", "proved-unsalted"), ("public", "sealed")):
        receipt = sit(whom).get(f"entries/{last_roll()}/receipt").text
        assert campaign("check-receipt - --json", stdin=receipt).json["verdict"] == verdict


def test_a_player_disputes_and_the_gm_settles_and_reveals(sit):
    play("duel join Anna\nroll d6 --hidden --for omen")
    anna, gm, path = sit("Anna"), sit("gm"), f"entries/{last_roll()}"
    assert re.findall(r'method="post" action=".*/(.*?)"', anna.get(path).text) == [
        "campaign.dispute"
    ]
    anna.post("moves/campaign.dispute", {"entry": last_roll(), "by": "Anna", "claim": "<i>Why?"})
    offered = re.findall(r'method="post" action=".*/(.*?)"', gm.get(path).text)
    assert offered == ["campaign.settle", "campaign.reveal"]
    gm.post("moves/campaign.settle", {"entry": last_roll(), "ruling": "It stands"})
    gm.post("moves/campaign.reveal", {"entry": last_roll()})
    assert all(each in anna.get(path).text for each in ("&lt;i&gt;Why?", "It stands", "omen"))
    assert 'method="post"' not in gm.get(path).text


@pytest.mark.parametrize("entry", [0, 99, 10**30])
def test_an_entry_that_is_not_there_has_no_page(sit, entry):
    gm = sit("gm")
    for page in ("", "/receipt", "/undo", "/amend"):
        gm.get(f"entries/{entry}{page}", 404)
