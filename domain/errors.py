"""What can go wrong. Each error says what would work, and leaves the ledger as it was."""

from typing import ClassVar

from campaign_ledger.domain.messages import Message


class CampaignError(Exception):
    exit_code: ClassVar[int]

    def __init__(self, message: Message | str, **values: object) -> None:
        """A text is a template, as `msg` takes it."""
        self.message = Message(message, values) if isinstance(message, str) else message
        super().__init__(self.message)
        self.place: str | None = None
        """`file:line`, when the error comes from a line of a file."""


class Refused(CampaignError):
    """The rules do not allow the move, or a check failed."""

    exit_code = 1

    def __init__(self, rule: str, message: Message | str, **values: object) -> None:
        super().__init__(message, **values)
        self.rule = rule


class Unanswered(Refused):
    """The move lacks a choice that is not its actor's to make. A request may leave that open."""


class BadInput(CampaignError):
    """Wrong usage, or input that cannot be read."""

    exit_code = 2


class LedgerError(CampaignError):
    """The ledger is missing, locked, damaged, full, or from a newer version."""

    exit_code = 3


class Damaged(LedgerError):
    """An entry is not what was written."""

    def __init__(self, seq: int, message: Message | str, **values: object) -> None:
        super().__init__(message, seq=seq, **values)
        self.seq = seq


class NewerVersion(LedgerError):
    """Only a later Campaign Ledger can read this."""


class SecretNeeded(Exception):
    """A decision reached a fact that is sealed from whoever is checking it."""
