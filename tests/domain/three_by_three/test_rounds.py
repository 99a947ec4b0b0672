import pytest

from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.course import Finish, Rule
from campaign_ledger.domain.three_by_three import Attack, Declare, End, Fight, Join, Round
from campaign_ledger.projections import status
from tests.domain.table import of_kind
from tests.domain.three_by_three.scenes import arm, sheet

EVERYONE_WAITS = [Declare(who=who) for who in ("Anna", "Boris", "Clara")]


@pytest.fixture
def yard(rules):
    return rules.given(
        Join(name="Clara", agility=3),
        Join(name="Boris", strength=3),
        Join(name="Anna"),
        Join(name="Dan"),
        arm("Boris", "sword", 2, "melee", "cut"),
        arm("Clara", "pistol", 1, "ranged", "bullet"),
    )


@pytest.fixture
def fight(yard):
    return yard.given(Fight(fighters=["Anna", "Boris", "Clara"]), *EVERYONE_WAITS)


def order(events):
    return of_kind(events, "3x3.order-set")[0].order


def deeds(events):
    kinds = ("moved", "attacked", "acted", "waited", "turn-lost", "attack-dropped", "halted")
    return [(each.who, each.kind[4:]) for each in events if each.kind[4:] in kinds]


def awaited(rules):
    return [(each["name"], each["for"]) for each in status(rules.view())["waiting"]]


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([1, 6, 3], ("Boris", "Clara", "Anna")),
        ([4, 4, 3], ("Clara", "Anna", "Boris")),
        ([4, 4, 2], ("Anna", "Boris", "Clara")),
    ],
)
def test_initiative_ties_go_to_agility_and_then_to_the_order_named(fight, faces, expected):
    assert order(fight.when(Round(who="Clara"), dice=faces)) == expected


@pytest.mark.parametrize(
    ("ruling", "action", "total"),
    [
        ("halving up", {"target": "Anna", "weapon": "sword", "metres": 9}, 6),
        ("weapon-initiative on", {"target": "Anna", "weapon": "sword", "metres": 9}, 4),
        ("weapon-initiative on", {"target": "Anna"}, 5),
        ("weapon-initiative on", {"other": "Shouts"}, 6),
        ("movement-initiative on", {"metres": 2}, 6),
        ("movement-initiative on", {"target": "Anna", "metres": 3}, 5),
        ("movement-initiative on", {"metres": 8}, 4),
        ("movement-initiative on", {"target": "Anna", "metres": 9, "then_move": True}, 6),
    ],
)
def test_the_optional_rules_of_initiative(yard, ruling, action, total):
    name, value = ruling.split()
    yard.given(Rule(ruling=f"3x3.{name}", value=value), Fight(fighters=["Boris", "Anna"]))
    yard.given(Declare(who="Anna"), Declare(who="Boris", **action))
    sums = of_kind(yard.when(Round(who="Anna", step=True), dice=[4, 1]), "dice.reckoned")
    assert [(each.who, each.total) for each in sums] == [("Boris", total), ("Anna", 3)]


def test_movements_come_before_actions_unless_they_follow_one(fight):
    fight.given(
        Declare(who="Anna", metres=2),
        Declare(who="Boris", other="Shouts", metres=1, then_move=True),
        Declare(who="Clara", target="Anna", weapon="pistol", metres=4),
    )
    assert deeds(fight.when(Round(who="Anna"), dice=[1, 6, 3, 6])) == [
        ("Clara", "moved"),
        ("Anna", "moved"),
        ("Boris", "acted"),
        ("Boris", "moved"),
        ("Clara", "attacked"),
        ("Anna", "waited"),
    ]


def test_the_fallen_neither_act_nor_are_attacked_nor_roll_again(fight):
    fight.given(
        Declare(who="Anna", target="Boris", metres=3, then_move=True),
        Declare(who="Boris", target="Anna", weapon="sword"),
        Declare(who="Clara", target="Anna", weapon="pistol"),
    )
    events = fight.when(Round(who="Anna"), dice=[1, 6, 3, 6, 1, 2])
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
    assert fight.refuses(Declare(who="Anna")).rule == "3x3.down"
    assert fight.refuses(Declare(who="Boris", target="Anna")).rule == "3x3.down"
    fight.given(Declare(who="Boris"), Declare(who="Clara"))
    assert order(fight.when(Round(who="Anna"), dice=[6, 1])) == ("Boris", "Clara")


def test_everyone_declares_anew_each_round(fight):
    assert awaited(fight) == [("Anna", "round")]
    fight.given(Round(who="Anna"), dice=[1, 1, 1]).given(Declare(who="Boris"))
    assert awaited(fight) == [("Anna", "declaration"), ("Clara", "declaration")]
    assert "Anna, Clara" in str(fight.refuses(Round(who="Anna")))
    fight.given(*EVERYONE_WAITS)
    assert of_kind(fight.when(Round(who="Anna")), "3x3.round-began")[0].number == 2


def test_a_step_halts_before_each_action_and_a_declaration_may_change_until_then(fight):
    assert deeds(fight.when(Round(who="Anna", step=True), dice=[1, 6, 3])) == [("Boris", "halted")]
    assert awaited(fight) == [("Boris", "turn")]
    assert fight.refuses(Attack(who="Clara", target="Boris")).rule == "3x3.round"
    assert deeds(fight.when(Round(who="Anna", step=True))) == [
        ("Boris", "waited"),
        ("Clara", "halted"),
    ]
    assert fight.refuses(Declare(who="Boris", target="Clara")).rule == "3x3.declare"
    fight.given(Declare(who="Clara", target="Boris", weapon="pistol"))
    events = fight.when(Round(who="Anna"), dice=[2, 5])
    assert deeds(events) == [("Clara", "attacked"), ("Anna", "waited")]
    assert sheet(fight, "Boris")["hits"] == 4
    assert len(awaited(fight)) == 3


def test_a_step_does_not_halt_for_someone_who_is_down(fight):
    fight.given(Declare(who="Boris", target="Clara", weapon="sword", unaware=True))
    fight.given(Round(who="Anna", step=True), dice=[1, 6, 3])
    assert deeds(fight.when(Round(who="Anna", step=True), dice=[2, 2])) == [
        ("Boris", "attacked"),
        ("Clara", "turn-lost"),
        ("Anna", "halted"),
    ]
    assert of_kind(fight.when(Round(who="Anna", step=True)), "3x3.round-ended")


def test_a_changed_declaration_cannot_go_back_to_the_movements(fight):
    fight.given(Round(who="Anna", step=True), dice=[1, 6, 3])
    fight.when(Declare(who="Anna", metres=5))
    assert "`then_move`" in str(*fight.warnings)
    assert ("Anna", "moved") not in deeds(fight.when(Round(who="Anna")))


def test_a_death_in_a_halted_round_takes_the_fighter_out(fight):
    fight.given(Declare(who="Clara", target="Boris"))
    fight.given(Round(who="Anna", step=True), dice=[1, 6, 3])
    fight.given(Death(who="Boris", reason="The roof falls in"))
    assert deeds(fight.when(Round(who="Boris"))) == [
        ("Boris", "turn-lost"),
        ("Clara", "attack-dropped"),
        ("Anna", "waited"),
    ]
    fight.given(Death(who="Clara", reason="Smoke"))
    assert awaited(fight) == [("Anna", "end")]
    fight.given(Death(who="Anna", reason="Smoke"))
    assert fight.refuses(Round(who="Anna")).rule == "3x3.round"
    fight.given(End(who="Anna"))
    assert awaited(fight) == []


def test_a_declaration_that_its_new_weapon_does_not_suit_is_made_again(fight):
    fight.given(
        Declare(who="Clara", target="Boris", weapon="pistol", burst=True),
        arm("Clara", "pistol", 1, "thrown", "blunt"),
    )
    assert "Clara must declare again" in str(fight.refuses(Round(who="Anna")))


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Declare(who="Dan"), "3x3.fight"),
        (Declare(who="Anna", target="Dan"), "3x3.declare"),
        (Declare(who="Anna", target="Anna"), "3x3.attack"),
        (Declare(who="Anna", target="Boris", mod=1), "3x3.attack"),
        (Declare(who="Anna", target="Boris", weapon="sword"), "3x3.weapon"),
        (Declare(who="Boris", weapon="sword"), "3x3.declare"),
        (Declare(who="Anna", metres=-1), "3x3.declare"),
        (Declare(who="Anna", then_move=True), "3x3.declare"),
        (Fight(fighters=["Dan"]), "3x3.fight"),
        (Fight(fighters=["Dan", "DAN"]), "3x3.fight"),
        (Fight(fighters=["Dan", "Anna"]), "3x3.fight"),
        (Round(who="Dan"), "3x3.fight"),
        (End(who="Dan"), "3x3.fight"),
        (Rule(ruling="3x3.halving", value="up"), "under-way"),
        (Finish(), "under-way"),
    ],
)
def test_what_is_illegal_in_a_fight_names_its_rule(fight, move, rule):
    assert fight.refuses(move).rule == rule


def test_two_fights_go_on_apart(yard):
    yard.given(
        Fight(fighters=["Anna", "Boris"]),
        Fight(fighters=["Clara", "Dan"]),
        Declare(who="Anna"),
        Declare(who="Boris"),
        Declare(who="Clara"),
    )
    yard.given(Round(who="Anna", step=True), dice=[1, 2])
    assert awaited(yard) == [("Boris", "turn"), ("Dan", "declaration")]
    yard.given(End(who="Boris"))
    assert status(yard.view())["3x3"] == {
        "fights": [{"fighters": ["Clara", "Dan"], "round": 1, "turns": []}]
    }
