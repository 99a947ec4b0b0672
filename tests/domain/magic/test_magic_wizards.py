"""The sheet, rest, memory, learning, caps and higher PSY."""

import pytest

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.magic import (
    Adjust,
    Amnesia,
    EndAdventure,
    Exert,
    Grow,
    Harm,
    Improve,
    Join,
    Learn,
    Memorize,
    Rest,
    SetSkill,
    Wait,
)
from campaign_ledger.domain.magic.world.measures import read_duration
from tests.domain.magic.circle import book, cast

EA = Join(name="Ea", intellect=13, psy=12, body=10, smi=11, spells=book({"LYS": 80, "VÆRN": 60}))


@pytest.mark.parametrize(("pick", "skills"), [("expert", [60, 45, 30]), ("ordinary", [30, 15, 10])])
def test_the_background_table_at_int_15(bare, pick, skills):
    bare.when(Join(name="Ea", intellect=15, psy=9, body=9, **{pick: ("ILD", "LOEFT", "SYN")}))
    assert bare.sheet("Ea")["spells"] == dict(zip(["ILD", "LØFT", "SYN"], skills, strict=True))


@pytest.mark.parametrize(
    "join",
    [
        Join(name="Ea", psy=9, body=9, intellect=9, expert=("ILD", "LYS", "LYN", "SYN")),
        Join(
            name="Ea",
            psy=9,
            body=9,
            intellect=9,
            expert=("ILD", "LYS"),
            ordinary=("LYN", "SYN", "FROST"),
        ),
        Join(name="Ea", psy=9, body=9, intellect=9, ordinary=("HELBREDE",)),
        Join(name="Ea", psy=9, body=9, intellect=9, expert=("ILD",), spells=book({"fire": 40})),
        Join(name="Ea", psy=9, body=9, expert=("ILD",)),
    ],
)
def test_a_background_outside_the_rules_is_refused(bare, join):
    assert bare.refuses(join).rule == "magic.background"


@pytest.mark.parametrize(("psy", "grade", "memory"), [(11, 6, 6), (12, 7, 6), (13, 7, 7)])
def test_highest_grade_rounds_up_and_memory_to_the_nearest(bare, psy, grade, memory):
    bare.when(Join(name="Ea", intellect=13, psy=psy, body=9, expert=("ILD",)))
    assert (bare.sheet("Ea")["highest_grade"], bare.sheet("Ea")["memory_size"]) == (grade, memory)


def test_memory_fills_in_order_and_a_full_one_must_forget(bare):
    bare.when(
        Join(
            name="Ea",
            intellect=4,
            psy=4,
            body=9,
            spells=book({"SYN": 50}),
            ordinary=("LYS",),
            expert=("ILD",),
        )
    )
    assert bare.sheet("Ea")["memorized"] == ["ILD", "LYS"]
    bare.refuses(Memorize(who="Ea", spell="SYN"))
    bare.refuses(Memorize(who="Ea", spell="ILD", forget="LYS"))
    bare.refuses(Memorize(who="Ea", spell="SYN", forget="LYN"))
    bare.when(Memorize(who="Ea", spell="SYN", forget="ILD"))
    assert (bare.sheet("Ea")["memorized"], bare.world.clock) == (["LYS", "SYN"], 3 * 3600)
    bare.when(Amnesia(who="Ea"))
    assert (bare.sheet("Ea")["memorized"], len(bare.sheet("Ea")["spells"])) == ([], 3)


def test_rest_keeps_parts_of_a_point_and_heals_nothing(bare):
    bare.given(EA)
    bare.when(Adjust(who="Ea", power=-5, body=-3, reason="tired"))
    bare.when(Wait(duration="2d"))
    bare.when(Rest(resting=("Ea",), hours="1,5"))
    assert bare.sheet("Ea")["power"] == 8
    bare.when(Rest(resting=("Ea",), hours="1.5", at_ease=True))
    assert bare.sheet("Ea")["power"] == 9
    bare.when(Rest(resting=("Ea", "Ea"), hours="2", at_ease=True))
    assert bare.sheet("Ea")["power"] == 9
    bare.when(Rest(resting=("Ea",), hours="20"))
    assert (bare.sheet("Ea")["power"], bare.sheet("Ea")["body"]) == (12, 7)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("3r", 15), ("30s", 30), ("5M", 300), ("1.5h", 5400), ("7d", 604800), ("1ч 30мин", 5400)],
)
def test_durations(typed, seconds):
    assert read_duration(typed) == seconds


@pytest.mark.parametrize("typed", ["5", "m", "0s", "-3r", "3y", "3r!", "1000001d", "1e3s"])
def test_what_is_no_duration(typed):
    with pytest.raises(BadInput):
        read_duration(typed)


def test_a_wizard_adjusted_to_no_power_dies_and_a_bystander_does_not(bare):
    bare.given(EA)
    bare.when(Join(name="Orc", psy=5, body=5))
    bare.when(Adjust(who="Orc", power=-5, reason="wraith"))
    bare.when(Adjust(who="Ea", power=-12, reason="wraith"))
    assert (bare.status("Ea"), bare.status("Orc")) == ("dead", "active")


def test_learning_takes_a_teacher_months_and_silver(bare):
    bare.given(EA)
    bare.when(Join(name="Sage", intellect=9, psy=9, body=9, spells=book({"SYN": 89})))
    assert "90 or more" in str(bare.refuses(Learn(who="Ea", spell="SYN", teacher="Sage")).message)
    bare.when(SetSkill(who="Sage", skill="SYN", value=90))
    bare.when(Adjust(who="Ea", silver=2999, reason="loot"))
    assert "3000 silver" in str(bare.refuses(Learn(who="Ea", spell="SYN", teacher="Sage")).message)
    bare.when(Adjust(who="Ea", silver=1, reason="loot"))
    bare.when(Learn(who="Ea", spell="SYN", teacher="Sage"))
    bare.refuses(Learn(who="Ea", spell="SYN", teacher="Sage"))
    sheet = bare.sheet("Ea")
    assert (sheet["spells"]["SYN"], sheet["silver"], bare.world.clock) == (10, 0, 90 * 86400)
    assert "SYN" not in sheet["memorized"]


def test_a_skill_of_the_body_stops_at_its_cap_and_then_takes_int(bare):
    bare.given(EA)
    bare.refuses(SetSkill(who="Ea", skill="Climb", value=50, based_on="SMI"))
    bare.refuses(SetSkill(who="Ea", skill="ILD", value=50))
    bare.when(SetSkill(who="Ea", skill="Lore", value=95, based_on="INT"))
    bare.when(SetSkill(who="Ea", skill="Climb", value=40, based_on="SMI"))
    bare.refuses(Improve(who="Ea", skill="Climb"))
    bare.refuses(Improve(who="Ea", skill="Lore"))
    bare.when(SetSkill(who="Ea", skill="climb", value=45))
    bare.when(Improve(who="Ea", skill="Climb"), dice=[14])
    bare.when(Improve(who="Ea", skill="Climb"), dice=[13])
    assert bare.sheet("Ea")["skills"] == {"Lore": 95, "Climb": 50}
    assert bare.sheet("Ea")["caps"] == {"Climb": 45}


@pytest.mark.parametrize(
    ("psy", "face", "gain"), [(13, 60, 1), (13, 61, 0), (30, 5, 1), (25, 6, 0)]
)
def test_higher_psy_is_rolled_once(bare, psy, face, gain):
    bare.when(Join(name="Ea", intellect=10, psy=psy, body=9, spells=book({"LYS": 80})))
    bare.when(cast("Ea", "LYS"), dice=[50])
    bare.when(cast("Ea", "LYS"), dice=[50])
    bare.when(Rest(resting=("Ea",), hours="168"))
    bare.refuses(Grow(who="Ea"))
    bare.when(EndAdventure())
    bare.when(Rest(resting=("Ea",), hours="168", at_ease=True))
    bare.when(Grow(who="Ea"), dice=[face])
    bare.refuses(Grow(who="Ea"))
    assert [bare.sheet("Ea")[key] for key in ("psy", "power")] == [psy + gain] * 2


@pytest.mark.parametrize(
    ("breach", "dice"),
    [
        (cast("Ea", "LYS"), [90]),
        (Harm(who="Ea", damage=1), None),
        (Harm(who="Bo", damage=1, by="Ea"), None),
        (Wait(duration="1r"), None),
        (Rest(resting=("Bo",), hours="1"), None),
        (Exert(who="Ea", how="run"), None),
    ],
)
def test_anything_but_rest_starts_the_week_anew(bare, breach, dice):
    bare.given(EA, Join(name="Bo", psy=5, body=5))
    bare.when(cast("Ea", "LYS"), dice=[50])
    bare.when(EndAdventure())
    bare.when(Rest(resting=("Ea",), hours="100"))
    bare.when(breach, dice=dice)
    bare.when(Rest(resting=("Ea",), hours="167"))
    bare.refuses(Grow(who="Ea"))
    bare.when(Rest(resting=("Ea",), hours="1"))
    bare.when(Grow(who="Ea"), dice=[1])
    assert bare.sheet("Ea")["psy"] == 13


def test_a_whole_week_of_rest_is_not_lost_to_a_later_cast(bare):
    bare.given(EA)
    bare.when(cast("Ea", "LYS"), dice=[50])
    bare.when(EndAdventure())
    bare.when(Rest(resting=("Ea",), hours="168"))
    bare.when(cast("Ea", "LYS"), dice=[90])
    bare.when(Grow(who="Ea"), dice=[1])
    assert bare.sheet("Ea")["psy"] == 13
