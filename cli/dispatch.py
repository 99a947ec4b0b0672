"""From a command's parsed values to a request or an answer."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.times import read_time
from campaign_ledger.application.inputs.typed_fields import read_fields
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.cli.command import Declared, split_shared
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.requests import Query, Request, run_request
from campaign_ledger.domain.dice.notation import read_faces
from campaign_ledger.wording.language import use_language
from campaign_ledger.wording.validation import from_validation


def invoke(command: Declared, values: Mapping[str, Any], before: Mapping[str, Any]) -> int:
    """Run a command. `before` has the options that came before its name. Returns the exit code."""

    shared = split_shared(values)[1]
    call = Call(
        ledger_given=shared["ledger"] or before.get("ledger"),
        json=shared["json"] or before.get("json", False),
        lang=shared["lang"] or before.get("lang"),
        viewer=shared.get("as"),
        at=shared.get("at"),
    )
    if chosen := call.chosen_language():
        use_language(chosen)
    with closing(call):
        answer: Answer | None
        try:
            if command.kind == "recording":
                call.ledger()
                answer = run_request(call, build_request(command, values, Path()))
            else:
                answer = answer_of(command, call, values)
        except ValidationError as error:
            raise from_validation(error) from None
        if answer:
            call.answer(answer)
    return answer.exit_code if answer else 0


def answer_of(command: Declared, call: Call, values: Mapping[str, Any]) -> Answer | None:
    own = own_values(command, values, Files(Path()))
    answer: Answer | None = command.function(call=call, **own)
    return answer


def build_request(command: Declared, values: Mapping[str, Any], folder: Path) -> Request | Query:
    shared, files = split_shared(values)[1], Files(folder)
    own = own_values(command, values, files)
    if "files" in _parameters(command.function):
        own["files"] = files
    action = command.function(**own)
    if isinstance(action, Query):
        return action
    if not isinstance(action, Fix):
        action = action if isinstance(action, list) else [action]
        words = {key: shared[key] for key in ("said", "source", "when") if shared.get(key)}
        if "when" in words:
            words["when"] = read_time(words["when"])
        if words:
            action = [type(move)(**{**dict(move), **words}) for move in action]
    dice = shared.get("dice")
    asks = dice is not None and dice.lower() == "ask"
    faces = None if dice is None or asks else read_faces(dice)
    return Request(Submission(action, faces, shared["key"], files), asks, shared["dry_run"])


@cache
def _parameters(function: Callable[..., Any]) -> frozenset[str]:
    return frozenset(inspect.signature(function).parameters)


def own_values(command: Declared, values: Mapping[str, Any], files: Files) -> dict[str, Any]:
    given = split_shared(values)[0].items()
    own = {key: list(each) or None if type(each) is tuple else each for key, each in given}
    typed = [(slot, own.pop(name)) for name, slot in command.slots().items()]
    return own | read_fields(typed, files)
