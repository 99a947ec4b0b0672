"""Invitations, requests and the switches, on both stores."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from campaign_ledger.application import Fix, requests
from campaign_ledger.application.desk import Desk
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain import duel, magic, three_by_three
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.moves import Death, Edit, FreeRoll, Note
from campaign_ledger.storage import Ledger
from tests.kit import campaign, play
from tests.storage.stores import beside, sql

CAST = magic.Cast(who="Anna", spell="ILD", targets=("Boris",))
ROLL = FreeRoll(expression="d6")


@pytest.fixture
def desk(kept):
    with kept.batch() as batch:
        for name in ("Anna", "Boris"):
            batch.record(duel.Join(name=name))
            book = [magic.KnownSpell(spell=each, skill=100) for each in ("ILD", "summon-gnome")]
            batch.record(magic.Join(name=name, intellect=100, psy=40, body=90, spells=book))
    return Desk(kept)


@pytest.fixture
def other(desk, place):
    """A second worker's."""
    with Ledger.open(place) as ledger:
        yield Desk(ledger)


@pytest.fixture
def anna(desk):
    return desk.invite("anna")


@pytest.fixture
def gm(desk):
    return desk.invite("gm")


def send(desk, guest, move, key=None, dice=None, **options):
    return desk.submit(guest, Submission([move], dice, key), **options)


def refusal(call, *args, **options):
    with pytest.raises(Refused) as caught:
        call(*args, **options)
    return caught.value.rule


def size(desk):
    return desk.ledger.view().size


def count(desk, kind):
    return len(list(desk.ledger.view().entries(kinds=[kind])))


def statuses(desk, guest, **options):
    return {each.id: each.status for each in desk.requests(guest, **options)}


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [pool.submit(call) for call in calls]


def test_a_token_admits_to_one_seat_until_it_is_revoked(desk, other, place, anna):
    second, public = desk.invite("Anna"), desk.invite("Public")
    assert (anna.role, anna.viewer, anna.tag) == ("player", "Anna", desk.tag_of("Anna"))
    assert [other.admit(each.token) for each in (anna, second, public)] == [anna, second, public]
    assert other.invited() == {anna.tag, "public"}
    assert anna.token not in repr(anna) + str(sql(place, "SELECT * FROM invitations"))
    assert [desk.admit(each) for each in ("", "\0\ud800", anna.token.upper())] == [None] * 3
    with Ledger.create(beside(place), "Another", table_size=8) as another:
        assert Desk(another).admit(anna.token) is None
    assert desk.revoke("Anna") == 2
    assert (other.admit(anna.token), other.invited()) == (None, {"public"})


def test_a_seat_outlives_a_renaming_and_not_an_undo(desk):
    joined = desk.ledger.record(duel.Join(name="Vera")).move
    vera = desk.invite("Vera")
    desk.ledger.record(Edit(who="Vera", name="Gleb"))
    assert desk.admit(vera.token) == vera
    with desk.ledger.batch() as batch:
        batch.undo(reason="No")
        batch.undo(joined, reason="No")
        batch.record(duel.Join(name="Vera", player="a stranger"))
    assert (desk.admit(vera.token), desk.invited()) == (None, set())


def test_a_request_is_in_no_entry_and_only_two_see_it(desk, anna, gm):
    others = [desk.invite(each) for each in ("Boris", "public", "newcomers")]
    before, marks = size(desk), [desk.mark(each) for each in (gm, anna, *others)]
    reply, id = send(desk, anna, CAST)
    assert (reply.status, size(desk)) == ("requested", before)
    assert [(each.id, each.who, each.move) for each in desk.requests(gm)] == [(id, "Anna", CAST)]
    assert desk.requests(anna) == desk.requests(gm)
    assert [desk.requests(each) for each in others] == [[], [], []]
    changed = [desk.mark(g) != mark for g, mark in zip((gm, anna, *others), marks, strict=True)]
    assert changed == [True, True, False, False, False]
    assert refusal(desk.withdraw, others[0], id) == "request"
    desk.withdraw(anna, id)
    assert desk.requests(gm) == desk.requests(anna) == []


def test_the_gm_approves_edits_or_declines(desk, anna, gm):
    plain, edited, declined = (send(desk, anna, CAST).request for _ in range(3))
    moves = [desk.approve(plain).move]
    moves.append(desk.approve(edited, move=CAST.model_copy(update={"grade": 2})).move)
    desk.decline(declined, "Not\0 now")
    assert [(each.status, each.word, each.recorded, each.move) for each in desk.requests(anna)] == [
        ("declined", "Not now", None, CAST),
        ("approved", None, moves[1], CAST),
        ("approved", None, moves[0], CAST),
    ]
    assert desk.requests(gm) == []
    assert {refusal(desk.approve, each) for each in (plain, declined, 1, 2**70)} == {"request"}
    moves += [send(desk, guest, ROLL).reply.move for guest in (anna, gm)]
    told = [campaign(f"audit {move} --json --as public").json["sent_by"] for move in moves]
    assert told == ["request", "edited-request", "seat", None]
    assert "from the player's own seat" in campaign(f"audit {moves[2] + 1}").out
    assert desk.ledger.verify().problems == []


def test_audit_does_not_say_that_a_sealed_move_was_a_players(desk, anna):
    move = desk.approve(send(desk, anna, CAST).request, move=FreeRoll(expression="d6", hidden=True))
    assert desk.ledger.view("public").entry(move.move).event is None
    assert campaign(f"audit {move.move} --json").json["sent_by"] == "edited-request"
    assert campaign(f"audit {move.move} --json --as public").json["sent_by"] is None


def test_a_request_that_the_rules_refuse_keeps_waiting(desk, anna):
    id, mark = send(desk, anna, CAST).request, desk.mark(anna)
    desk.ledger.record(Death(who="Boris", reason="Fever"))
    assert refusal(desk.approve, id) == "dead"
    desk.switch("auto-approve", True)
    assert (statuses(desk, anna), desk.mark(anna)) == ({id: "waiting"}, mark)


def test_one_key_gives_one_answer_also_at_once(desk, other, anna, gm):
    for move in (ROLL, CAST):
        calls = [lambda d=d, m=move: send(d, anna, m, m.kind) for d in (desk, other) * 2]
        (answer,) = {(each.result().reply.move, each.result().request) for each in at_once(*calls)}
    id = answer[1]
    approvals = at_once(lambda: desk.approve(id), lambda: other.approve(id))
    assert sorted(bool(each.exception()) for each in approvals) == [False, True]
    assert send(desk, anna, CAST, CAST.kind).request == id
    assert (count(desk, ROLL.kind), count(desk, CAST.kind), desk.requests(gm)) == (1, 1, [])
    assert refusal(send, desk, anna, ROLL, CAST.kind) == "key"
    assert refusal(send, desk, anna, CAST, ROLL.kind) == "key"
    assert send(desk, desk.invite("Boris"), ROLL, ROLL.kind).reply.move != answer[0]
    assert count(desk, ROLL.kind) == 2


def test_what_a_seat_may_not_send(desk, anna):
    newcomers, seen, sheet = desk.invite("newcomers"), size(desk), duel.Join(name="Vera")
    assert refusal(send, desk, desk.invite("public"), sheet) == "seat"
    assert refusal(send, desk, newcomers, ROLL, ticket="t") == "seat"
    assert refusal(send, desk, newcomers, sheet, dice=[1], ticket="t") == "seat"
    assert refusal(send, desk, anna, Note(text="x")) == "seat"
    assert refusal(send, desk, anna, three_by_three.Join(name="Boris", bio="A fool")) == "name"
    assert send(desk, anna, three_by_three.Join(name="Anna")).request
    play("duel challenge Boris Anna")
    assert refusal(send, desk, anna, duel.Accept(who="Anna"), seen=seen) == "seen"


def test_only_so_many_wait(desk, anna, monkeypatch):
    monkeypatch.setattr(requests, "MOST_WAITING", 2)
    monkeypatch.setattr(requests, "MOST_NEWCOMERS_SHEETS", 4)
    first, _ = (send(desk, anna, CAST, key).request for key in "ab")
    assert refusal(send, desk, anna, CAST) == "too-many"
    assert send(desk, anna, CAST, "a").request == first
    newcomers, sheet = desk.invite("newcomers"), duel.Join(name="Vera")
    for tickets, refused in (("aaa", "a"), ("b", "c")):
        assert all(send(desk, newcomers, sheet, ticket=each).request for each in tickets)
        assert refusal(send, desk, newcomers, sheet, ticket=refused) == "too-many"


def test_a_newcomer_gets_the_seat_of_a_new_character(desk, other):
    newcomers, picture, files = desk.invite("newcomers"), BytesIO(), Files(Path())
    Image.new("RGB", (8, 8), "red").save(picture, "JPEG")
    Path("vera.jpg").write_bytes(picture.getvalue())
    sheet = duel.Join(name="Vera", portrait=files.portrait("vera.jpg"))
    (portrait,) = files.pictures
    desk.switch("auto-approve", True)
    id = desk.submit(newcomers, Submission([sheet], files=files), ticket="mine").request
    assert statuses(desk, newcomers, ticket="mine") == {id: "waiting"}
    assert (desk.requests(newcomers, ticket="theirs"), desk.claim("mine")) == ([], None)
    assert desk.picture(id) == portrait.picture
    assert desk.ledger.store().portrait(portrait.digest) is None
    desk.approve(id)
    assert desk.ledger.store().portrait(portrait.digest) == portrait.picture
    vera = other.claim("mine")
    assert (vera.viewer, desk.admit(vera.token), desk.claim("theirs")) == ("Vera", vera, None)
    desk.revoke("Vera")
    assert desk.claim("mine") is None


def test_a_newcomer_never_gets_someone_elses_seat(desk):
    newcomers = desk.invite("newcomers")
    assert refusal(send, desk, newcomers, three_by_three.Join(name="anna"), ticket="t") == "name"
    id = send(desk, newcomers, three_by_three.Join(name="Vera"), ticket="t").request
    desk.ledger.record(duel.Join(name="Vera"))
    before = desk.ledger.view().state
    assert refusal(desk.approve, id) == "name"
    assert refusal(desk.approve, id, move=ROLL) == "request"
    assert (desk.claim("t"), desk.ledger.view().state) == (None, before)
    desk.approve(id, move=three_by_three.Join(name="Vera II"))
    assert desk.claim("t").viewer == "Vera II"


def test_a_summoner_commands_their_elemental(desk, anna):
    summons = magic.Cast(who="Anna", spell="summon-gnome", choice="Clod")
    desk.ledger.record(summons, dice=[10, 1, 1, 1, 1, 1, 1, 3])
    command = magic.Command(who="Clod", action="strike", target="Boris")
    assert refusal(send, desk, desk.invite("Boris"), command) == "seat"
    assert desk.approve(send(desk, anna, command).request).status == "recorded"


def test_an_exchange_fires_by_itself_once(desk, other, anna, gm):
    play("duel challenge Anna Boris\nduel accept Boris\nduel aim Boris leg")
    send(desk, anna, duel.Aim(who="Anna", aim="leg"))
    desk.carry_on()
    assert (count(desk, "duel.fire"), desk.switches()["auto-fire"]) == (0, False)
    calls = at_once(*[lambda each=each: each.switch("auto-fire", True) for each in (desk, other)])
    assert ([each.result() for each in calls], count(desk, "duel.fire")) == ([None, None], 1)
    desk.submit(gm, Submission(Fix("Too soon")))
    other.carry_on()
    assert count(desk, "duel.fire") == 1


def test_the_second_declaration_fires(desk, anna):
    desk.switch("auto-fire", True)
    play("duel challenge Anna Boris\nduel accept Boris")
    send(desk, desk.invite("Boris"), duel.Aim(who="Boris", aim="leg"))
    assert count(desk, "duel.fire") == 0
    reply, _ = send(desk, anna, duel.Aim(who="Anna", aim="leg"))
    assert (reply.recorded[0].entries[0].event.kind, count(desk, "duel.fire")) == ("duel.aim", 1)


def test_a_refusal_that_a_seat_cannot_foresee_holds_up_its_requests(desk, anna, monkeypatch):
    """Or the seat could ask the rules about secrets all night, and leave no trace."""

    def by_a_secret(batch, rows, stored, submission):
        if submission.action[0].grade == 2:
            raise Refused("secret", "Only the GM can do this.")
        return requests.approve(batch, rows, stored, submission)

    monkeypatch.setattr("campaign_ledger.application.automation.approve", by_a_secret)
    desk.switch("auto-approve", True)
    moves = (CAST, CAST.model_copy(update={"grade": 2}), CAST)
    first, probe, later = (send(desk, anna, each).request for each in moves)
    assert statuses(desk, anna) == {first: "approved", probe: "waiting", later: "waiting"}
    assert refusal(desk.withdraw, anna, probe) == "request"
    desk.decline(probe, "")
    assert statuses(desk, anna)[later] == "approved"


def test_a_copy_has_it_all_and_an_export_none(desk, place, anna):
    export = list(desk.ledger.export("gm"))
    id = send(desk, anna, CAST, "key").request
    desk.set("bookmark", "7")
    assert list(desk.ledger.export("gm")) == export
    for to, make in ((beside(place), "copy"), ("saved.db", "salvage")):
        campaign(f"{make} --to", to)
        with Ledger.open(to) as ledger:
            copy = Desk(ledger)
            assert (copy.admit(anna.token), copy.setting("bookmark")) == (anna, "7")
            assert copy.requests(anna) == desk.requests(anna)
            assert send(copy, anna, CAST, "key").request == id


def test_salvage_brings_back_no_revoked_link_and_loses_no_request(desk, place, anna, gm):
    boris, id = desk.invite("Boris"), send(desk, anna, CAST).request
    desk.revoke("Boris")
    move = desk.approve(id).move
    sql(place, f"DELETE FROM entries WHERE {{mine}} AND seq = {move}")
    campaign("salvage --to saved.db")
    with Ledger.open("saved.db") as ledger:
        saved = Desk(ledger)
        assert (saved.admit(anna.token), saved.admit(boris.token)) == (anna, None)
        assert saved.approve(id).move == move


def test_the_command_invites_and_revokes(desk):
    made = campaign("invite Anna --json").json
    token = made["token"]
    assert made == {"token": token, "path": f"/c/{desk.id}/join/{token}", "api": f"/api/{desk.id}"}
    assert desk.admit(token).viewer == "Anna"
    link = f"\nhttps://games.example.org/c/{desk.id}/join/"
    assert link in campaign("invite public --url https://games.example.org/").out
    assert "address like" in campaign("invite gm --url games.example.org", code=2).err
    assert "Did you mean Anna" in campaign("invite Ana", code=1).err
    assert campaign("invite Anna --revoke --json").json == {"revoked": 1}
    assert desk.invited() == {"public"}
