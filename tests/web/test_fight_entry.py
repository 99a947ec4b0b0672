"""The form for entering a fight."""

import pytest

from tests.kit import ROOT, campaign, play
from tests.web.drawn_forms import Controls, drawn, words


@pytest.fixture
def gm(sit):
    for sheet, more in (("ysolde", ""), ("corvin", ""), ("raider", "--count 2")):
        campaign(f"exi join {more}", ROOT / "examples" / f"{sheet}.toml")
    play("""
        3x3 join Anna
        3x3 join Corvin
        3x3 join Thug --npc
        3x3 join "Raider 2" --npc
        exi fight --side "Raider 1" --side Ysolde
        3x3 fight --side Thug --side Anna
    """)
    return sit("gm")


@pytest.mark.parametrize(
    ("game", "npc", "player", "stranger"),
    [("exi", "Raider 1", "Ysolde", "Anna"), ("3x3", "Thug", "Anna", "Ysolde")],
)
def test_a_newcomer_is_offered_the_side_of_their_like(gm, game, npc, player, stranger):
    for who in ("Corvin", "Raider 2"):
        form = drawn(gm, f"{game}.enter", {"who": who})
        assert stranger not in words(form)
        assert gm.post(f"moves/{game}.enter", Controls(form).posted)["done"]
    (fight,) = campaign("status --json").json[game]["fights"]
    assert fight["sides"] == [[npc, "Raider 2"], [player, "Corvin"]]


def test_one_tap_makes_a_side_of_ones_own(gm):
    assert 'value="fight_of=Thug"' in drawn(gm, "3x3.enter", {"who": "Corvin"})
    gm.post("moves/3x3.enter", {"who": "Corvin", "place": "fight_of=Thug"})
    (fight,) = campaign("status --json").json["3x3"]["fights"]
    assert fight["sides"] == [["Thug"], ["Anna"], ["Corvin"]]


def test_a_brawl_without_sides_stays_so(sit):
    play("3x3 join Anna\n3x3 join Boris\n3x3 join Vera\n3x3 fight Anna Boris")
    assert Controls(drawn(sit("gm"), "3x3.enter", {})).posted["place"] == ["fight_of=Anna"]
