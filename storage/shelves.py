"""Where a server's campaigns are: in files, or in one PostgreSQL database."""

import re
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, suppress
from itertools import count
from os.path import lexists
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, bindparam, func, literal, select

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.ledgers import Hosted, Pulse
from campaign_ledger.storage.campaigns import hosted_by_name, is_database
from campaign_ledger.storage.databases.database import Database
from campaign_ledger.storage.databases.location import Server, read_location
from campaign_ledger.storage.databases.migrations import bring_up_to_date, known_version
from campaign_ledger.storage.databases.schema import (
    DESK_FROM,
    campaigns,
    desks,
    invitations,
    settings,
)
from campaign_ledger.storage.databases.sqlite import journal_of
from campaign_ledger.storage.internals import open_database
from campaign_ledger.storage.ledger import Ledger

_WATCHED = campaigns.c.id.in_(bindparam("ids", expanding=True))
_SIZES = select(campaigns.c.id, campaigns.c.size, literal(0)).where(_WATCHED)
_PULSES = (
    select(campaigns.c.id, campaigns.c.size, func.coalesce(desks.c.changes, 0))
    .outerjoin_from(campaigns, desks, desks.c.campaign == campaigns.c.id)
    .where(_WATCHED)
)


class FileShelf:
    """A folder's ledgers, or one file with the demos that were made beside it."""

    most_open = 64
    """Each holds up to five of the process's file handles."""

    def __init__(self, path: Path) -> None:
        self._only = None if path.is_dir() else path
        self._folder = path.parent if self._only else path
        self._guard = threading.Lock()
        self._paths: dict[str, Path] = {}
        self._seen: dict[Path, tuple[object, Hosted | None]] = {}

    def hosted(self) -> list[Hosted]:
        with self._guard:
            self._seen = {path: self._look_at(path) for path in self._files()}
            found = [(path, each) for path, (_, each) in self._seen.items() if each]
            # A file that was copied by hand has its original's id. The one in use stays in use.
            found.sort(key=lambda pair: self._paths.get(pair[1].id) == pair[0])
            self._paths = {each.id: path for path, each in found}
            return list({each.id: each for _, each in found}.values())

    def open(self, id: str) -> Ledger | None:
        self.hosted()
        path = self._paths.get(id)
        return Ledger(open_database(path), id) if path else None

    def identity(self, id: str) -> object:
        """It changes when another file is put in the place of this campaign's."""
        with suppress(KeyError, OSError):
            return self._paths[id].stat().st_ino
        return None

    def pulses(
        self, ids: Collection[str], ledger_of: Callable[[str], Ledger | None]
    ) -> dict[str, Pulse]:
        found = {}
        for id in ids:
            # One file's trouble must not silence the others.
            with suppress(LedgerError):
                if ledger := ledger_of(id):
                    with ledger.desk_rows() as rows:
                        changes = rows.changes()
                    found[id] = Pulse(ledger.store().size, changes)
        return found

    def with_setting(self, name: str, value: str) -> list[str]:
        found = []
        for each in self.hosted():
            with (
                suppress(KeyError, LedgerError),
                Ledger(open_database(self._paths[each.id]), each.id) as ledger,
                ledger.desk_rows() as rows,
            ):
                if rows.settings().get(name) == value:
                    found.append(each.id)
        return found

    def may_know(self, digest: str) -> list[str]:
        """The campaigns that could have an invitation with this digest."""
        return [each.id for each in self.hosted()]

    def has_room(self) -> bool:
        return not (self._only and lexists(self._only))

    def place_for(self, name: str) -> str:
        return str(self._only or self._free(name))

    def place_for_demo(self) -> str:
        return str(self._free(f"{self._only.stem}-demo" if self._only else "demo"))

    def close(self) -> None:
        """It holds nothing open."""

    def _free(self, name: str) -> Path:
        paths = (self._folder.absolute() / f"{each}.db" for each in _numbered(name))
        return next(path for path in paths if not lexists(path) and not lexists(journal_of(path)))

    def _files(self) -> list[Path]:
        """Of several copies of one campaign the last is served, so the shortest name comes last."""
        paths = sorted(self._folder.glob("[!.]*"), key=lambda path: (-len(path.name), path))
        if self._only is None:
            return [path for path in paths if not path.name.endswith("-journal")]
        demo = re.compile(rf"{re.escape(self._only.stem)}-demo(-\d+)?\.db")
        return [*(path for path in paths if demo.fullmatch(path.name)), self._only]

    def _look_at(self, path: Path) -> tuple[object, Hosted | None]:
        """The file's stamp, and its campaign. One that had none is read only once it changes."""
        try:
            stat = path.stat()
            stamp = (stat.st_ino, stat.st_mtime_ns, stat.st_size)
            if self._seen.get(path) == (stamp, None):
                return stamp, None
            if not is_database(path):
                return stamp, None
            with closing(open_database(path)) as database:
                return stamp, next(iter(hosted_by_name(database).values()), None)
        except (OSError, LedgerError):
            return None, None


class ServerShelf:
    """A database's campaigns, or the one that is named with the demos made beside it."""

    most_open = 250
    """One that plays all the games takes about 400 KB."""

    def __init__(self, location: str, server: Server) -> None:
        self._address = location.strip().partition("#")[0]
        self._server = server
        self._database = Database.on_server(server)
        self._has_tables = self._has_desks = False

    def hosted(self) -> list[Hosted]:
        return [each for name, each in hosted_by_name(self._database).items() if self._serves(name)]

    def open(self, id: str) -> Ledger | None:
        if not self._ready():
            return None
        with self._database.reading() as connection:
            name = connection.scalar(select(campaigns.c.name).where(campaigns.c.id == id))
        if name is None or not self._serves(name):
            return None
        return Ledger(Database.on_server(self._server._replace(name=name)), id)

    def identity(self, id: str) -> object:
        return id

    def pulses(
        self, ids: Collection[str], ledger_of: Callable[[str], Ledger | None]
    ) -> dict[str, Pulse]:
        if not ids or not self._ready():
            return {}
        with self._database.reading() as connection:
            query = _PULSES if self._with_desks(connection) else _SIZES
            rows = connection.execute(query, {"ids": list(ids)})
            return {id: Pulse(size, changes) for id, size, changes in rows}

    def with_setting(self, name: str, value: str) -> list[str]:
        if not self._ready():
            return []
        query = select(settings.c.campaign).filter_by(name=name, value=value)
        with self._database.reading() as connection:
            return list(connection.scalars(query)) if self._with_desks(connection) else []

    def may_know(self, digest: str) -> list[str]:
        if not self._ready():
            return []
        query = select(invitations.c.campaign).where(invitations.c.digest == digest)
        with self._database.reading() as connection:
            return list(connection.scalars(query)) if self._with_desks(connection) else []

    def has_room(self) -> bool:
        return not self._server.name or self._server.name not in hosted_by_name(self._database)

    def place_for(self, name: str) -> str:
        return self._place(self._server.name or self._free(name))

    def place_for_demo(self) -> str:
        return self._place(self._free(f"{self._server.name}-demo" if self._server.name else "demo"))

    def close(self) -> None:
        self._database.close()

    def _place(self, name: str) -> str:
        return f"{self._address}#{quote(name, safe='')}"

    def _free(self, name: str) -> str:
        taken: Collection[str] = ()
        if self._ready():
            with self._database.reading() as connection:
                taken = set(connection.scalars(select(campaigns.c.name)))
        return next(each for each in _numbered(name) if each not in taken)

    def _serves(self, name: str) -> bool:
        only = self._server.name
        return not only or bool(re.fullmatch(rf"{re.escape(only)}(-demo(-\d+)?)?", name))

    def _ready(self) -> bool:
        self._has_tables = self._has_tables or bring_up_to_date(self._database)
        return self._has_tables

    def _with_desks(self, connection: Connection) -> bool:
        if not self._has_desks:
            self._has_desks = known_version(connection, self._database.name) >= DESK_FROM
        return self._has_desks


def shelf_at(location: str) -> FileShelf | ServerShelf:
    place = read_location(location)
    return FileShelf(place) if isinstance(place, Path) else ServerShelf(location, place)


def _numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name}-{number}" for number in count(1))
