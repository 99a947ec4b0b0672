import json
from unittest.mock import patch

import pytest

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.tree import Branch, root
from campaign_ledger.cli.typer_internals import UsageError
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import msg


def recording_commands(branch, depth=1):
    for name in branch.members:
        command = branch.require(name)
        if isinstance(command, Branch):
            yield from recording_commands(command, depth + 1)
        elif command.declared.kind == "recording":
            yield command, depth


def test_a_scripts_quick_reading_gives_what_the_command_line_gives():
    examples = [
        (leaf, split_words(example)[depth:])
        for leaf, depth in recording_commands(root())
        for example in leaf.declared.examples
    ]
    assert len(examples) > 50
    for leaf, args in examples:
        slowly = leaf.make_context("campaign", list(args)).params
        with patch.object(leaf, "make_context", None):
            assert leaf.read(args, "") == slowly, args
        with pytest.raises(UsageError):
            leaf.read([*args, "--no-such-option"], "")


@pytest.mark.parametrize("items", [[], [1], [{"text": "Ø\r\n\x9b\u202e"}, None]])
def test_an_iterator_is_written_as_the_same_json_as_a_list(items, capsys):
    Call(json=True).answer(Answer(lambda: items, str))
    whole = capsys.readouterr().out
    Call(json=True).answer(Answer(lambda: iter(items), str))
    assert capsys.readouterr().out == whole
    assert json.loads(whole) == items
    assert not {"\x9b", "\u202e"} & set(whole)


def test_damage_midway_leaves_no_half_of_a_json_list(capsys):
    def entries():
        yield 1
        raise Damaged(2, msg("Entry #{seq} is missing.", seq=2))

    with pytest.raises(Damaged):
        Call(json=True).answer(Answer(entries, str))
    assert capsys.readouterr().out == ""
