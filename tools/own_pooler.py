"""A throwaway PgBouncer in transaction mode, on a free loopback port, before an `OwnServer`."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tools.own_server import PASSWORD, OwnServer, free_port, server_user

# Each session is wiped after every transaction, so whatever leans on one fails at once.
_SETTINGS = """\
[databases]
* = host=127.0.0.1 port={server}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = plain
auth_file = users
pool_mode = transaction
default_pool_size = {size}
server_reset_query_always = 1
"""


def find_pooler() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class OwnPooler(NamedTuple):
    process: "subprocess.Popen[bytes]"
    server: OwnServer
    port: int

    def url(self, direct: str) -> str:
        return direct.replace(f":{self.server.port}/", f":{self.port}/")

    def cut(self) -> None:
        """Every connection through it ends without a word."""
        self.process.kill()
        self.process.wait()


@contextmanager
def own_pooler(server: OwnServer, size: int) -> Iterator[OwnPooler]:
    """All its clients share `size` connections to each database."""
    program = find_pooler()
    if program is None:
        raise FileNotFoundError("PgBouncer is not installed.")
    with tempfile.TemporaryDirectory(prefix="ledger-pooler-") as folder:
        port, user = free_port(), server_user()
        Path(folder, "users").write_text(f'"gm" "{PASSWORD}"\n')
        Path(folder, "ini").write_text(_SETTINGS.format(server=server.port, port=port, size=size))
        if user:
            for name in (".", *os.listdir(folder)):
                shutil.chown(Path(folder, name), user)
        process = subprocess.Popen([program, "--quiet", "ini"], cwd=folder, user=user)
        pooler = OwnPooler(process, server, port)
        try:
            _await_port(port)
            yield pooler
        finally:
            pooler.cut()


def _await_port(port: int) -> None:
    for _ in range(400):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise TimeoutError("PgBouncer did not start.")
