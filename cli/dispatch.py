"""From a command's parsed values to a request or an answer."""

import inspect
import sys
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
from campaign_ledger.application.submissions import AllDue, Fix, Submission
from campaign_ledger.cli.command import Declared, split_shared
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.requests import Query, Request, run_request
from campaign_ledger.cli.streams import OutputLost
from campaign_ledger.domain.dice.faces import read_faces
from campaign_ledger.domain.errors import BadInput, LedgerError
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.wording.errors import in_words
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
    answer = None
    with closing(call):
        try:
            if answer := _carry_out(command, call, values):
                call.answer(answer)
            sys.stdout.flush()
        except BaseException as error:
            if call.done:
                call.warn(_done_all_the_same(call.done, error))
                # An exit code of failure would have a script repeat the move.
                if not isinstance(error, OutputLost | LedgerError):
                    raise
            elif not (isinstance(error, OutputLost) and error.reader_left):
                raise
    # A check that failed has failed, whether or not its reader stayed for the details.
    return answer.exit_code if answer else 0


def _carry_out(command: Declared, call: Call, values: Mapping[str, Any]) -> Answer | None:
    try:
        if command.kind != "recording":
            return answer_of(command, call, values)
        try:
            call.ledger()
        except LedgerError:
            # The odds of bare dice are of use before there is any campaign.
            query = values.get("odds") and build_request(command, values, Path())
            if isinstance(query, Query) and query.without_ledger and not call.ledger_given:
                return query.without_ledger()
            raise
        return run_request(call, build_request(command, values, Path()))
    except ValidationError as error:
        raise from_validation(error) from None


def _done_all_the_same(done: Message, error: BaseException) -> Message:
    if isinstance(error, OutputLost) and not error.reader_left:
        return msg(
            "{done} Do not repeat the command: only its output was lost ({why}).",
            done=done,
            why=in_words(error.cause),
        )
    return msg("{done} Do not repeat the command: only its output was lost.", done=done)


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
    if isinstance(action, AllDue):
        if any(shared.get(key) for key in ("dice", "said", "source", "when")):
            raise BadInput("Real dice and a player's words belong to one move. Leave out --all.")
        submission = Submission([], key=shared["key"], due=action)
        return Request(submission, False, shared["dry_run"])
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
