"""What only the command line or a correction does."""

from campaign_ledger.projections.duel import duels
from tests.kit import campaign, play


def test_a_correction_never_passes_an_answer_to_another_challenger(table):
    table.given("duel join A\nduel join B\nduel join C").when("duel challenge A B")
    challenge = table.last.move
    table.given("duel challenge C B").when("duel refuse B")
    refusal = table.last.move
    table.when("duel accept B")
    assert f"#{table.last.move} " in str(table.refuses(f"undo {refusal} --reason x"))
    assert f"#{refusal} " in str(table.refuses(f"undo {challenge} --reason x"))
    table.when(f"amend {refusal} --with 'duel accept B' --reason x")
    assert [each["outcome"] for each in duels(table.batch.view())] == ["accepted", "accepted"]


def test_typed_words_become_the_fields_of_a_move(ledger):
    play("duel join A --perk fortune --perk 'Быстрота 2'\nduel join B")
    play("duel challenge A B\nduel accept B")
    play("duel aim A в голову --delay 1 --spare --fortune miss,fatal --fortune 'hit order'")
    (aim,) = campaign("log --json --type duel.aim").json
    assert (aim["aim"], aim["delay"], aim["spare"]) == ("в голову", 1, True)
    assert aim["fortune"] == ["miss", "fatal", "hit", "order"]
    assert "Record `duel aim` for B." in campaign("duel fire A", code=1).err
    assert "`--fortune ask`" in campaign("duel fortune A keep", code=1).err
    assert "`keep` names no die" in campaign("duel fortune A keep own", code=2).err
