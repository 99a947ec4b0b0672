"""A ruling picks Exi's dice, so a correction that changed one would be a way to roll again."""

from pathlib import Path

import pytest

from campaign_ledger.domain.engine import correction_outcome
from tests.cli.exi.files import copy_examples
from tests.kit import Table


def seat(table):
    copy_examples()
    return table.given("exi join ysolde.toml")


def test_rulings_are_fixed_by_a_die_that_was_undone(table):
    seat(table).given("rule exi.tie attacker\nexi check Ysolde strength\nundo --reason Oops")
    assert table.refuses("rule exi.die 4d6-2").rule == "exi.rulings"


@pytest.mark.parametrize(
    ("first", "correction"),
    [
        ("rule exi.die 4d6-2", "undo {}"),
        ("rule exi.tie attacker", "undo {}"),
        ("note Early", "amend {} --with 'rule exi.die 4d6-2'"),
    ],
)
def test_no_correction_changes_a_ruling_after_the_first_die(table, first, correction):
    party = seat(table)
    party.when(first)
    line = f"{correction.format(party.last.move)} --reason x"
    party.given("exi check Ysolde strength")
    assert "can no longer change" in str(party.refuses(line))
    party.given("undo --reason Oops")
    assert "can no longer change" in str(party.refuses(line))


def test_verify_catches_a_gm_who_rerolls_through_a_ruling(ledger, monkeypatch):
    with ledger.batch() as batch:
        party = seat(Table(batch, Path()))
        party.when("rule exi.die 4d6-2")
        ruled = party.last.move
        party.given("exi check Ysolde strength")
        monkeypatch.setattr(correction_outcome, "require_rulings_kept", lambda *_: None)
        party.when(f"undo {ruled} --reason x")
    for viewer in ("gm", "public"):
        assert ledger.verify(viewer=viewer).first_bad == party.last.move
