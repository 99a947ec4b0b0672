"""Listening, and running the workers."""

import json
import os
import socket
from dataclasses import asdict

import uvicorn
from uvicorn.supervisors import Multiprocess

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.web.settings import Settings

_SETTINGS = "CAMPAIGN_SERVER"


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
    """Each worker calls `factory`. No log has a request's path, which may hold a token."""
    os.environ[_SETTINGS] = json.dumps(asdict(settings))
    config = uvicorn.Config(
        factory,
        factory=True,
        workers=settings.workers,
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    if settings.workers > 1:
        Multiprocess(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run([listener])


def workers_settings() -> Settings:
    return Settings(**json.loads(os.environ[_SETTINGS]))
