"""A rule's message names a field or a move, and every door can spell those."""

import re

import pytest

from campaign_ledger.domain.messages import Message
from campaign_ledger.wording.language import say, use_labels
from tests.kit import ROOT
from tools.translations import messages_in

MESSAGES = {
    text
    for path in (ROOT / "domain").rglob("*.py")
    for texts, _ in messages_in(path, helps=False)
    for text in ([texts] if isinstance(texts, str) else texts)
}


def test_no_rule_names_a_flag_or_a_command_line():
    commands = (
        r"--[a-z]|`(campaign|duel|magic|exi|3x3|dice) |`(reveal|death|status|show|rule|undo)\b"
    )
    assert [each for each in MESSAGES if re.search(commands, each)] == []


@pytest.mark.parametrize("labels", [False, True])
def test_each_name_is_of_a_field_or_a_move(labels):
    use_labels(labels)
    names = {name for each in MESSAGES for name in re.findall(r"\{\w+\[.*?\]\}", each)}
    assert len(names) > 50
    assert [name for name in names if labels and "--" in say(Message(name, {}))] == []
    assert all(say(Message(name, {})) for name in names)
