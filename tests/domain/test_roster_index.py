from campaign_ledger.domain.campaign.characters import id_for
from campaign_ledger.domain.engine.state import Campaign, Character


def joined(campaign, who, name=None):
    return campaign.with_character(who, Character(name or who, 1))


def test_a_state_finds_its_own_names_whatever_later_states_were_made_from_it():
    first = joined(Campaign(), "Пётр")
    renamed, larger = joined(first, "Пётр", "Boris"), joined(first, "Anna")
    states = (first, renamed, larger)
    assert [each.named("петр") for each in states] == ["Пётр", None, "Пётр"]
    assert [each.named("BORIS") for each in states] == [None, "Пётр", None]
    assert [id_for(each, "anna") for each in states] == ["anna", "anna", "Anna"]


def test_a_name_that_was_given_up_stays_taken_as_an_id():
    renamed = joined(joined(Campaign(), "Anna"), "Anna", "Vera")
    as_read_from_a_snapshot = renamed._replace(roster=dict(renamed.roster))
    for campaign in (renamed, as_read_from_a_snapshot):
        assert id_for(campaign, "ANNA") == "ANNA (2)"
        assert id_for(campaign, "vera") == "Anna"
