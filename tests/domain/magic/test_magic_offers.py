"""Which moves and choices a seat is offered."""

import pytest

from campaign_ledger.domain import duel
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.trials import Position
from campaign_ledger.domain.magic import MOVES, Adjust, Cast, End, Iron, Join, Learn, Prepare
from campaign_ledger.domain.magic.world.spells import SPELLS
from tests.domain.magic.circle import book, cast


def position(rules, viewer="gm"):
    view = rules.view(viewer)
    return Position(view.campaign, rules.ledger_state, view.size + 1)


def offered(rules, model, who="Ea"):
    return position(rules, who).find_legal(model, {"who": who}, own_only=True)


def choices(rules, model, field, viewer="gm", **given):
    (slot,) = (each for each in slots_of(model) if each.field == field)
    return position(rules, viewer).choices(slot, given)


def wizard(skills, name="Ea", **more):
    return Join(name=name, intellect=13, psy=12, body=9, spells=book(skills), **more)


@pytest.mark.parametrize("power", [12, 1])
@pytest.mark.parametrize("spell", SPELLS)
def test_a_wizard_with_any_one_spell_is_offered_a_cast(circle, rules, spell, power):
    """Only a sacrifice can spend the last point. OPLØSE has a LYS to put out."""
    circle.given(wizard({spell: 5}), Adjust(who="Ea", power=power - 12, silver=1, reason="x"))
    circle.when(cast("Ask", "LYS"), dice=[10])
    found = offered(rules, Cast)
    assert (found.spell, found.grade, bool(found.sacrifice)) == (spell, 1, power == 1)


def test_a_spell_without_a_chance_does_not_hide_one_with(rules):
    rules.given(wizard({"LYS": 0, "HELBREDE": 5}))
    assert offered(rules, Cast).spell == "HELBREDE"
    assert offered(rules.given(Iron(who="Ea", touching=True)), Cast) is None


def test_oploese_with_nothing_to_end_can_only_be_prepared(circle, rules):
    circle.given(wizard({"OPLØSE": 50}))
    assert (offered(rules, Cast), offered(rules, Prepare).targets) == (None, ("Ask",))


def test_oploese_is_offered_against_a_spell_on_two_weapons(circle, rules):
    circle.given(wizard({"OPLØSE": 50}))
    shares = ({"grades": 1, "weapon": "axe"}, {"grades": 1, "weapon": "club"})
    circle.when(cast("Ask", "FORHEKSE VÅBEN", grade=2, weapons=shares), dice=[10])
    assert offered(rules, Cast).thing == "axe"


def test_a_cast_offers_own_spells_and_the_grades_within_reach(rules):
    """(13 + 12) / 4 rounds up to 7; a sacrifice is from 12 points to those and half of PSY."""
    rules.given(wizard({"LYS": 50, "SYN": 50}))
    assert choices(rules, Cast, "spell", who="Ea") == ["LYS", "SYN"]
    assert choices(rules, Cast, "grade", who="Ea") == [*range(1, 8)]
    assert choices(rules, Cast, "grade", who="Ea", sacrifice=True) == [*range(12, 19)]


def test_an_effect_is_offered_by_its_number_where_its_spell_runs_twice(circle, rules):
    circle.given(cast("Ask", "LYS"), cast("Ask", "STENMUR"), cast("Ask", "LYS"), dice=[10])
    first, _, third = (f"#{each.begun}" for each in circle.world.effects)
    assert choices(rules, End, "effect") == [first, "STENMUR", third]


@pytest.mark.parametrize(("skill", "lessons"), [(89, []), (90, ["SYN"])])
def test_what_an_npc_can_teach_is_no_part_of_a_players_choices(rules, skill, lessons):
    rules.given(wizard({"LYS": 50}), wizard({"SYN": skill}, "Lich", npc=True))
    assert choices(rules, Learn, "spell", who="Ea") == lessons
    assert choices(rules, Learn, "spell", "Ea", who="Ea") == [s for s in SPELLS if s != "LYS"]
    assert offered(rules, Learn).teacher == "Lich"


@pytest.mark.parametrize("who", ["", "Stranger"])
def test_whoever_has_no_sheet_has_no_spells_actions_or_skills_to_choose(circle, rules, who):
    circle.given(duel.Join(name="Stranger"))
    asked = [(m, s) for m in MOVES for s in slots_of(m) if callable(s.input.choices)]
    filled = {s.field for m, s in asked if choices(rules, m, s.field, who=who)}
    assert filled == {
        "targets",
        "target",
        "by",
        "resting",
        "on_watch",
        "book_of",
        "teacher",
        "taker",
    }
