"""What one player's request leaves to another."""

import pytest

from tests.application.random_moves import EXAMPLES
from tests.kit import campaign
from tests.web.test_api import Bot

ATTACK = {"type": "exi.attack", "who": "Ysolde", "target": "Corvin", "using": "strength"}


@pytest.fixture
def table(sit):
    for name in ("ysolde", "corvin"):
        campaign("exi join", EXAMPLES / f"{name}.toml")
    campaign("exi fight --side Ysolde --side Corvin")
    gm = sit("gm")
    bots = {whom: Bot(gm.client, whom) for whom in ("gm", "public", "Ysolde", "Corvin")}
    return gm, bots, bots["Ysolde"]("moves", {"move": ATTACK | {"said": "Hush"}}, 202)["request"]


def test_a_bot_chooses_its_defence_once(table):
    _, bots, id = table
    (asked,) = bots["Corvin"]("questions")
    assert (asked["request"], asked["field"], "said" in asked["move"]) == (id, "defend", False)
    assert set(asked["choices"]) == {"strength", "agility", "endurance"}
    for other in ("Ysolde", "public"):
        assert bots[other]("questions") == []
        bots[other](f"requests/{id}/choose", {"choice": "agility"}, 409)
    bots["Corvin"](f"requests/{id}/choose", {"choice": "charisma"}, 422)
    bots["Corvin"](f"requests/{id}/choose", {"choice": "endurance"})
    bots["Corvin"](f"requests/{id}/choose", {"choice": "agility"}, 409)
    assert "defend" not in bots["Ysolde"]("requests")[0]["move"]
    assert bots["gm"](f"requests/{id}/approve", {})["events"][0]["defend"] == "endurance"


def test_the_gms_card_says_whom_it_waits_for_and_refuses_nothing(table):
    gm, bots, id = table
    card = gm.get("requests").text
    assert "It waits for a choice by Corvin" in card
    assert (f"approve-{id}" in card, "reply refused" in card) == (False, False)
    bots["Corvin"](f"requests/{id}/choose", {"choice": "agility"})
    assert f"approve-{id}" in gm.get("requests").text
