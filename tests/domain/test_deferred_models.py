"""A model that pydantic finishes on first use behaves as if it had been finished at once."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from pydantic import BaseModel, TypeAdapter, ValidationError, model_validator

from campaign_ledger.domain.engine.events import KINDS, Event, load_kinds
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.engine.registry import GAMES


def new_models():
    class Point(Frozen):
        x: int
        y: int = 2

        @model_validator(mode="after")
        def _off_the_diagonal(self):
            assert self.x != self.y
            return self

    class Place(Point):
        near: tuple[Point, ...] = ()

    return Point, Place


WAYS_IN = {
    "call": lambda model: model(x=1),
    "validate": lambda model: model.model_validate({"x": "1"}),
    "construct": lambda model: model.model_construct(x=1),
    "adapter": lambda model: TypeAdapter(list[model]).validate_json('[{"x": 1}]')[0],
    "field": lambda model: (
        type("Holder", (BaseModel,), {"__annotations__": {"held": model}})(held={"x": 1}).held
    ),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_any_first_use_finishes_a_model(way):
    point, place = new_models()
    assert "__pydantic_fields__" not in type.__getattribute__(place, "__dict__")
    made = WAYS_IN[way](place)
    assert type(made) is place
    assert isinstance(made, point)
    assert made.model_dump() == {"x": 1, "y": 2, "near": ()}
    assert {made} == {place(x=1)}
    assert list(point.model_fields) == ["x", "y"]
    for wrong in ({"x": 2}, {"x": 1, "z": 0}, {"x": 1, "near": [{"x": 2}]}):
        with pytest.raises(ValidationError):
            place(**wrong)
    with pytest.raises(ValidationError):
        made.x = 5


def test_threads_that_meet_a_model_together_all_get_it_whole():
    gate, interval = Barrier(4), sys.getswitchinterval()
    models = [new_models()[1] for _ in range(10)]

    def use(model):
        gate.wait()
        return list(model.model_fields), model(x=1).y

    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = list(pool.map(use, [each for each in models for _ in range(4)]))
    finally:
        sys.setswitchinterval(interval)
    assert found == [(["x", "y", "near"], 2)] * 40


class Pickled(Frozen):
    x: int


def test_a_model_is_unpickled_where_it_has_not_been_used(monkeypatch):
    data = pickle.dumps(Pickled(x=1))
    unused = type("Pickled", (Frozen,), {"__annotations__": {"x": int}, "__module__": __name__})
    monkeypatch.setitem(globals(), "Pickled", unused)
    assert hash(pickle.loads(data)) == hash(unused(x=1))


def test_every_event_can_be_finished():
    for game in (None, *GAMES):
        load_kinds(game)
    for model in KINDS.values():
        assert not {"seq", "move", "at", "type", "v", "slot", "sealed"} & set(model.model_fields)


@pytest.mark.parametrize("body", [{"kind": "campaign.revealed"}, {"__annotations__": {"at": int}}])
def test_a_name_that_is_taken_is_refused_at_once(body):
    with pytest.raises(TypeError, match="taken"):
        type("Clashing", (Event,), {"__module__": __name__, **body})
