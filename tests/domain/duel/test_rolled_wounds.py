"""An adjustment of wounds: by dice, and on the dead."""

import pytest

from tests.kit import campaign, play


def test_rolled_wounds_stop_short_of_death_and_at_none(table):
    table.given("duel join Anna")
    for amount, faces, wounds in [("1d3", "2", 2), ("2d6", "6,6", 8), ("-2d6", "6,5", 0)]:
        table.given(f"duel adjust Anna --wounds={amount} --reason fall --dice {faces}")
        assert table.show("Anna")["duel"]["wounds"] == wounds


@pytest.mark.parametrize(
    ("amount", "code", "wounds", "said"),
    [
        ("-5", 0, 6, "Anna is dead"),
        ("1", 1, 11, "from 0 to 8. Anna is dead"),
        ("1d3 --dice 2", 0, 8, "so they are 8, not 13"),
    ],
)
def test_the_dead_stay_dead_and_the_gm_is_told(ledger, amount, code, wounds, said):
    play("duel join Anna\nduel carry-over Anna --wounds 11 --status dead")
    told = campaign(f"duel adjust Anna --wounds={amount} --reason recount", code=code).err
    assert said in told
    assert "Anna is dead" in told
    assert "For a death" not in told
    sheet = campaign("show Anna --json").json
    assert (sheet["status"], sheet["duel"]["wounds"]) == ("dead", wounds)
