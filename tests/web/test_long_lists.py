"""Pages of a long campaign read only its end, and turn their lists."""

import re
from itertools import pairwise

import pytest

from campaign_ledger.projections.duel import history
from tests.application.random_moves import EXAMPLES
from tests.kit import campaign, play

NAMES = [f"Noble{letter}" for letter in "ABCDEFGHIJKLMN"]


@pytest.mark.parametrize("recent", [3, 20, 90])
def test_the_latest_duels_are_the_end_of_all_duels(ledger, monkeypatch, recent):
    campaign("import", EXAMPLES / "duel.play")
    monkeypatch.setattr(history, "_RECENT", recent)
    view = ledger.view()
    for who in (None, *view.campaign.roster):
        every = history.duels(view, who)[::-1]
        for count in (1, 2, 99):
            assert history.latest_duels(view, count, who)[:count] == every[:count]
    first = history.duels(view)[0]
    pair = tuple(view.campaign.find(first[each]) for each in ("challenger", "challenged"))
    rows = history.current_duels(view, [pair])
    assert rows == history.duels(view)[-len(rows) :]
    assert (first["challenger"], first["challenged"]) in [
        (row["challenger"], row["challenged"]) for row in rows
    ]


def test_the_game_that_waits_for_a_player_comes_first(sit):
    play("duel join Ann\nduel join Bo\nduel challenge Ann Bo\nhouse join Cy\nhouse order Cy Ann")
    for whom, first in (("Cy", "house"), ("Bo", "duel"), ("gm", "duel")):
        assert re.search(r'id="(duel|house)-', sit(whom).get().text)[1] == first


def test_the_first_page_turns_its_challenges_and_a_players_own_come_first(sit):
    play("\n".join(f"duel join {name}" for name in NAMES))
    play("\n".join(f"duel challenge {a} {b}" for a, b in pairwise(NAMES)))
    gm = sit("gm")
    cards = [re.findall(r'id="duel-(\d+)"', gm.get(affairs=n).text) for n in (1, 2)]
    assert ([len(each) for each in cards], len({*cards[0], *cards[1]})) == ([12, 1], 13)
    assert re.findall(r'id="duel-(\d+)"', sit(NAMES[-1]).get().text)[0] == cards[1][0]
