import pytest

from campaign_ledger.projections import status
from tests.kit import of_kind

EVERYONE_WAITS = "3x3 declare Anna\n3x3 declare Boris\n3x3 declare Clara\n"


@pytest.fixture
def yard(table):
    return table.given("""
        3x3 join Clara --agility 3
        3x3 join Boris --strength 3
        3x3 join Anna
        3x3 join Dan
        3x3 arm Boris sword --class 2 --kind melee --harm cut
        3x3 arm Clara pistol --class 1 --kind ranged --harm bullet
    """)


@pytest.fixture
def fight(yard):
    return yard.given("3x3 fight Anna Boris Clara\n" + EVERYONE_WAITS)


def order(events):
    return of_kind(events, "3x3.order-set")[0].order


def deeds(events):
    kinds = ("moved", "attacked", "acted", "waited", "turn-lost", "attack-dropped", "halted")
    return [(each.who, each.kind[4:]) for each in events if each.kind[4:] in kinds]


def awaited(table):
    return [(each["name"], each["for"]) for each in status(table.batch.view())["waiting"]]


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("1,6,3", ("Boris", "Clara", "Anna")),
        ("4,4,3", ("Clara", "Anna", "Boris")),
        ("4,4,2", ("Anna", "Boris", "Clara")),
    ],
)
def test_initiative_ties_go_to_agility_and_then_to_the_order_named(fight, faces, expected):
    assert order(fight.when(f"3x3 round Clara --dice {faces}")) == expected


@pytest.mark.parametrize(
    ("ruling", "action", "total"),
    [
        ("halving up", "--attack Anna --with sword --move 9", 6),
        ("weapon-initiative on", "--attack Anna --with sword --move 9", 4),
        ("weapon-initiative on", "--attack Anna", 5),
        ("weapon-initiative on", "--other Shouts", 6),
        ("movement-initiative on", "--move 2", 6),
        ("movement-initiative on", "--attack Anna --move 3", 5),
        ("movement-initiative on", "--move 8", 4),
        ("movement-initiative on", "--attack Anna --move 9 --then-move", 6),
    ],
)
def test_the_optional_rules_of_initiative(yard, ruling, action, total):
    yard.given(
        f"rule 3x3.{ruling}\n3x3 fight Boris Anna\n3x3 declare Anna\n3x3 declare Boris {action}"
    )
    sums = of_kind(yard.when("3x3 round Anna --step --dice 4,1"), "dice.reckoned")
    assert [(each.who, each.total) for each in sums] == [("Boris", total), ("Anna", 3)]


def test_movements_come_before_actions_unless_they_follow_one(fight):
    fight.given("""
        3x3 declare Anna --move 2
        3x3 declare Boris --other Shouts --move 1 --then-move
        3x3 declare Clara --attack Anna --with pistol --move 4
    """)
    assert deeds(fight.when("3x3 round Anna --dice 1,6,3,6")) == [
        ("Clara", "moved"),
        ("Anna", "moved"),
        ("Boris", "acted"),
        ("Boris", "moved"),
        ("Clara", "attacked"),
        ("Anna", "waited"),
    ]


def test_the_fallen_neither_act_nor_are_attacked_nor_roll_again(fight):
    fight.given("""
        3x3 declare Anna --attack Boris --move 3 --then-move
        3x3 declare Boris --attack Anna --with sword
        3x3 declare Clara --attack Anna --with pistol
    """)
    events = fight.when("3x3 round Anna --dice 1,6,3,6,1,2")
    assert deeds(events) == [
        ("Boris", "attacked"),
        ("Clara", "attack-dropped"),
        ("Anna", "turn-lost"),
    ]
    assert [(each.who, each.hits) for each in of_kind(events, "3x3.round-ended")[0].summary] == [
        ("Anna", 0),
        ("Boris", 9),
        ("Clara", 9),
    ]
    assert fight.refuses("3x3 declare Anna").rule == "3x3.down"
    assert fight.refuses("3x3 declare Boris --attack Anna").rule == "3x3.down"
    fight.given("3x3 declare Boris\n3x3 declare Clara")
    assert order(fight.when("3x3 round Anna --dice 6,1")) == ("Boris", "Clara")


def test_everyone_declares_anew_each_round(fight):
    assert awaited(fight) == [("Anna", "round")]
    fight.given("3x3 round Anna --dice 1,1,1\n3x3 declare Boris")
    assert awaited(fight) == [("Anna", "declaration"), ("Clara", "declaration")]
    assert "Anna, Clara" in str(fight.refuses("3x3 round Anna").message)
    fight.given(EVERYONE_WAITS)
    assert of_kind(fight.when("3x3 round Anna"), "3x3.round-began")[0].number == 2


def test_a_step_halts_before_each_action_and_a_declaration_may_change_until_then(fight):
    assert deeds(fight.when("3x3 round Anna --step --dice 1,6,3")) == [("Boris", "halted")]
    assert awaited(fight) == [("Boris", "turn")]
    assert fight.refuses("3x3 attack Clara Boris").rule == "3x3.round"
    assert deeds(fight.when("3x3 round Anna --step")) == [("Boris", "waited"), ("Clara", "halted")]
    assert fight.refuses("3x3 declare Boris --attack Clara").rule == "3x3.declare"
    fight.given("3x3 declare Clara --attack Boris --with pistol")
    events = fight.when("3x3 round Anna --dice 2,5")
    assert deeds(events) == [("Clara", "attacked"), ("Anna", "waited")]
    assert fight.show("Boris")["3x3"]["hits"] == 4
    assert len(awaited(fight)) == 3


def test_a_step_does_not_halt_for_someone_who_is_down(fight):
    fight.given("3x3 declare Boris --attack Clara --with sword --unaware")
    fight.given("3x3 round Anna --step --dice 1,6,3")
    assert deeds(fight.when("3x3 round Anna --step --dice 2,2")) == [
        ("Boris", "attacked"),
        ("Clara", "turn-lost"),
        ("Anna", "halted"),
    ]
    assert of_kind(fight.when("3x3 round Anna --step"), "3x3.round-ended")


def test_a_changed_declaration_cannot_go_back_to_the_movements(fight):
    fight.given("3x3 round Anna --step --dice 1,6,3")
    fight.when("3x3 declare Anna --move 5")
    assert "--then-move" in str(*fight.last.warnings)
    assert ("Anna", "moved") not in deeds(fight.when("3x3 round Anna"))


def test_a_death_in_a_halted_round_takes_the_fighter_out(fight):
    fight.given("""
        3x3 declare Clara --attack Boris
        3x3 round Anna --step --dice 1,6,3
        death Boris --reason "The roof falls in"
    """)
    assert deeds(fight.when("3x3 round Boris")) == [
        ("Boris", "turn-lost"),
        ("Clara", "attack-dropped"),
        ("Anna", "waited"),
    ]
    fight.given("death Clara --reason Smoke")
    assert awaited(fight) == [("Anna", "end")]
    fight.given("death Anna --reason Smoke")
    assert fight.refuses("3x3 round Anna").rule == "3x3.round"
    fight.given("3x3 end Anna")
    assert awaited(fight) == []


def test_a_declaration_that_its_new_weapon_does_not_suit_is_made_again(fight):
    fight.given("""
        3x3 declare Clara --attack Boris --with pistol --burst
        3x3 arm Clara pistol --class 1 --kind thrown --harm blunt
    """)
    assert "Clara must declare again" in str(fight.refuses("3x3 round Anna").message)


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("3x3 declare Dan", "3x3.fight"),
        ("3x3 declare Anna --attack Dan", "3x3.declare"),
        ("3x3 declare Anna --attack Anna", "3x3.attack"),
        ("3x3 declare Anna --attack Boris --mod 1", "3x3.attack"),
        ("3x3 declare Anna --attack Boris --with sword", "3x3.weapon"),
        ("3x3 declare Boris --with sword", "3x3.declare"),
        ("3x3 declare Anna --move -1", "3x3.declare"),
        ("3x3 declare Anna --then-move", "3x3.declare"),
        ("3x3 fight Dan", "3x3.fight"),
        ("3x3 fight Dan DAN", "3x3.fight"),
        ("3x3 fight Dan Anna", "3x3.fight"),
        ("3x3 round Dan", "3x3.fight"),
        ("3x3 end Dan", "3x3.fight"),
        ("rule 3x3.halving up", "under-way"),
        ("finish", "under-way"),
    ],
)
def test_what_is_illegal_in_a_fight_names_its_rule(fight, line, rule):
    assert fight.refuses(line).rule == rule


def test_two_fights_go_on_apart(yard):
    yard.given("""
        3x3 fight Anna Boris
        3x3 fight Clara Dan
        3x3 declare Anna
        3x3 declare Boris
        3x3 declare Clara
        3x3 round Anna --step --dice 1,2
    """)
    assert awaited(yard) == [("Boris", "turn"), ("Dan", "declaration")]
    yard.given("3x3 end Boris")
    assert status(yard.batch.view())["3x3"] == {
        "fights": [{"fighters": ["Clara", "Dan"], "round": 1, "turns": []}]
    }
