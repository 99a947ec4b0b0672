"""Letting the players in one room reach a server that began on the loopback address."""

import asyncio
from contextlib import AbstractContextManager, nullcontext
from ipaddress import ip_address

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.web.guards import is_loopback
from campaign_ledger.web.server import OPTIONS, listen
from campaign_ledger.web.settings import Settings


def room_address() -> str | None:
    """This computer's on the local network. A home router's range goes before a VPN's."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    addresses = (ip_address(each) for each in found if isinstance(each, str))
    usable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    return min(usable, key=lambda each: not each.startswith("192.168."), default=None)


class _SecondServer(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()


class Sharing:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._opened: tuple[str, uvicorn.Server, asyncio.Task[None]] | None = None

    @property
    def switchable(self) -> bool:
        settings = self._settings
        return is_loopback(settings.host) and not settings.url and settings.workers == 1

    def address(self) -> str | None:
        """Where players reach the server; None while only this computer can."""
        host = self._opened[0] if self._opened else self._settings.host
        if self._settings.url or (is_loopback(host) and not self._opened):
            return self._settings.url
        host = (room_address() if host in ("0.0.0.0", "::") else host) or "127.0.0.1"
        return f"http://{f'[{host}]' if ':' in host else host}:{self._settings.port}"

    def open(self, app: ASGIApp) -> None:
        if self.switchable and not self._opened:
            if (host := room_address()) is None:
                raise BadInput("This computer is on no network. Connect it to the room's Wi-Fi.")
            server = _SecondServer(
                uvicorn.Config(app, lifespan="off", proxy_headers=False, **OPTIONS)
            )
            serving = asyncio.create_task(server.serve([listen(host, self._settings.port)]))
            self._opened = host, server, serving

    async def close(self) -> None:
        if self._opened:
            (_, server, serving), self._opened = self._opened, None
            server.should_exit = True
            await serving
