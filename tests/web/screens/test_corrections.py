import re

import pytest
from markupsafe import Markup

from campaign_ledger.domain.dice.throwers import CommittedDice
from campaign_ledger.web.prefixes import prefixed
from tests.kit import ROOT, campaign, play
from tests.web.drawn_forms import Controls
from tests.web.kit import invited

DUEL = "duel join Anna\nduel join Boris\nduel challenge Anna Boris\nduel accept Boris\n"
AIMED = DUEL + "duel aim Anna leg --said whisper\nduel aim Boris\n"


def move_of(kind, place=0):
    return campaign(f"log --type {kind} --json").json[place]["move"]


def size():
    return campaign("status --json").json["entries"]


def test_an_undo_offers_to_void_what_rests_on_the_move(sit):
    play(DUEL)
    gm, before, accept = sit("gm"), size(), move_of("duel.accept")
    path = f"entries/{move_of('duel.challenge')}/undo"
    for fields in ({"$preview": "True"}, {"$reason": "Never sent"}):
        parts = gm.post(path, fields)["parts"]
        assert re.findall(r'name="\$drop" value="(\d+)"', parts["drop"]) == [str(accept)]
        assert "--drop" not in parts["preview"]
    preview = gm.post(path, {"$preview": "True", "$drop": accept})["parts"]["preview"]
    assert f"Move #{accept} is void." in preview
    assert gm.post(path, {"$drop": accept}, 422)["field"] == "$reason"
    assert size() == before
    for _ in range(2):
        assert gm.post(path, {"$reason": "Never sent", "$drop": accept, "$key": "k"})["done"]
    assert [each["drop"] for each in campaign("log --type undo --json").json] == [[accept]]


def test_the_form_is_filled_in_as_things_stood_with_todays_names(sit):
    play(AIMED + "duel fire Anna --dice 9,1,2,3\nedit Anna --name Olga")
    gm, aim = sit("gm"), move_of("duel.aim")
    form = gm.get(f"entries/{aim}/amend").text.partition('id="amend"')[2]
    assert {"Olga", "leg"} <= set(re.findall(r'value="([^"]*)"[^>]* (?:checked|selected)', form))
    gm.post(f"entries/{aim}/amend/duel.aim", {"who": "Olga", "aim": "chest", "$reason": "Misread"})
    amended = campaign(f"audit {aim} --json").json["events"][0]
    assert (amended["aim"], amended["said"]) == ("chest", "whisper")


def test_a_preview_stops_before_a_new_roll(sit):
    play("note Snow")
    gm, path = sit("gm"), "entries/3/amend/dice.roll"
    previews = {
        gm.post(path, {"expression": "d1000", "$preview": "True"})["parts"]["preview"]
        for _ in range(4)
    }
    (preview,) = previews
    assert "It needs a new roll" in preview
    assert "Then the dice decide." in preview


def test_a_preview_shows_dice_that_are_kept(sit):
    play("roll d1000 --dice 617")
    parts = sit("gm").post("entries/3/amend/dice.roll", {"expression": "d1000+4", "$preview": "1"})
    assert "= 621" in parts["parts"]["preview"]


def test_real_dice_replace_real_dice_one_roll_at_a_time(sit):
    play(AIMED + "duel fire Anna --dice 9,1,2,3")
    gm, fire = sit("gm"), move_of("duel.fire")
    fields, asked = {"who": "Anna", "$reason": "Misread", "$real": "True"}, []
    for face in (11, 2, 8, 1, 1):
        dice = gm.post(f"entries/{fire}/amend/duel.fire", fields)["parts"]["dice"]
        asked.append(re.search(r"<span>(.*?):", dice)[1])
        fields |= {"$faces": re.search(r'faces" value="(.*?)"', dice)[1], "$face": face}
    assert gm.post(f"entries/{fire}/amend/duel.fire", fields)["done"]
    assert [each.split(",")[0] for each in asked] == ["Anna", "Anna", "Boris", "Boris", "Anna"]
    assert campaign(f"audit {fire} --json").json["faces"] == [2, 8, 1, 1]


def test_an_undone_move_can_be_brought_back(sit):
    play("note Snow\nundo --reason Early")
    gm = sit("gm")
    assert "Bring the move back" in gm.get("entries/3").text
    assert "Snow</textarea>" in gm.get("entries/3/amend").text
    assert "kind=dice.roll" in gm.get("entries/3/amend", kind="").text
    gm.post("entries/3/amend/campaign.note", {"text": "Snow", "$reason": "Now"})
    assert campaign("audit 3 --json").json["stands"]


def test_the_api_undoes_and_amends_for_the_gm_alone(sit):
    play("duel join Anna\nroll d6 --dice 2")
    client, roll = sit("gm").client, move_of("dice.roll")

    def post(whom, **move):
        id, guest = invited(whom)
        headers = {"Authorization": f"Bearer {guest.token}"}
        return client.post(f"/api/{id}/moves", json={"move": move}, headers=headers).status_code

    amend = {"type": "campaign.amend", "entry": roll, "reason": "Misread", "faces": [5]}
    amend["move"] = {"type": "dice.roll", "expression": "d6"}
    assert [post(whom, **amend) for whom in ("Anna", "public", "gm")] == [403, 403, 201]
    assert campaign(f"audit {roll} --json").json["faces"] == [5]
    assert post("gm", type="campaign.undo") == 422
    assert [post(each, type="campaign.undo", reason="x") for each in ("Anna", "gm")] == [403, 201]
    assert not campaign(f"audit {roll} --json").json["stands"]


@pytest.mark.parametrize("page", ["undo", "amend"])
def test_the_start_cannot_be_corrected(sit, page):
    assert "This move cannot be" in sit("gm").get(f"entries/1/{page}").text


@pytest.mark.parametrize("game", ["duel", "magic", "exi", "three_by_three"])
def test_each_kind_of_move_has_an_audit_and_an_untouched_form_changes_nothing(sit, ledger, game):
    campaign("import", ROOT / "examples" / f"{game}.play")
    gm, changed = sit("gm"), {}
    moves = {each.move.kind: each for each in ledger.view().standing() if each.move}
    for kind, (number, *_) in moves.items():
        assert not re.search(r"\s--[a-z]|`", gm.get(f"entries/{number}").text), kind
        if moves[kind].revisable:
            form = gm.get(f"entries/{number}/amend").text.partition('id="amend"')[2]
            fields = Controls(form.partition("</form>")[0]).posted | {"$preview": "True"}
            preview = gm.post(f"entries/{number}/amend/{kind}", fields)["parts"]["preview"]
            if "reads as it did" not in preview or "values change" not in preview:
                changed[kind] = preview
    assert len(moves) > 5
    assert changed == {}


def test_a_forgotten_move_is_put_in_from_the_page_of_the_next(sit):
    play(AIMED)
    gm, aim = sit("gm"), move_of("duel.aim")
    assert f"entries/{aim}/insert" in gm.get(f"entries/{aim}").text
    assert "kind=campaign.note" in gm.get(f"entries/{aim}/insert").text
    assert "Put the move in" in gm.get(f"entries/{aim}/insert", kind="campaign.note").text
    path, fields = f"entries/{aim}/insert/campaign.note", {"text": "Snow"}
    assert "is put in" in gm.post(path, fields | {"$preview": "1"})["parts"]["preview"]
    assert gm.post(path, fields | {"$reason": "Missed"})["done"]
    newest_first = gm.get("history").text
    assert newest_first.index("whisper") < newest_first.index("Snow") < newest_first.index("accept")


def test_later_moves_are_voided_and_replaced_on_one_screen(sit):
    play("duel join Vera\n" + AIMED)
    gm, accept, aim = sit("gm"), move_of("duel.accept"), move_of("duel.aim", 1)
    path = f"entries/{move_of('duel.challenge')}/amend/duel.challenge"
    fields = {"who": "Anna", "opponent": "Vera", "$preview": "1"}
    later = gm.post(path, fields)["parts"]["drop"]
    assert len(re.findall(r'name="\$replace"', later)) == later.count("<small>") == 3

    later = gm.post(path, fields | {"$replace": accept})["parts"]["drop"]
    fields |= Controls(later).posted
    assert fields[f"m{accept}~$kind"] == ["duel.accept"]
    assert (
        gm.post(path, fields | {f"m{accept}~who": "", "$preview": "", "$reason": "x"}, 422)["field"]
        == f"m{accept}~who"
    )
    fields |= {f"m{accept}~who": "Vera", "$all": "True"}
    assert f"Move #{aim} is void." in gm.post(path, fields)["parts"]["preview"]
    assert gm.post(path, fields | {"$preview": "", "$reason": "Misread"})["done"]
    (amended,) = campaign("log --type amend --json").json
    assert (amended["replace"], amended["drop"]) == ([accept], [aim])


def test_the_api_inserts_and_replaces(sit):
    play("note Snow\nnote Rain")
    id, guest = invited("gm")
    note = {"type": "campaign.note", "text": "Hail"}
    later = [{"entry": move_of("campaign.note", 1), "move": note | {"text": "Sun"}}]
    move = {"type": "campaign.insert", "entry": 3, "reason": "x", "move": note, "replace": later}
    headers = {"Authorization": f"Bearer {guest.token}"}
    assert (
        sit("gm").client.post(f"/api/{id}/moves", json={"move": move}, headers=headers).is_success
    )
    assert re.findall("Hail|Snow|Rain|Sun", campaign("replay").out) == ["Hail", "Snow", "Sun"]


def test_no_refusal_tells_how_a_new_committed_die_fell(sit, ledger, monkeypatch):
    play("3x3 join Ann\n3x3 join Bo\n3x3 check Bo strength --dice 1\nnote Snow")
    gm, check, thrown, throw = sit("gm"), move_of("3x3.check"), [], CommittedDice.throw
    monkeypatch.setattr(CommittedDice, "throw", lambda *a: thrown.append(a) or throw(*a))
    path, fields = f"entries/{check}/insert/3x3.attack", {"who": "Ann", "target": "Bo"}
    assert 'name="$all"' in gm.post(path, fields | {"$preview": "1"})["parts"]["drop"]
    fields["$reason"] = "Missed"
    assert gm.post(path, fields, 422)["field"] == "$all"
    fields["$all"] = "True"
    instead = {f"m{check}~$kind": "campaign.note", f"m{check}~text": "Rain", "$replace": check}
    assert "comes before a move that you replace" in gm.post(path, fields | instead, 409)["detail"]
    assert thrown == []
    for _ in range(2):
        assert gm.post(path, fields | {"$key": "k"})["done"]
    assert len(campaign("log --type insert --json").json) == 1
    assert thrown
    # Nothing but a note follows, so there is nothing to agree to.
    path = f"entries/{move_of('campaign.note')}/insert/dice.roll"
    assert gm.post(path, {"expression": "d6", "$reason": "Missed"})["done"]


def test_a_prefix_goes_into_attributes_and_never_into_text():
    fields = Markup('<textarea name="a">{}</textarea>').format('<b name="x"> & co')
    expected = Markup('<textarea name="m1~a">{}</textarea>').format('<b name="x"> & co')
    assert prefixed(fields, "m1~") == expected
