"""What a form offers, and the moves that only an unusual value makes legal."""

import pytest

from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.trials import Position
from campaign_ledger.domain.exi import (
    MOVES,
    Attack,
    Cast,
    ChangeForm,
    Craft,
    Equip,
    Stock,
    Stow,
    Supply,
    UseAbility,
    UseItem,
    UseTechnique,
)
from tests.domain.exi.party import fight, join


def position(table, viewer="gm"):
    return Position(table.view(viewer).campaign, table.ledger_state, table.memory.size + 1)


def offered(table, model, key, viewer="gm", **given):
    (slot,) = (each for each in slots_of(model) if each.key == key)
    return position(table, viewer).choices(slot, given)


def test_pickers_hold_the_actors_own_things(party):
    party.given(fight("Corvin", "Raider"), Stow(who="Corvin", thing="jacket"))
    assert offered(party, Attack, "target", who="Corvin") == ["Raider"]
    assert offered(party, Attack, "weapon", who="Corvin") == ["Crossbow", "Long knife", "hands"]
    assert offered(party, Attack, "defend", using="ИН") == ["intellect", "perception", "charisma"]
    assert offered(party, Supply, "weapon", who="Corvin") == ["Crossbow"]
    assert offered(party, Equip, "thing", who="Corvin") == ["Felt jacket"]
    assert offered(party, UseItem, "targets", who="Corvin") == ["Ysolde", "Corvin", "Raider"]
    assert offered(party, Cast, "targets", who="Ysolde") == ["Ysolde"]
    assert offered(party, ChangeForm, "form", who="Ysolde") == ["Otter"]
    party.given(ChangeForm(who="Ysolde", form="Otter"))
    assert offered(party, ChangeForm, "form", who="Ysolde") == ["off"]


def test_an_npcs_things_are_offered_to_the_gm_alone(party):
    assert offered(party, Attack, "weapon", who="Raider") == ["Cutlass", "hands"]
    assert offered(party, Attack, "weapon", "Ysolde", who="Raider") is None


@pytest.mark.parametrize("given", [{}, {"who": "Nobody"}])
def test_there_is_nothing_to_pick_without_an_actor(party, given):
    for model in MOVES:
        for slot in slots_of(model):
            if callable(slot.input.choices) and slot.own:
                assert position(party).choices(slot, given) == []


def test_a_technique_is_offered_to_a_player_whatever_the_npcs_size(party):
    party.given(join("raider", {"= 180": "= 400"}, name="Giant"), fight("Ysolde", "Giant"))
    assert position(party).find_legal(UseTechnique, {"who": "Ysolde"}) is None
    assert position(party, "Ysolde").find_legal(UseTechnique, {"who": "Ysolde"}, own_only=True)


def test_blows_are_shared_out_among_the_foes_that_fit(party):
    party.given(join("raider", {"= 180": "= 400"}, name="Giant"), join("raider", name="Rival"))
    party.given(fight("Corvin", "Giant Raider Rival"))
    found = position(party).find_legal(UseTechnique, {"who": "Corvin", "technique": "Whirl"})
    assert found.targets == ("Raider", "Rival", "Raider")


def test_one_with_no_ability_can_try_any_untrained(party):
    assert position(party).find_legal(UseAbility, {"who": "Raider"}).attribute == "strength"


def test_with_a_full_pack_things_can_still_be_used_up(party):
    party.given(Stock(who="Ysolde", item="Reed", count=12))
    assert position(party).find_legal(Stock, {"who": "Ysolde"}).count == -1
    assert position(party).find_legal(Craft, {"who": "Ysolde"}).materials == ("Reed",)
    assert position(party).find_legal(Craft, {"who": "Ysolde"}, own_only=True) is None
