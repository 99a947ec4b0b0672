"""A server as a process of its own, and one seat's connection to it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from campaign_ledger.application.club import Club

PLAYER = "Duellist"
MOVE = {"type": "dice.roll", "expression": "2d6", "by": PLAYER}


class Running(NamedTuple):
    url: str
    pid: int


@contextmanager
def running(module: str, *words: str | Path) -> Iterator[Running]:
    command = [sys.executable, "-m", module, *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as child:
        try:
            assert child.stdout
            yield Running(json.loads(child.stdout.readline())["url"], child.pid)
        finally:
            child.terminate()


def invited(location: str | Path) -> tuple[str, str]:
    """The only campaign's id, and a token for the player."""
    with closing(Club(str(location))) as club:
        desk = club.desk(club.campaigns()[0].id)
        assert desk
        return desk.id, desk.invite(PLAYER).token


class Client:
    """An answer with another status ends the benchmark, since its time would mean nothing."""

    def __init__(self, url: str, campaign: str = "", token: str = "") -> None:
        self.url, self.campaign, self.token = url, campaign, token
        self._api = campaign and f"/api/{campaign}"
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def connect(self) -> HTTPConnection:
        connection = HTTPConnection(self.url.removeprefix("http://"), timeout=600)
        connection.connect()
        return connection

    def move(self, line: HTTPConnection) -> bytes:
        headers = self._headers | {"Idempotency-Key": uuid4().hex}
        line.request("POST", f"{self._api}/moves", json.dumps({"move": MOVE}).encode(), headers)
        return _answer(line, 201).read()

    def status(self, line: HTTPConnection) -> bytes:
        line.request("GET", f"{self._api}/status", headers=self._headers)
        return _answer(line, 200).read()

    def events(self, line: HTTPConnection) -> HTTPResponse:
        line.request("GET", f"{self._api}/events", headers=self._headers)
        return _answer(line, 200)


def _answer(line: HTTPConnection, status: int) -> HTTPResponse:
    if (answer := line.getresponse()).status != status:
        sys.exit(f"The server answered {answer.status}: {answer.read().decode()}")
    return answer
