from campaign_ledger.domain.campaign.characters import Created, Died, Edited
from campaign_ledger.domain.campaign.course import Finished, Noted
from campaign_ledger.domain.campaign.disputes import Settled
from campaign_ledger.domain.moves import Death, Dispute, Edit, FreeRoll, Note, Salt, Settle

ANNA = Created(who="Anna", name="Anna")


def test_a_finished_campaign_takes_notes_and_no_rolls(rules):
    rules.given(Finished())
    assert rules.when(Note(text="Epilogue")) == [Noted(text="Epilogue")]
    assert rules.refuses(FreeRoll(expression="d6")).rule == "finished"


def test_nobody_dies_twice(rules):
    death = Death(who="Anna", reason="Cholera")
    assert rules.given(ANNA).when(death) == [
        Died(who="Anna", cause="campaign.gm-word", note="Cholera")
    ]
    assert rules.refuses(death).rule == "dead"


def test_an_edit_must_change_something(rules):
    assert "`name`, `player`, `bio` or `portrait`" in str(
        rules.given(ANNA).rejects(Edit(who="Anna"))
    )
    assert rules.when(Edit(who="Anna", bio="A poet")) == [Edited(who="Anna", bio="A poet")]


def test_only_an_open_dispute_is_settled(rules):
    answer = Settle(entry=2, ruling="It stands")
    assert rules.given(ANNA).refuses(answer).rule == "dispute"
    rules.given(Dispute(entry=2, by="Anna", claim="Too small"))
    assert rules.when(answer) == [Settled(entry=2, ruling="It stands")]


def test_a_roll_adds_its_bonus_and_a_table_has_one_salt(rules):
    assert rules.when(FreeRoll(expression="2d6+3"), dice=[2, 5])[-1].total == 10
    rules.given(Salt(words="8304 1177 5629", author="Anna"), FreeRoll(expression="d6", hidden=True))
    assert rules.refuses(Salt(words="again", author="Anna")).rule == "dice.one-salt"
