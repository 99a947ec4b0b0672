import pytest
from hypothesis import given, settings

from tests.fuzzing.targets import TARGETS


@pytest.mark.parametrize(
    ("name", "examples"), [("dice", 500), ("scripts", 40), ("checkpoints", 60), ("exports", 30)]
)
def test_no_input_crashes_a_reader(name, examples):
    inputs, read = TARGETS[name]()
    settings(max_examples=examples)(given(inputs)(read))()
