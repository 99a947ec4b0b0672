"""What lies beside a campaign's entries: invitations, requests and settings."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Executable, Row, Table, bindparam, select

from campaign_ledger.storage.databases.inserts import insert_new
from campaign_ledger.storage.databases.postgres import kept_plans
from campaign_ledger.storage.databases.schema import desks, invitations, requests, settings

Status = Literal["waiting", "approved", "declined", "withdrawn"]
Tried = Literal["refused", "held", "called"]


class StoredRequest(NamedTuple):
    id: int
    sender: str
    key: str | None
    move: str
    at: str
    claim: str | None
    """For a newcomer's sheet: the digest of the token that its approval makes good."""
    status: Status = "waiting"
    tried: Tried | None = None
    """Why it was not approved by itself. `called` is for one that came while a draw was awaited."""
    word: str | None = None
    """The GM's, once it is declined. While it waits: what another character chose in it."""
    recorded: int | None = None


def _here(table: Table) -> Any:
    return table.c.campaign == bindparam("here")


SEAT = (
    select(invitations.c.seat)
    .where(invitations.c.campaign == bindparam("campaign"))
    .where(invitations.c.digest == bindparam("digest"))
    .scalar_subquery()
)
"""The seat of a token. Every HTTP request asks, so it is read with the head."""
_INVITATIONS = select(invitations.c.digest, invitations.c.seat).where(_here(invitations))
_SETTINGS = select(settings.c.name, settings.c.value).where(_here(settings))
_CHANGES = select(desks.c.changes).where(_here(desks))
_REQUESTS = select(*(requests.c[name] for name in StoredRequest._fields)).where(_here(requests))
_WAITING = _REQUESTS.where(requests.c.status == "waiting").order_by(requests.c.turn)
_OF_SENDER = requests.c.sender == bindparam("sender")
_WAITING_OF = _WAITING.where(_OF_SENDER)
_WITH_KEY = _REQUESTS.where(_OF_SENDER, requests.c.key == bindparam("key"))
_ANSWERED = (
    _REQUESTS.where(_OF_SENDER, requests.c.status.in_(["approved", "declined"]))
    .order_by(requests.c.turn.desc())
    .limit(bindparam("limit"))
)


class DeskRows:
    """Whoever changes them holds the campaign's write lock."""

    def __init__(self, connection: Connection | None, campaign: str) -> None:
        """Without a connection there are no rows."""
        self._connection = connection
        self._campaign = campaign

    def invitations(self) -> dict[str, str]:
        """The seat for each token's digest."""
        return {row.digest: row.seat for row in self._all(_INVITATIONS)}

    def invite(self, digest: str, seat: str) -> None:
        # A salvaged ledger can have a newcomer's from an approval that was lost.
        self._change(invitations.delete().where(_here(invitations), invitations.c.digest == digest))
        self._insert(invitations, digest=digest, seat=seat)
        self._count_change()

    def revoke(self, seat: str) -> int:
        count = self._change(
            invitations.delete().where(_here(invitations), invitations.c.seat == seat)
        )
        if count:
            self._count_change()
        return count

    def settings(self) -> dict[str, str]:
        return {row.name: row.value for row in self._all(_SETTINGS)}

    def set(self, name: str, value: str) -> None:
        if self.settings().get(name) != value:
            self._change(settings.delete().where(_here(settings), settings.c.name == name))
            self._insert(settings, name=name, value=value)
            self._count_change()

    def waiting(self, sender: str | None = None) -> list[StoredRequest]:
        """The oldest first."""
        return self._requests(_WAITING if sender is None else _WAITING_OF, sender=sender)

    def answered(self, sender: str, limit: int) -> list[StoredRequest]:
        """The latest first."""
        return self._requests(_ANSWERED, sender=sender, limit=limit)

    def request(self, id: int) -> StoredRequest | None:
        found = self._requests(_REQUESTS.where(requests.c.id == id)) if 0 < id < 2**63 else []
        return next(iter(found), None)

    def request_with_key(self, sender: str, key: str) -> StoredRequest | None:
        return next(iter(self._requests(_WITH_KEY, sender=sender, key=key)), None)

    def picture(self, id: int) -> bytes | None:
        query = select(requests.c.picture).where(_here(requests), requests.c.id == id)
        return next((picture for (picture,) in self._all(query)), None)

    def add_request(self, request: StoredRequest, picture: bytes | None) -> None:
        self._insert(requests, **request._asdict(), picture=picture, turn=self._count_change())

    def answer(
        self, id: int, status: Status, *, word: str | None = None, recorded: int | None = None
    ) -> None:
        turn = self._count_change()
        self._update(id, status=status, word=word, recorded=recorded, picture=None, turn=turn)

    def note_tried(self, id: int, tried: Tried | None) -> None:
        self._update(id, tried=tried)

    def note_choice(self, id: int, choice: str) -> None:
        self._update(id, word=choice, tried=None)
        self._count_change()

    def changes(self) -> int:
        return next((changes for (changes,) in self._all(_CHANGES)), 0)

    def _count_change(self) -> int:
        self._insert(desks, changes=0)
        self._change(desks.update().where(_here(desks)).values(changes=desks.c.changes + 1))
        return self.changes()

    def _update(self, id: int, **values: object) -> None:
        self._change(requests.update().where(_here(requests), requests.c.id == id).values(values))

    def _requests(self, query: Executable, **values: object) -> list[StoredRequest]:
        return [StoredRequest(*row) for row in self._all(query, **values)]

    def _all(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        if self._connection is None:
            return []
        with kept_plans(self._connection):
            return self._connection.execute(query, {"here": self._campaign, **values}).all()

    def _change(self, statement: Executable) -> int:
        assert self._connection
        return self._connection.execute(statement, {"here": self._campaign}).rowcount

    def _insert(self, table: Table, **values: object) -> None:
        assert self._connection
        insert_new(self._connection, table, [{"campaign": self._campaign, **values}])
