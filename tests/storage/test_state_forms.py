"""A snapshot's JSON is what pydantic would write, and a shelved model is checked on use."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

import pytest
from pydantic import Field, TypeAdapter

from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.engine.shelved import Shelved
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.storage.state_forms import StateForm


class Sword(Frozen):
    name: str
    edge: Annotated[int, Field(ge=0)] | None = None


class Knight(NamedTuple):
    rank: Literal["squire"] | Literal["lord"]
    place: tuple[int, bool]
    drawn: Sword | None
    kept: Shelved[Sword] | None
    oaths: frozenset[str]
    age: Annotated[int, Field(ge=0)]


class Court(NamedTuple):
    knights: Mapping[int, tuple[Knight, ...]]


KNIGHT = Knight(
    "lord", (3, True), Sword(name="Ø"), Shelved(Sword(name="Я", edge=1)), frozenset("x"), 30
)
COURT = Court({7: (KNIGHT,)})
JSON = '[{"7":[["lord",[3,true],{"name":"Ø","edge":null},{"name":"Я","edge":1},["x"],30]]}]'


def test_a_state_is_written_as_pydantic_writes_it():
    form = StateForm(Court)
    assert form.written(COURT) == TypeAdapter(Court).dump_json(COURT) == JSON.encode()
    read = form.read(JSON.encode())
    assert form.written(read) == JSON.encode()
    assert (read, repr(read)) == (COURT, repr(COURT))


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ('"lord"', '"king"'),
        ("3,true", "3"),
        ('"Ø"', "5"),
        ("30", "-1"),
        ('"7"', '"a"'),
        (",30", ""),
    ],
)
def test_what_does_not_fit_the_type_is_refused(true, false):
    with pytest.raises(ValueError, match="validation error"):
        StateForm(Court).read(JSON.replace(true, false).encode())


def test_a_false_shelved_model_equals_no_true_one_and_cannot_be_used():
    read = StateForm(Court).read(JSON.replace('"edge":1', '"edge":-1').encode())
    assert read != COURT
    with pytest.raises(LedgerError, match="saved state"):
        _ = read.knights[7][0].kept.model


def test_the_shape_follows_the_fields_of_what_is_shelved():
    class Blunt(Frozen):
        name: str

    def shape(annotation):
        return StateForm(NamedTuple("Holder", [("held", annotation)])).shape

    assert shape(Shelved[Sword]) == shape(Sword) != shape(Shelved[Blunt])
