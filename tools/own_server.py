"""A throwaway PostgreSQL server on a free loopback port, for the tests and the crash trial."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

PASSWORD = "s3cret-Pw"


def find_binaries() -> Path | None:
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


def server_user() -> str | None:
    """Servers refuse to run as root."""
    return "postgres" if os.name == "posix" and os.geteuid() == 0 else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class OwnServer:
    def __init__(self, binaries: Path, folder: Path) -> None:
        self._binaries = binaries
        self._folder = folder
        self._user = server_user()
        self._numbers = count()
        self.port = 0
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        self._run(
            "initdb", "-Ugm", "-Apassword", "--pwfile=password", "-EUTF8", "--no-locale", "-N"
        )

    def start(self) -> None:
        """On the port that it had before, if any."""
        self.port = self.port or free_port()
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def stop(self, mode: str = "fast") -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-w", "-m", mode)

    def url(self, database: str) -> str:
        return f"postgresql://gm:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        import psycopg

        name = f"games{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return self.url(name)

    def settle(self, url: str) -> None:
        """Do now what the server would do in the minutes after a large copy."""
        import psycopg

        with psycopg.connect(url.partition("#")[0], autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")
            connection.execute("CHECKPOINT")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._binaries / program), "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def own_server() -> Iterator[OwnServer]:
    binaries = find_binaries()
    if binaries is None:
        raise FileNotFoundError("PostgreSQL is not installed: there is no initdb.")
    with tempfile.TemporaryDirectory(prefix="ledger-pg-") as folder:
        server = OwnServer(binaries, Path(folder))
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")
