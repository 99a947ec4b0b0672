"""The crowd's players, for locust. It reads `plan.json`, and leaves `seen.json`."""

import json
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path
from typing import Any
from uuid import uuid4

import gevent
from locust import FastHttpUser, between, events, task

_PLAN = json.loads(Path("plan.json").read_text())
_BEARER = {"Authorization": f"Bearer {_PLAN['token']}"}
_CAMPAIGNS: Iterator[str] = cycle(_PLAN["campaigns"])
_SEEN: dict[str, Any] = {"moves": [], "retries": 0, "errors": 0}
_UNPLAYED = set(_PLAN["campaigns"])
_TRIES = 3


class Player(FastHttpUser):
    """It keeps one stream open. Every few seconds it reads the next campaign, and rolls there."""

    wait_time = between(2, 6)

    def on_start(self) -> None:
        self._listener = gevent.spawn(self._listen, next(_CAMPAIGNS))

    def on_stop(self) -> None:
        self._listener.kill()

    @task
    def play(self) -> None:
        campaign, key = next(_CAMPAIGNS), uuid4().hex
        self._send("GET", campaign, "status", _BEARER)
        move = {"type": "dice.roll", "expression": "2d6", "by": "Duellist", "what_for": key}
        headers = _BEARER | {"Idempotency-Key": key}
        if answer := self._send("POST", campaign, "moves", headers, json={"move": move}):
            _SEEN["moves"].append((campaign, key, answer["move"]))
            _UNPLAYED.discard(campaign)

    def _send(
        self, method: str, campaign: str, what: str, headers: dict[str, str], **body: Any
    ) -> Any:
        """Only a broken connection is tried again. Any refusal is an error."""
        for _ in range(_TRIES):
            path = f"/api/{campaign}/{what}"
            answer = self.client.request(method, path, name=what, headers=dict(headers), **body)
            if answer.status_code in (200, 201):
                return answer.json()
            if answer.status_code:
                break
            _SEEN["retries"] += 1
            time.sleep(0.5)
        _SEEN["errors"] += 1
        return None

    def _listen(self, campaign: str) -> None:
        while True:
            with (
                suppress(OSError, HTTPException),
                closing(HTTPConnection(str(self.host).removeprefix("http://"))) as line,
            ):
                line.request("GET", f"/api/{campaign}/events", headers=_BEARER)
                stream = line.getresponse()
                _SEEN["errors"] += stream.status != 200
                while stream.readline():
                    pass
            time.sleep(1)


@events.test_start.add_listener
def _end_in_time(environment: Any, **_: object) -> None:
    def wait() -> None:
        time.sleep(_PLAN["seconds"])
        while _UNPLAYED:
            time.sleep(1)
        environment.runner.quit()

    gevent.spawn(wait)


@events.user_error.add_listener
def _count(**_: object) -> None:
    _SEEN["errors"] += 1


@events.quitting.add_listener
def _save(environment: Any, **_: object) -> None:
    moves = environment.stats.get("moves", "POST")
    median, slow = (moves.get_response_time_percentile(each) for each in (0.5, 0.99))
    _SEEN["summary"] = (
        f"{environment.stats.total.total_rps:.0f} requests a second, "
        f"a move's median {median:.0f} ms, and its 99th percentile {slow:.0f} ms"
    )
    Path("seen.json").write_text(json.dumps(_SEEN))
