"""A clock that stands where a real round is due, and a stand-in relay on the loopback address."""

import json
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import patch

from py_arkworks_bls12381 import G1Point, Scalar

from tests.kit import campaign
from tests.trust import forging

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text("utf-8"))
QUICKNET, TEST_CHAIN = VECTORS["quicknet"], VECTORS["test_chain"]
ROUNDS = {each["round"]: each["signature"] for each in VECTORS["rounds"]}
MUST_FAIL = {each["name"]: each for each in VECTORS["must_fail"]}
WAIT = 600

READY = """
    duel join Anna --perk "Fortune 1"
    duel join Boris
    duel join Clara
    duel join Dmitri
    duel challenge Anna Boris
    duel accept Boris
    duel challenge Clara Dmitri
    duel accept Dmitri
    duel aim Anna leg
    duel aim Boris arm
    duel aim Clara leg
    duel aim Dmitri arm
"""


def due(round):
    return QUICKNET["genesis"] + 3 * (round - 1)


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Clock:
    """It stands in for the `time` module, and moves only when someone sleeps."""

    def __init__(self):
        self.now = due(1000) - WAIT

    def time(self):
        return self.now

    monotonic = time

    def sleep(self, seconds):
        self.now += seconds

    def to_call(self, round):
        self.now = due(round) - WAIT


@contextmanager
def stopped_clock():
    clock = Clock()
    with ExitStack() as patches:
        for module in ("storage.calls", "application.drawing", "application.drawer"):
            patches.enter_context(patch(f"campaign_ledger.{module}.time", clock))
        patches.enter_context(patch("campaign_ledger.storage.writer._now", lambda: iso(clock.now)))
        yield clock


def started(path="campaign.db", script="", *, table_size=64, seed=0):
    return forging.start(path, f"{script}\ndice beacon on", table_size=table_size, seed=seed)


def keep(file="kept.txt"):
    """What a player copies from the post."""
    Path(file).write_text(campaign("post").out, "utf-8")


def draw(round=1000):
    return campaign("dice draw --json --signature", ROUNDS[round]).json


def rolls_in(result):
    return [each for each in result["events"] if each["type"] == "dice.rolled"]


def witnessed(round=1000, file="kept.txt"):
    return "--checkpoint", file, "--seen", iso(due(round) - 1)


def judged(seq, *more, viewer="public"):
    beacon = campaign(f"audit {seq} --json --as {viewer}", *more).json["beacon"]
    return beacon and (beacon["verdict"], beacon["why"])


def verified(viewer="gm"):
    found = campaign(f"verify --json --as {viewer}").json
    assert found["problems"] == []
    assert viewer != "gm" or found["verdict"] == "verified"
    return found


def signed_on_test_chain(round):
    point = G1Point.hash_to_curve(sha256(round.to_bytes(8)).digest(), QUICKNET["dst"].encode())
    return bytes((point * Scalar(int(TEST_CHAIN["secret"], 16))).to_compressed_bytes()).hex()


def chain_file():
    Path("chain.json").write_text(json.dumps(TEST_CHAIN["info"]))
    return "chain.json"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        relay = self.server
        relay.asked.append(self.path)
        _, chain, _, round = self.path.split("/")
        with suppress(OSError):
            (relay.faults.pop(0) if relay.faults else honest)(self, chain, int(round))

    def answer(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass


def honest(request, chain, round):
    """It has quicknet's recorded rounds, and the test chain's as they come due."""
    info = TEST_CHAIN["info"]
    if chain == info["hash"] and info["genesis_time"] + 3 * (round - 1) <= time.time():
        signature = signed_on_test_chain(round)
    else:
        signature = ROUNDS.get(round) if chain == QUICKNET["hash"] else None
    if signature is None:
        return request.answer(425)
    randomness = sha256(bytes.fromhex(signature)).hexdigest()
    return request.answer(200, {"round": round, "randomness": randomness, "signature": signature})


@contextmanager
def stand_in():
    """Each of its `faults` answers one request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as relay:
        relay.asked, relay.faults, relay.url = [], [], f"http://127.0.0.1:{relay.server_port}"
        threading.Thread(target=relay.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
