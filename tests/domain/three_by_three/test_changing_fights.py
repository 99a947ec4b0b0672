"""Sides, entering and leaving, and being down in another game."""

import pytest

from campaign_ledger.projections import status
from tests.kit import of_kind

YARD = "\n".join(f"3x3 join {name}" for name in ("Anna", "Boris", "Clara", "Dan"))
SIDED = "3x3 fight --side Anna,Boris --side Clara\n"
WAITING = "3x3 declare Anna\n3x3 declare Boris\n3x3 declare Clara\n"
HALTED = WAITING + "3x3 round Anna --step --dice 6,4,2\n"


@pytest.fixture
def yard(table):
    return table.given(YARD)


def fights(table):
    return status(table.batch.view())["3x3"]["fights"]


def awaited(table):
    return [(each["name"], each["for"]) for each in status(table.batch.view())["waiting"]]


@pytest.mark.parametrize(
    "line",
    [
        "3x3 leave Clara --surrendered",
        "3x3 adjust Clara --hits -9 --reason Faints",
        "3x3 harm Clara --class 2 --harm fire --dice 4,5",
        "death Clara --reason Stroke",
        "retire Clara",
    ],
)
def test_a_fight_ends_when_one_side_stands_and_its_fallen_win_too(yard, line):
    yard.given(SIDED + "3x3 adjust Boris --hits -9 --reason Faints")
    (ended,) = of_kind(yard.when(line), "3x3.fight-ended")
    assert (ended.victors, fights(yard)) == (("Anna", "Boris"), [])


def test_nobody_wins_where_all_fall_at_once(yard):
    yard.given("3x3 fight --side Anna --side Clara")
    events = yard.when("3x3 harm Anna Clara --class 2 --harm blast --dice 6,6,6,6")
    assert of_kind(events, "3x3.fight-ended")[0].victors == ()


def test_without_sides_the_gm_ends_it_and_the_last_one_standing_wins(yard):
    yard.given("3x3 fight Anna Boris\n3x3 leave Boris --fled")
    assert awaited(yard) == [("Anna", "end")]
    assert yard.when("3x3 end Anna")[0].victors == ("Anna",)
    yard.given("3x3 fight Anna Boris\n3x3 leave Boris\n3x3 leave Anna")
    assert fights(yard) == []
    yard.given("3x3 fight Anna Boris\nretire Anna Boris")
    assert fights(yard) == []


@pytest.mark.parametrize(
    ("fight", "entry", "sides"),
    [
        (SIDED, "--side-of Clara", [["Anna", "Boris"], ["Clara", "Dan"]]),
        (SIDED, "--side-of Clara --fight-of Anna", [["Anna", "Boris"], ["Clara", "Dan"]]),
        (SIDED, "--against Anna,Clara", [["Anna", "Boris"], ["Clara"], ["Dan"]]),
        ("3x3 fight Anna Boris\n", "--fight-of Anna", None),
        ("3x3 fight Anna Boris\n", "--side-of Anna", [["Anna", "Dan"], ["Boris"]]),
        ("3x3 fight Anna --side Boris\n", "--side-of Anna", [["Boris"], ["Anna", "Dan"]]),
    ],
)
def test_a_newcomer_is_last_on_an_allys_side_or_on_a_new_one(yard, fight, entry, sides):
    (row,) = fights(yard.given(f"{fight}3x3 enter Dan {entry}"))
    assert (row.get("sides"), row["fighters"][-1]) == (sides, "Dan")
    assert ("Dan", "declaration") in awaited(yard)


def test_who_enters_at_a_halt_takes_part_from_the_next_round(yard):
    yard.given(SIDED + HALTED + "3x3 enter Dan --side-of Clara")
    assert "next round" in str(yard.refuses("3x3 declare Anna --attack Dan"))
    assert yard.refuses("3x3 declare Dan").rule == "3x3.declare"
    waited = of_kind(yard.when("3x3 round Dan"), "3x3.waited")
    assert [each.who for each in waited] == ["Anna", "Boris", "Clara"]
    assert len(awaited(yard)) == 4


def test_leaving_and_coming_back_gives_no_second_turn(yard):
    yard.given(SIDED + HALTED + "3x3 declare Clara --attack Boris\n3x3 leave Boris")
    yard.given("3x3 enter Boris --side-of Anna")
    kinds = [each.kind for each in yard.when("3x3 round Anna")]
    assert (kinds.count("3x3.waited"), kinds.count("3x3.attack-dropped")) == (1, 1)


def test_a_round_ends_when_the_last_who_had_a_turn_leaves(yard):
    yard.given("3x3 fight Anna Boris Clara\n" + HALTED + "3x3 round Anna --step\n" * 2)
    assert of_kind(yard.when("3x3 leave Clara"), "3x3.round-ended")
    assert fights(yard) == [{"fighters": ["Anna", "Boris"], "round": 2, "turns": []}]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("3x3 enter Anna --side-of Clara", "already in a fight"),
        ("3x3 enter Dan --side-of Dan", "in no fight"),
        ("3x3 enter Dan --side-of Anna --against Boris", "both an ally and a foe"),
        ("3x3 leave Dan", "in no fight"),
        ("3x3 leave Boris --fled", "while down"),
        ("3x3 fight --side Dan --side Dan", "each named once"),
    ],
)
def test_what_is_refused(yard, line, why):
    yard.given(SIDED + "3x3 adjust Boris --hits -9 --reason Faints")
    assert why in str(yard.refuses(line))


def test_a_fight_needs_two_sides_that_stand(yard):
    yard.given("3x3 adjust Boris --hits -9 --reason Faints")
    for sides in ("--side Anna,Clara", "--side Anna --side Boris"):
        assert "two sides" in str(yard.refuses(f"3x3 fight {sides}"))


def test_a_defensive_style_counts_in_its_round_alone(yard):
    yard.given(SIDED + WAITING + "3x3 declare Clara --special defensive --dodge-mod 3")

    def needs(line):
        return of_kind(yard.when(line), "dice.reckoned")[-1].at_most

    assert needs("3x3 attack Dan Clara --dice 1") == 2
    yard.given("3x3 round Anna --step --dice 6,4,2")
    assert needs("3x3 attack Dan Clara --dice 5") == 5
    yard.given("3x3 round Anna")
    assert needs("3x3 attack Dan Clara --dice 1") == 2


def test_someone_who_is_down_in_another_game_neither_acts_nor_dodges(yard):
    yard.given(SIDED + WAITING + "magic join Boris --psy 9 --body 5\nmagic harm Boris 5")
    for line in ("3x3 attack Boris Dan", "3x3 declare Boris", "3x3 check Boris strength"):
        assert "down in another game: The magic" in str(yard.refuses(line))
    yard.given("3x3 declare Clara --attack Boris")
    # Two initiative dice; then no dodge, and 3 + 2 less 4, which a 6 does not halve.
    yard.given("3x3 round Anna --dice 1,2,3,6\nexpect Boris 3x3.hits 8")
    assert awaited(yard) == [("Anna", "declaration"), ("Clara", "declaration")]
