"""Errors in the reader's words."""

import errno
import re
from dataclasses import replace

from pydantic import ValidationError

from campaign_ledger.domain.errors import CampaignError, Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.validation import as_campaign_error

# Any error may quote a database's URL that was typed in the wrong place. If it was taken for a
# path, it has only one slash left.
_PASSWORD = re.compile(r"(?:(?<=://)|(?<=\w\w:[/\\]))[^\s:/@]*:\S*@|(?<=password=)[^\s&”]*")

_SYSTEM = {
    errno.ENOENT: msg("there is no such file or folder"),
    errno.EACCES: msg("permission is denied, or another program has it open"),
    errno.EISDIR: msg("it is a folder"),
    errno.ENOTDIR: msg("a part of its path is not a folder"),
    errno.ENOSPC: msg("the disk is full"),
    errno.EROFS: msg("the disk is read-only"),
}
"""In place of the system's own words, which are English whatever the reader's language."""


def error_text(error: CampaignError | ValidationError) -> str:
    error = as_campaign_error(error)
    text = reason_of(error)
    if isinstance(error, Refused):
        text = _("Refused ({rule}): {why}", rule=error.rule, why=text)
    else:
        text = _("Error: {why}", why=text)
    return f"{error.place}: {text}" if error.place else text


def reason_of(error: CampaignError) -> str:
    return worded(error.message)


def worded(message: Message) -> str:
    """With the perks, rolls and system errors among its values in the reader's words too."""
    return _PASSWORD.sub("", say(_worded(message)))


def _worded(message: Message) -> Message:
    return replace(message, values={key: in_words(each) for key, each in message.values.items()})


def in_words(value: object) -> object:
    # Every command imports this module, and `--help` needs none of these.
    from campaign_ledger.domain.engine.message_values import RollFor, TermFor
    from campaign_ledger.wording.games import word
    from campaign_ledger.wording.sums import dice_name, purpose_text

    match value:
        case Message():
            return _worded(value)
        case list() | tuple():
            return list(map(in_words, value))
        case OSError():
            return _SYSTEM.get(value.errno or 0) or value.strerror or str(value)
        case TermFor(key):
            return word(key)
        case RollFor(purpose, sides):
            return f"{purpose_text(purpose, str)}: {dice_name(sides)}"
    return value
