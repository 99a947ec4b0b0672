"""A sum in words."""

import pytest

from tests.kit import campaign


@pytest.mark.parametrize(
    ("roll", "text"), [("d20+5", "d20 9 + 5 bonus = 14"), ("d20-5", "d20 9 − 5 penalty = 4")]
)
def test_what_is_taken_off_is_a_penalty(ledger, roll, text):
    assert text in campaign(f"roll {roll} --dice 9").out
