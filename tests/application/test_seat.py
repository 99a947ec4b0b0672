import json

import pytest
from pydantic import ValidationError

from campaign_ledger.application import Fix, Seat
from campaign_ledger.application.forms import all_moves
from campaign_ledger.cli.render.bots import error_text
from campaign_ledger.domain import duel, exi, magic
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.moves import Death, Dispute, Edit, FreeRoll, Note, Reveal
from campaign_ledger.storage import Ledger
from campaign_ledger.wording.language import use_labels, use_language
from tests.application.random_moves import EXAMPLES
from tests.kit import campaign, play


@pytest.fixture
def seats(ledger):
    """Anna and Boris are about to declare."""
    play("""
        duel join Anna --perk fortune --perk accuracy:2
        duel join Boris --perk medicine --perk quickness:2
        duel challenge Anna Boris
        duel accept Boris
    """)
    return {name: Seat(ledger, name) for name in ("gm", "public", "Anna", "Boris")}


def forms(seat, *actor):
    return {form.type: form for form in seat.moves(*actor)}


def choices(form, name):
    (field,) = (each for each in form.fields if each.name == name)
    return [each.value for each in field.choices]


def test_each_viewer_has_their_own_moves(seats):
    assert seats["public"].moves() == []
    anna, gm = forms(seats["Anna"]), forms(seats["gm"])
    assert {"duel.aim", "dice.roll", "campaign.dispute"} <= anna.keys()
    assert not {"duel.adjust", "campaign.note", "duel.accept", "duel.stop"} & anna.keys()
    assert "duel.fire" not in gm
    assert choices(anna["duel.aim"], "who") == ["Anna"]
    assert choices(gm["duel.aim"], "who") == ["Anna", "Boris"]
    assert choices(anna["duel.aim"], "delay") == [0, 1, 2, 3]
    assert [each.name for each in anna["dice.roll"].fields] == [
        "expression",
        "said",
        "source",
        "what_for",
        "by",
        "times",
    ]


def test_the_gm_is_told_whose_move_it_is(seats):
    play("duel join Vera\nduel join Gleb\nduel challenge Vera Gleb")
    assert choices(forms(seats["gm"])["duel.accept"], "who") == ["Gleb"]
    assert "duel.accept" in forms(seats["gm"], "Gleb").keys() - forms(seats["gm"], "Vera").keys()


def test_a_form_is_in_the_readers_language(seats):
    use_language("ru")
    form = forms(seats["Anna"])["campaign.dispute"]
    assert (form.label, form.fields[0].label) == ("Оспорить", "Запись")
    json.dumps([each.data() for each in seats["gm"].moves()])


def test_reveal_is_offered_while_something_is_sealed(seats):
    assert "campaign.reveal" in forms(seats["gm"])
    seats["gm"].submit(Reveal())
    assert "campaign.reveal" not in forms(seats["gm"])


def test_a_player_sees_the_result_without_the_secrets_of_others(ledger):
    play("duel join Anna\nduel join Boris --perk socialite")
    result = Seat(ledger, "Anna").submit(duel.Challenge(who="Anna", opponent="Boris"))
    told = [(each["type"], each.get("learner")) for each in result.data()["events"]]
    assert (result.status, told[-2:]) == (
        "recorded",
        [("duel.perks-learned", "Anna"), ("sealed", None)],
    )
    assert result.recorded[0].after == ledger.view("Anna").campaign != ledger.view().campaign


@pytest.mark.parametrize(
    ("move", "options", "why"),
    [
        (duel.Aim(who="Boris"), {}, "moves of Anna only"),
        (Dispute(entry=3, by="Boris", claim="x"), {}, "moves of Anna only"),
        (duel.Adjust(who="Anna", points=5, reason="x"), {}, "Only the GM makes"),
        (Fix("x"), {}, "Only the GM makes"),
        (Reveal(), {}, "Only the GM makes"),
        (FreeRoll(expression="d6"), {"dice": [6]}, "Only the GM gives --dice"),
        (FreeRoll(expression="d6", hidden=True), {}, "Only the GM gives --hidden"),
        (duel.Aim(who="Anna", when="2026-03-01T18:04:00"), {}, "Only the GM gives --when"),
        (Edit(who="Anna", name="Boris II"), {}, "Only the GM gives --name"),
    ],
)
def test_what_is_not_a_players_to_do(ledger, seats, move, options, why):
    size = ledger.view().size
    with pytest.raises(Refused) as caught:
        seats["Anna"].submit(move, **options)
    assert (caught.value.rule, ledger.view().size) == ("seat", size)
    assert why in error_text(caught.value)
    assert why in seats["Anna"].preview(move, **options).text()


def test_spectators_make_no_moves_and_players_no_private_post(seats):
    with pytest.raises(Refused, match="Spectators"):
        seats["public"].submit(FreeRoll(expression="d6"))
    with pytest.raises(Refused, match="Only the GM"):
        seats["Anna"].post_answer(0, "dm", private=True)


def test_a_plain_roll_is_the_players_own_and_is_committed(seats):
    events = seats["Anna"].submit(FreeRoll(expression="d6")).data()["events"]
    assert (events[0]["by"], events[1]["source"]) == ("Anna", "committed")


def test_what_needs_an_npcs_secret_goes_to_the_gm(ledger):
    play(
        "magic join Zot --int 15 --psy 16 --body 12 --spell LØFT:90\n"
        "magic join Troll --psy 9 --body 40 --sto 24 --npc"
    )
    zot, size = Seat(ledger, "Zot"), ledger.view().size
    for grade in (1, 8):
        cast = magic.Cast(who="Zot", spell="LØFT", grade=grade, targets=("Troll",))
        assert (zot.preview(cast).status, zot.preview(cast).text()) == (
            "gm-decides",
            "The GM decides.",
        )
        result = zot.submit(cast)
        assert (result.status, result.request, result.move) == ("requested", cast, None)
    assert ledger.view().size == size
    assert Seat(ledger, "gm").submit(result.request).move == size + 1


def test_an_attack_on_a_player_leaves_the_defence_open(ledger):
    sheets = "\n".join(f'exi join "{EXAMPLES / name}.toml"' for name in ("ysolde", "corvin"))
    play(f"{sheets}\nexi fight --side Ysolde --side Corvin")
    attack = exi.Attack(who="Ysolde", target="Corvin", using="strength")
    assert forms(Seat(ledger, "Ysolde"))["exi.attack"].request
    assert Seat(ledger, "Ysolde").submit(attack).request == attack
    assert Seat(ledger, "gm").preview(attack).refusal.rule == "exi.defence"


def test_a_declaration_is_recorded_at_once_though_its_result_needs_a_secret(seats):
    play("duel aim Anna --fortune never\nduel aim Boris\nduel fire Anna --dice 9,1,1,1")
    assert seats["Anna"].submit(duel.Stop(who="Anna")).status == "recorded"


def test_a_preview_needs_no_lock_and_takes_no_die(ledger, seats):
    roll, before = FreeRoll(expression="20d20"), ledger.view().state
    with Ledger.open("campaign.db") as other, other.batch() as batch:
        previews = [seats[name].preview(roll) for name in ("gm", "Anna")]
        assert ledger.view().state == before
        real = batch.record(roll).data()["events"][1]["faces"]
    for preview in previews:
        assert (preview.status, preview.move) == ("allowed", None)
        assert preview.data()["events"][1]["faces"] != real


def test_a_key_is_the_seats_own(seats):
    play("duel join Vera")
    challenge = duel.Challenge(who="Anna", opponent="Vera")
    first, again = (seats["Anna"].submit(challenge, key="1", seen=10**6) for _ in range(2))
    assert (again.move, again.data()["repeated"]) == (first.move, True)
    assert seats["Boris"].submit(duel.Aim(who="Boris"), key="1").move > first.move
    with pytest.raises(Refused, match="another move"):
        seats["Anna"].submit(duel.Aim(who="Anna"), key="1")


def test_a_move_made_on_old_news_is_refused_but_never_for_a_secret(ledger, seats):
    seen = ledger.view().size
    play("note Rain\nroll d6 --by Anna --hidden\nduel aim Boris")
    assert seats["Anna"].submit(FreeRoll(expression="d6", by="Anna"), seen=seen).move
    with pytest.raises(Refused) as caught:
        seats["Anna"].submit(duel.Aim(who="Anna"), seen=seen)
    assert caught.value.rule == "seen"


def test_a_seat_stays_with_its_character_when_another_takes_the_name(seats):
    play("edit Anna --name Vera\nedit Boris --name Anna")
    anna = seats["Anna"]
    assert anna.show("Vera")["duel"]["perks"] == {"fortune": 1, "accuracy": 2}
    assert "perks" not in anna.show("Anna")["duel"]
    assert anna.submit(forms(anna)["duel.aim"].example).data()["events"][0]["who"] == "Anna"
    assert json.loads(next(anna.export()))["viewer"] == "Vera"


def test_the_gm_corrects_through_a_seat(ledger, seats):
    died = seats["gm"].submit(Death(who="Boris", reason="Cholera")).move
    seats["gm"].submit(Fix("A rumour", died, Note(text="Boris is ill")))
    assert seats["public"].show("Boris")["status"] == "active"


@pytest.mark.parametrize("viewer", ["gm", "public", "Anna"])
def test_the_reads_are_what_the_commands_print(seats, viewer):
    play("duel aim Anna leg\nroll d6 --to Anna")
    seat = seats[viewer]
    for line, found in {
        "status": seat.status(),
        "show Anna": seat.show("Anna"),
        "why Anna honor": seat.why("Anna", "honor"),
        "log --last 9": seat.log(last=9),
        "replay": seat.replay(),
        "duels": seat.duels(),
        "score --detail": seat.score(detail=True),
        "audit 3": seat.audit(3),
        "dice stats": seat.dice_stats(),
        "odds Anna Boris --aim head": seat.odds("Anna", "Boris", aim="head"),
    }.items():
        assert json.loads(json.dumps(found)) == campaign(f"{line} --as {viewer} --json").json, line
    assert seat.post(0) == campaign(f"post --since 0 --as {viewer}").out
    assert seat.verify().verdict == ("verified" if viewer == "gm" else "partial")
    assert ("leg" in seat.post(0)) == (viewer != "public")


def test_each_door_spells_a_field_its_own_way(seats):
    refusal = seats["Anna"].preview(Edit(who="Anna")).refusal
    assert "`player`, `bio`" in str(refusal)
    assert "--player, --bio" in error_text(refusal)
    use_labels()
    assert "“Player”, “Biography”" in error_text(refusal)


def test_a_value_that_no_move_can_hold_has_a_text():
    with pytest.raises(ValidationError) as caught:
        duel.Aim(who="Anna", delay="soon")
    assert (
        error_text(caught.value)
        == "Error: Cannot use the value of “delay”: it must be a whole number."
    )


@pytest.mark.parametrize("model", list(all_moves()), ids=lambda model: model.kind)
def test_a_model_describes_its_whole_move(model):
    slots = slots_of(model)
    assert {each.field for each in slots} == model.model_fields.keys() - {
        "rules",
        "ahead_of",
        "held",
    }
    assert all(each.input.label and each.input.help for each in slots)
    assert sum(each.input.actor for each in slots) <= 1
    if model.about.by != "gm":
        assert all(each.own for each in slots if each.required)
