"""Dice as the amount of an adjustment's wounds."""


def test_rolled_wounds_stop_short_of_death_and_at_none(table):
    table.given("duel join Anna")
    for amount, faces, wounds in [("1d3", "2", 2), ("2d6", "6,6", 8), ("-2d6", "6,5", 0)]:
        table.given(f"duel adjust Anna --wounds={amount} --reason fall --dice {faces}")
        assert table.show("Anna")["duel"]["wounds"] == wounds
