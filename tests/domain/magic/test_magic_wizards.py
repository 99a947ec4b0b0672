"""The sheet, rest, memory, learning, caps and higher PSY."""

import pytest

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.magic.world.measures import read_duration

EA = "magic join Ea --int 13 --psy 12 --body 10 --smi 11 --spell LYS:80 --spell VÆRN:60\n"


@pytest.mark.parametrize(
    ("pick", "skills"), [("--expert", [60, 45, 30]), ("--ordinary", [30, 15, 10])]
)
def test_the_background_table_at_int_15(bare, pick, skills):
    bare.when(f"magic join Ea --int 15 --psy 9 --body 9 {pick} ILD {pick} LOEFT {pick} SYN")
    assert bare.sheet("Ea")["spells"] == dict(zip(["ILD", "LØFT", "SYN"], skills, strict=True))


@pytest.mark.parametrize(
    "picks",
    [
        "--int 9 --expert ILD --expert LYS --expert LYN --expert SYN",
        "--int 9 --expert ILD --expert LYS --ordinary LYN --ordinary SYN --ordinary FROST",
        "--int 9 --ordinary HELBREDE",
        "--int 9 --expert ILD --spell fire:40",
        "--expert ILD",
    ],
)
def test_a_background_outside_the_rules_is_refused(bare, picks):
    assert bare.refuses(f"magic join Ea --psy 9 --body 9 {picks}").rule == "magic.background"


@pytest.mark.parametrize(("psy", "grade", "memory"), [(11, 6, 6), (12, 7, 6), (13, 7, 7)])
def test_highest_grade_rounds_up_and_memory_to_the_nearest(bare, psy, grade, memory):
    bare.when(f"magic join Ea --int 13 --psy {psy} --body 9 --expert ILD")
    assert (bare.sheet("Ea")["highest_grade"], bare.sheet("Ea")["memory_size"]) == (grade, memory)


def test_memory_fills_in_order_and_a_full_one_must_forget(bare):
    bare.given("""
        magic join Ea --int 4 --psy 4 --body 9 --spell SYN:50 --ordinary LYS --expert ILD
        expect Ea magic.memorized "ILD, LYS"
        refused magic memorize Ea SYN
        refused magic memorize Ea ILD --forget LYS
        refused magic memorize Ea SYN --forget LYN
        magic memorize Ea SYN --forget ILD
    """)
    assert (bare.sheet("Ea")["memorized"], bare.world.clock) == (["LYS", "SYN"], 3 * 3600)
    bare.when("magic amnesia Ea")
    assert (bare.sheet("Ea")["memorized"], len(bare.sheet("Ea")["spells"])) == ([], 3)


def test_rest_keeps_parts_of_a_point_and_heals_nothing(bare):
    bare.given(f"""{EA}
        magic adjust Ea --power -5 --body -3 --reason tired
        magic wait 2d
        magic rest Ea --hours 1,5
        expect Ea magic.power 8
        magic rest Ea --hours 1.5 --at-ease
        expect Ea magic.power 9
        magic rest Ea Ea --hours 2 --at-ease
        expect Ea magic.power 9
        magic rest Ea --hours 20
    """)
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
    bare.given(f"""{EA}
        magic join Orc --psy 5 --body 5
        magic adjust Orc --power -5 --reason wraith
        magic adjust Ea --power -12 --reason wraith
    """)
    assert (bare.status("Ea"), bare.status("Orc")) == ("dead", "active")


def test_learning_takes_a_teacher_months_and_silver(bare):
    learn = "magic learn Ea SYN --teacher Sage"
    bare.given(EA + "magic join Sage --int 9 --psy 9 --body 9 --spell SYN:89")
    assert "90 or more" in str(bare.refuses(learn).message)
    bare.given("magic skill Sage SYN 90\nmagic adjust Ea --silver 2999 --reason loot")
    assert "3000 silver" in str(bare.refuses(learn).message)
    bare.given(f"magic adjust Ea --silver 1 --reason loot\n{learn}\nrefused {learn}")
    sheet = bare.sheet("Ea")
    assert (sheet["spells"]["SYN"], sheet["silver"], bare.world.clock) == (10, 0, 90 * 86400)
    assert "SYN" not in sheet["memorized"]


def test_a_skill_of_the_body_stops_at_its_cap_and_then_takes_int(bare):
    bare.given(f"""{EA}
        refused magic skill Ea Climb 50 --based-on SMI
        refused magic skill Ea ILD 50
        magic skill Ea Lore 95 --based-on INT
        magic skill Ea Climb 40 --based-on SMI
        refused magic improve Ea Climb
        refused magic improve Ea Lore
        magic skill Ea climb 45
        magic improve Ea Climb --dice 14
        magic improve Ea Climb --dice 13
    """)
    assert bare.sheet("Ea")["skills"] == {"Lore": 95, "Climb": 50}
    assert bare.sheet("Ea")["caps"] == {"Climb": 45}


@pytest.mark.parametrize(
    ("psy", "face", "gain"), [(13, 60, 1), (13, 61, 0), (30, 5, 1), (25, 6, 0)]
)
def test_higher_psy_is_rolled_once(bare, psy, face, gain):
    bare.given(f"""
        magic join Ea --int 10 --psy {psy} --body 9 --spell LYS:80
        magic cast Ea LYS --dice 50
        magic cast Ea LYS --dice 50
        magic rest Ea --hours 168
        refused magic grow Ea
        magic end-adventure
        magic rest Ea --hours 168 --at-ease
        magic grow Ea --dice {face}
        refused magic grow Ea
    """)
    assert [bare.sheet("Ea")[key] for key in ("psy", "power")] == [psy + gain] * 2


@pytest.mark.parametrize("breach", ["magic cast Ea LYS --dice 90", "magic harm Ea 1"])
def test_a_cast_or_harm_starts_the_week_anew(bare, breach):
    bare.given(f"""{EA}
        magic cast Ea LYS --dice 50
        magic end-adventure
        magic rest Ea --hours 100
        {breach}
        magic rest Ea --hours 167
        magic wait 7d
        refused magic grow Ea
        magic rest Ea --hours 1
        magic grow Ea --dice 1
    """)
    assert bare.sheet("Ea")["psy"] == 13


def test_a_whole_week_of_rest_is_not_lost_to_a_later_cast(bare):
    bare.given(f"""{EA}
        magic cast Ea LYS --dice 50
        magic end-adventure
        magic rest Ea --hours 168
        magic cast Ea LYS --dice 90
        magic grow Ea --dice 1
    """)
    assert bare.sheet("Ea")["psy"] == 13
