import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.request import Request, urlopen

import pytest

from tests.kit import campaign, play
from tests.web.kit import Server, client_of, invited

AIM = {"type": "duel.aim", "who": "Анна", "aim": "leg"}
CAST = {"type": "magic.cast", "who": "Zot", "spell": "ILD", "targets": ["Troll"]}


class Bot:
    def __init__(self, client, whom):
        id, guest = invited(whom)
        self._client, self._api, self.token = client, f"/api/{id}", guest.token

    def __call__(self, path, body=None, status=200, **headers):
        headers = {"Authorization": f"Bearer {self.token}"} | {
            k.replace("_", "-"): v for k, v in headers.items()
        }
        method = "GET" if body is None else "POST"
        answer = self._client.request(method, f"{self._api}/{path}", json=body, headers=headers)
        assert answer.status_code == status, answer.text
        assert ("problem+json" in answer.headers["content-type"]) == (status >= 400)
        return answer.json() if answer.headers["content-type"].endswith("json") else answer.text


@pytest.fixture
def bots(ledger):
    play("""
        duel join Анна --perk fortune
        duel join Boris --perk medicine
        duel challenge Анна Boris
        duel accept Boris
        magic join Zot --int 15 --psy 16 --body 12 --spell ILD:90
        magic join Troll --psy 9 --body 40 --npc
    """)
    with client_of() as client:
        yield {whom: Bot(client, whom) for whom in ("gm", "public", "Анна", "Boris", "Zot")}


@pytest.mark.parametrize("whom", ["gm", "public", "Анна"])
def test_a_read_is_what_the_command_prints(bots, whom):
    for path in ("status", "show", "show/Анна", "score", "duels", "log", "audit/3"):
        assert bots[whom](path) == campaign(f"{path.replace('/', ' ')} --as {whom} --json").json
    assert [each["seq"] for each in bots[whom]("log?since=4&limit=2")] == [5, 6]
    assert bots[whom]("post?since=0") == campaign("post --since 0 --json").json
    assert bots[whom]("export") == campaign("export").out
    assert bots[whom]("checkpoint") == campaign("checkpoint").out


def test_as_gives_only_what_the_seat_may_see(bots):
    assert (
        bots["Анна"]("export?as=Анна")
        == bots["gm"]("export?as=Анна")
        == campaign("export --as Анна").out
    )
    for whom, viewer in (("Анна", "gm"), ("Анна", "Boris"), ("public", "Анна"), ("public", "GM")):
        bots[whom](f"export?as={viewer}", status=403)
        bots[whom](f"post?as={viewer}", status=403)


def test_moves_have_their_schemas(bots):
    offered = {each["type"]: each for each in bots["Анна"]("moves")}
    fields = offered["duel.aim"]["schema"]["properties"]
    assert (fields["who"]["enum"], fields["delay"]["enum"]) == (["Анна"], [0, 1, 2, 3])
    assert "when" not in fields
    assert [each["request"] for each in bots["Zot"]("moves") if each["type"] == "magic.cast"] == [
        True
    ]
    assert bots["public"]("moves") == []


def test_a_key_gives_the_first_answer_again(ledger, bots):
    with ThreadPoolExecutor(4) as pool:
        taps = list(
            pool.map(
                lambda _: bots["Анна"]("moves", {"move": AIM}, 201, Idempotency_Key="a"), range(4)
            )
        )
    assert taps == [taps[0]] * 4
    assert taps[0]["events"][-1]["seq"] == ledger.view().size


@pytest.mark.parametrize(
    ("whom", "body", "status", "rule"),
    [
        ("Boris", {"move": AIM}, 403, "seat"),
        ("public", {"move": AIM}, 403, "seat"),
        ("Анна", {"move": {"type": "dice.roll", "expression": "d6"}, "dice": [6]}, 403, "seat"),
        ("Анна", {"move": AIM | {"delay": 9}}, 409, "duel.delay"),
        ("Анна", {"move": AIM, "seen": 3}, 412, "seen"),
        ("Анна", {"move": AIM | {"delay": "soon"}}, 422, None),
        ("Анна", {"move": AIM | {"self": 1, "cls": 2}}, 422, None),
        ("gm", {"move": {"type": "duel.honor-changed"}}, 422, None),
        ("gm", {"move": []}, 422, None),
        ("gm", {"move": {"type": "campaign.note", "text": "x" * 2**20}}, 413, None),
    ],
    ids=lambda each: str(each)[:50],
)
def test_what_is_turned_away(ledger, bots, whom, body, status, rule):
    size = ledger.view().size
    problem = bots[whom]("moves", body, status)
    assert (problem["status"], problem.get("rule"), ledger.view().size) == (status, rule, size)
    assert "--" not in problem["detail"]


def test_a_request_is_between_its_seat_and_the_gm(ledger, bots):
    size = ledger.view().size
    first, second = (bots["Zot"]("moves", {"move": CAST}, 202)["request"] for _ in range(2))
    assert [each["id"] for each in bots["gm"]("requests")] == [first, second]
    assert bots["Zot"]("requests")[0]["move"].items() >= CAST.items()
    assert (bots["Анна"]("requests"), bots["public"]("requests"), ledger.view().size) == (
        [],
        [],
        size,
    )
    bots["Zot"](f"requests/{first}/approve", {}, 403)
    assert bots["gm"](f"requests/{first}/approve", {})["move"] == size + 1
    bots["gm"](f"requests/{first}/approve", {}, 409)
    bots["gm"](f"requests/{second}/decline", {"word": "Enough"})
    assert bots["gm"]("requests") == []


def test_a_flood_is_slowed_and_other_seats_are_not(ledger):
    play("duel join Anna")
    with client_of(burst=3, per_second=0) as client:
        anna = Bot(client, "Anna")
        for status in (200, 200, 200, 429):
            anna("status", status=status)
        Bot(client, "gm")("status")


@contextmanager
def stream(served, whom, **headers):
    """Gives the next event's id and data, or None once the stream has ended."""
    id, guest = invited(whom)
    headers = {"Authorization": f"Bearer {guest.token}"} | headers
    with urlopen(Request(f"{served.url}/api/{id}/events", headers=headers), timeout=60) as lines:

        def event():
            fields = {}
            for line in lines:
                name, _, value = line.decode().strip().partition(": ")
                if not line.strip() and "id" in fields:
                    return int(fields["id"]), json.loads(fields["data"])
                fields[name] = value
            return None

        yield event


def test_a_stream_hears_moves_resumes_and_ends_when_revoked(ledger, served):
    play("duel join Anna")
    size = ledger.view().size
    with (
        stream(served, "Anna") as anna,
        stream(served, "public", **{"Last-Event-ID": str(size)}) as public,
        stream(served, "gm", **{"Last-Event-ID": "2"}) as gm,
    ):
        assert (anna()[0], gm()[0]) == (size, size)
        campaign("roll d6 --hidden")
        heard = [each() for each in (anna, public, gm)]
        assert {(id, *data) for id, data in heard} == {(ledger.view().size, "size", "requests")}
        campaign("invite Anna --revoke")
        assert anna() is None


def test_a_move_through_one_worker_is_heard_and_not_repeated_by_another(ledger, served):
    id, guest = invited("gm")
    body = json.dumps({"move": {"type": "dice.roll", "expression": "d100"}}).encode()
    headers = {"Authorization": f"Bearer {guest.token}", "Content-Type": "application/json"}

    def send(server):
        request = Request(f"{server.url}/api/{id}/moves", body, headers | {"Idempotency-Key": "1"})
        with urlopen(request, timeout=60) as answer:
            return json.load(answer)

    other = Server()
    try:
        with stream(other, "public") as public:
            public()
            first = send(served)
            assert public()[0] == first["events"][-1]["seq"]
        assert send(other) == first
        assert ledger.view().size == first["events"][-1]["seq"]
    finally:
        other.kill()


def test_an_acknowledged_move_outlives_its_server(ledger, served):
    id, guest = invited("gm")
    body = json.dumps({"move": {"type": "campaign.note", "text": "Rain"}}).encode()
    headers = {"Authorization": f"Bearer {guest.token}", "Content-Type": "application/json"}
    with urlopen(Request(f"{served.url}/api/{id}/moves", body, headers), timeout=60) as answer:
        served.process.kill()
        assert answer.status == 201
    assert campaign("log --last 1 --json").json[0]["text"] == "Rain"
