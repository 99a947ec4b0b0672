"""Fetching one round from drand's HTTP relays. None is trusted: its signature is checked."""

import json
import os
import re
import threading
import time
from collections.abc import Sequence
from http.client import HTTPException
from queue import Empty, SimpleQueue
from typing import NamedTuple
from urllib import request
from urllib.error import HTTPError
from urllib.parse import urlsplit

from campaign_ledger.domain.beacon.signatures import signs
from campaign_ledger.domain.engine.chain import PUBLIC_RELAYS, QUICKNET, Chain
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message, Spelled, msg

TIMEOUT = 8.0
"""Seconds, for all relays together."""
_LARGEST_ANSWER = 4096
_NOT_YET = (404, 425)
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Trouble(NamedTuple):
    why: Message
    early: bool = False


class NoRound(Refused):
    def __init__(self, chain: Chain, round: int, troubles: dict[str, Trouble]) -> None:
        found = [
            msg("{relay} ({why})", relay=urlsplit(relay).netloc, why=each.why)
            for relay, each in troubles.items()
        ]
        typed = msg(
            "Try again, name another relay with --relay, or copy the signature from {link} and "
            "give it with --signature. If the beacon is gone for good, `dice beacon off` rolls "
            "without it.",
            link=chain.link(round),
        )
        labelled = msg("The server keeps trying. You can also paste the round's signature.")
        text = msg(
            "No relay gave round {round}: {troubles}. The call still waits, and nothing is lost. "
            "{advice}",
            round=round,
            troubles=found or msg("none is set for this chain"),
            advice=Spelled(typed, labelled),
        )
        super().__init__("dice.relay", text)
        self.early = any(each.early for each in troubles.values())


def relays_for(chain: Chain, given: Sequence[str] = ()) -> list[str]:
    """Those given, else those in `CAMPAIGN_RELAY`, else the public ones, which carry quicknet."""
    typed = " ".join(given) if given else os.environ.get("CAMPAIGN_RELAY", "")
    if typed.strip().lower() == "none":
        return []
    if named := re.findall(r"[^\s,;]+", typed):
        return list(dict.fromkeys(_address(each, chain) for each in named))
    return list(PUBLIC_RELAYS) if chain == QUICKNET and not given else []


def fetch(chain: Chain, round: int, relays: Sequence[str]) -> str:
    """All are asked at once, as some are slowed in places, and the first true signature wins."""
    deadline = time.monotonic() + TIMEOUT
    answers: SimpleQueue[tuple[str, str | Trouble]] = SimpleQueue()
    troubles = dict.fromkeys(relays, _SLOW)

    def ask(relay: str) -> None:
        answers.put((relay, _ask(chain.address(relay, round), round, deadline)))

    for relay in relays:
        threading.Thread(target=ask, args=[relay], daemon=True).start()
    for _ in relays:
        try:
            relay, answer = answers.get(timeout=max(deadline - time.monotonic(), 0))
        except Empty:
            break
        if isinstance(answer, str) and signs(chain.public_key, round, answer):
            return answer
        troubles[relay] = answer if isinstance(answer, Trouble) else _FALSE
    raise NoRound(chain, round, troubles)


_SLOW = Trouble(msg("too slow"))
_FALSE = Trouble(msg("a false signature"))
_GARBLED = Trouble(msg("its answer is not that round"))


def _address(typed: str, chain: Chain) -> str:
    address = typed if "://" in typed else f"https://{typed}"
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or re.search(r"[@?#]|[^!-~]", address):
        raise BadInput("A relay is an address like https://api.drand.sh, with no password.")
    return address.rstrip("/").removesuffix(f"/{chain.hash}")


class _NoRedirects(request.HTTPRedirectHandler):
    """A relay must not send this computer to some other address."""

    def redirect_request(self, *_: object) -> None:
        return None


def _ask(address: str, round: int, deadline: float) -> str | Trouble:
    proxies: dict[str, str] | None = {} if urlsplit(address).hostname in _LOOPBACK else None
    opener = request.build_opener(_NoRedirects, request.ProxyHandler(proxies))
    headers = {"Accept": "application/json", "User-Agent": "campaign-ledger"}
    data = b""
    try:
        with opener.open(request.Request(address, headers=headers), timeout=TIMEOUT) as answer:
            while piece := answer.read1(_LARGEST_ANSWER):
                if len(data := data + piece) > _LARGEST_ANSWER:
                    return Trouble(msg("its answer is too large"))
                if time.monotonic() > deadline:
                    return _SLOW
    except HTTPError as error:
        error.close()
        if error.code in _NOT_YET:
            return Trouble(msg("it does not have the round yet"), early=True)
        return Trouble(msg("error {status}", status=error.code))
    except TimeoutError:
        return _SLOW
    except (OSError, HTTPException, ValueError):
        return Trouble(msg("it cannot be reached"))
    return _signature_in(data, round)


def _signature_in(data: bytes, round: int) -> str | Trouble:
    try:
        fields = json.loads(data)
        signature = fields["signature"]
        return signature.lower() if fields["round"] == round else _GARBLED
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return _GARBLED
