"""Listening, and running the workers."""

import json
import os
import socket
from dataclasses import asdict
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.web.settings import Settings

_SETTINGS = "CAMPAIGN_SERVER"
# No log has a request's path, which may hold a token. An open stream does not hold up the end.
OPTIONS: dict[str, Any] = {
    "access_log": False,
    "log_level": "warning",
    "server_header": False,
    "timeout_graceful_shutdown": 2,
    # On a busy machine, the usual 5 s would have a sound worker killed, and its successor too.
    # But one that dies while it is being asked is replaced only after this long.
    "timeout_worker_healthcheck": 20,
}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise BadInput(
            "Cannot listen on {host}, port {port}: {why}.", host=host, port=port, why=error
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def run(factory: str, settings: Settings, listener: socket.socket) -> None:
    """Until it is interrupted. Each worker calls `factory`."""
    os.environ[_SETTINGS] = json.dumps(asdict(settings))
    config = uvicorn.Config(factory, factory=True, workers=settings.workers, **OPTIONS)
    listeners = [listener]
    if settings.host not in ("127.0.0.1", "0.0.0.0", "localhost"):
        # The GM's seat needs it.
        listeners.append(listen("127.0.0.1", settings.port))
    if settings.workers > 1:
        Multiprocess(config, sockets=listeners).run()
    else:
        uvicorn.Server(config).run(listeners)


def workers_settings() -> Settings:
    return Settings(**json.loads(os.environ[_SETTINGS]))
