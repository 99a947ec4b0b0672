"""Exi's forms and cards, read and posted as a browser would."""

import re
from base64 import b64encode
from html.parser import HTMLParser

import pytest

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.storage import Ledger
from campaign_ledger.web.posted_moves import values_of
from tests.application.random_moves import EXAMPLES, models_of, story
from tests.kit import campaign, play


class Controls(HTMLParser):
    """What a browser would post from some HTML, if nothing were touched."""

    def __init__(self, html):
        super().__init__()
        self.posted, self._open = {}, None
        self.feed(html)

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        if tag in ("select", "textarea"):
            self._open = given["name"]
        elif tag == "option" and "selected" in given:
            self._add(self._open, given["value"])
        elif tag == "input" and (given.get("type") in (None, "hidden") or "checked" in given):
            self._add(given["name"], given["value"])

    def handle_data(self, data):
        if self.lasttag == "textarea" and self._open:
            self._add(self._open, data)

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None

    def _add(self, name, value):
        self.posted.setdefault(name, []).append(value)


def shown(guest, kind, values):
    return guest.post(f"moves/{kind}", {**values, "$preview": "True"})["parts"]["fields"]


def words(html):
    return " ".join(re.sub("<.*?>", " ", html).split())


def join(*names):
    for name in names:
        campaign("exi join", EXAMPLES / f"{name}.toml")


def state(name):
    return campaign(f"show {name} --json").json["exi"]


def test_every_move_of_the_example_is_recorded_by_its_form(sit):
    gm, recorded = sit("gm"), set()
    with Ledger.open("campaign.db") as ledger:
        for move, dice in story("exi"):
            before = ledger.view()
            size, move = before.size, with_characters(move, before.campaign.find)
            assert f'id="form-{move.kind}"' in gm.get(f"moves/{move.kind}").text
            posted = Controls(shown(gm, move.kind, values_of(move, before.campaign))).posted
            real = {"$real": "True", "$faces": " ".join(map(str, dice))} if dice else {}
            assert gm.post(f"moves/{move.kind}", posted | real)["done"]
            stored = next(iter(ledger.view().entries(size))).event
            assert stored.model_copy(update={"rules": None}) == move
            recorded.add(move.kind)
            gm.get()
    kinds = {each.kind for each in models_of("exi") if each.kind.startswith("exi.")}
    assert recorded == kinds - {"exi.reroll"}


def test_the_builder_counts_points_and_names_breaches_by_their_labels(sit):
    gm = sit("gm")
    example = Controls(shown(gm, "exi.join", {"$example": "True"})).posted
    assert "30/30 10/10 20/20" in words(html := shown(gm, "exi.join", example))
    assert "<li>" not in html
    example |= {"sheet.race.attributes.charisma": "2", "sheet.flaws.1.penalties.0.amount": "4"}
    text = words(shown(gm, "exi.join", example))
    assert "27/30 10/10 20/20" in text
    refusal = gm.post("moves/exi.join", example, 409)["detail"]
    for breach in (
        "Race › Attributes: the points add up to 27, not 30",
        "charisma: it comes to 4, and must reach 6",
        "Flaws › Poor liar › Penalties to abilities: the points add up to 4, not 10",
    ):
        assert breach in text
        assert breach in refusal
    assert gm.post("moves/exi.join", example | {"waive": "A veteran"})["done"]


@pytest.mark.parametrize(
    ("field", "typed"),
    [("sheet.name", ""), ("sheet.weapons.0.damage", "much"), ("sheet.free.agility", "1.5")],
)
def test_what_cannot_be_read_is_told_at_its_field(sit, field, typed):
    gm = sit("gm")
    posted = Controls(shown(gm, "exi.join", {"$example": "True"})).posted | {field: typed}
    assert gm.post("moves/exi.join", posted, 422)["field"] == field
    assert f'data-field="{field}"' in shown(gm, "exi.join", posted)


def test_a_row_goes_with_its_name(sit):
    gm = sit("gm")
    posted = Controls(shown(gm, "exi.join", {"$example": "True"})).posted
    gm.post("moves/exi.join", posted | {"sheet.weapons.1.name": ""})
    assert list(state("Hero")["damage"]) == ["Sword", "hands"]


def test_a_file_fills_the_form_and_its_picture_is_not_opened(sit):
    gm = sit("gm")
    text = (EXAMPLES / "raider.toml").read_text("utf-8").replace("Raider", "Разбойник с реки")
    data = b64encode(f'picture = "campaign.db"\n{text}'.encode("utf-16")).decode()
    posted = Controls(shown(gm, "exi.join", {"$file": f"data:;base64,{data}"})).posted
    assert "portrait" not in posted
    gm.post("moves/exi.join", posted)
    assert state("Разбойник")["full_health"] == 220
    problem = gm.post("moves/exi.join", {"$text": 'name = "A"\nwhat'}, 422)
    assert (problem["field"], problem["detail"][:21]) == ("$text", "Line 2 cannot be read")
    assert "not a sheet" in shown(gm, "exi.join", {"$file": "data:;base64,A"})


def test_the_gm_edits_a_sheet_that_was_sent_in(sit):
    play("duel join Ysolde")
    player, gm = sit("Ysolde"), sit("gm")
    player.post("moves/exi.join", {"$text": (EXAMPLES / "ysolde.toml").read_text("utf-8")})
    address = re.search(r"requests/\d+", gm.get().text)[0]
    gm.post(address, Controls(gm.get(address).text).posted | {"sheet.money": "77"})
    assert (state("Ysolde")["money"], state("Ysolde")["full_health"]) == (77, 220)


def test_a_newcomer_builds_a_sheet_and_the_gm_sees_it_unchanged(sit):
    newcomer, gm = sit("newcomers"), sit("gm")
    assert "sheet.race.name" in newcomer.get("moves/exi.join").text
    posted = Controls(shown(newcomer, "exi.join", {"$example": "True"})).posted
    assert not {"waive", "player", "when"} & set(posted)
    newcomer.post("moves/exi.join", posted)
    address = re.search(r"requests/\d+", gm.get().text)[0]
    edited = Controls(gm.get(address).text).posted
    assert all(edited[key] == posted[key] for key in posted if key.startswith("sheet."))
    gm.post(address, edited)
    assert state("Hero")["attributes"]["strength"] == 5 + 5 + 5


def test_an_npcs_numbers_are_the_gms_alone(sit):
    join("ysolde", "raider")
    play("exi adjust Raider --health -47 --reason Fell\nexi fight --side Ysolde --side Raider")
    gm, player = sit("gm"), sit("Ysolde")
    assert "173/220" in gm.get().text
    preview = gm.post("moves/exi.pass", {"who": "Ysolde", "$preview": "True"})["parts"]["preview"]
    assert "Raider has the round." in preview
    for page in (player.get(), player.get("moves/exi.attack"), sit("public").get()):
        assert not re.search(r"\b173\b|\d%", words(page.text))
        assert 'value="173"' not in page.text
    # d24 + 12 must beat 26: 10 faces of 24.
    assert "strength 12 41.7%" in words(gm.get("moves/exi.attack").text)


@pytest.fixture
def attacked(sit):
    """Ysolde's attack on Corvin waits. It gives the address of the defence."""
    join("ysolde", "corvin")
    play("exi fight --side Ysolde --side Corvin")
    attack = {"who": "Ysolde", "target": "Corvin", "using": "strength", "said": "For the GM only"}
    sit("Ysolde").post("moves/exi.attack", attack)
    return re.search(r"exi/defence\?request=\d+", sit("Corvin").get().text)[0]


def defences():
    return [each.get("defend") for each in campaign("log --type exi.attack --json").json]


@pytest.mark.parametrize("chooser", ["Corvin", "gm"])
def test_the_defender_or_the_gm_picks_the_defence_once(sit, attacked, chooser):
    attacker = sit("Ysolde")
    asked = sit("Corvin").get().text
    assert "Your move" in asked
    assert "For the GM only" not in asked
    for other in (attacker, sit("public")):
        assert "exi/defence" not in other.get().text
        assert "detail" in other.post(attacked, {"defend": "agility"}, None)
    sit(chooser).post(attacked, {"defend": "charisma"}, 422)
    sit(chooser).post(attacked, {"defend": "endurance"})
    sit(chooser).post(attacked, {"defend": "agility"}, 409)
    assert "endurance" not in attacker.get().text
    sit("gm").post(f"requests/{attacked.partition('=')[2]}/approve")
    assert defences() == ["endurance"]


def test_a_defence_lets_an_attack_approve_itself(sit, attacked):
    corvin = sit("Corvin")
    desk = corvin.client.app.state.club.desk(corvin.campaign)
    desk.switch("auto-approve", True)
    mark = desk.mark(desk.admit(corvin.token))
    assert defences() == []
    corvin.post(attacked, {"defend": "agility"})
    assert defences() == ["agility"]
    assert desk.mark(desk.admit(corvin.token)) != mark


def record_by_form(gm, ledger, move, dice):
    move = with_characters(move, ledger.view().campaign.find)
    posted = Controls(shown(gm, move.kind, values_of(move, ledger.view().campaign))).posted
    real = {"$real": "True", "$faces": " ".join(map(str, dice))} if dice else {}
    assert gm.post(f"moves/{move.kind}", posted | real).get("done"), move


def test_the_whole_evening_through_the_console_comes_to_what_its_script_does(sit):
    script, gm = EXAMPLES / "exi-evening.play", sit("gm")
    lines = filter(None, map(split_words, script.read_text("utf-8").splitlines()))
    moves = [each for each in lines if each[0] not in ("expect", "expect-result", "refused")]
    with Ledger.open("campaign.db") as ledger:
        for request in (parse_request(each, EXAMPLES) for each in moves):
            record_by_form(gm, ledger, request.action[0], request.dice)
    campaign("init Test --ledger script.db")
    campaign("import --ledger script.db", script)
    assert len(moves) >= 60
    for name in ("Ysolde", "Corvin", "Archer", "Wolf", '"Raider 2"'):
        assert state(name) == campaign(f"show {name} --json --ledger script.db").json["exi"]


def test_a_favour_offers_the_dice_of_the_last_move(sit):
    join("ysolde", "raider")
    gm = sit("gm")
    play("exi fight --side Ysolde --side Raider")
    assert "exi.reroll" not in gm.get().text
    play("exi attack Ysolde Raider --using strength --dice 20,1")
    assert "exi.reroll" in gm.get().text
    assert "exi.reroll" not in sit("Ysolde").get().text
    form = shown(gm, "exi.reroll", {"who": "Ysolde"})
    (damage,) = re.findall(r"#(\d+) Ysolde, damage scale: d6 1", form)
    favour = {"roll": damage, "reason": "Luck", "$real": "True", "$faces": "4"}
    gm.post("moves/exi.reroll", Controls(form).posted | favour)
    assert state("Raider")["health"] == 220 - (26 * 4 - 8)


def test_a_shot_shows_the_odds_of_a_counterattack_only_at_close_quarters(sit):
    """d24 + 15 − 2 is below the raider's 21 on 7 faces, and with +3 on 4."""
    join("corvin", "raider")
    play("exi fight --side Corvin --side Raider")
    gm, shot = sit("gm"), {"weapon": "Crossbow", "using": "agility"}
    assert "Counterattack" not in words(shown(gm, "exi.attack", shot))
    assert "Counterattack 29.2%" in words(shown(gm, "exi.attack", shot | {"close": "True"}))
    helped = shot | {"close": "True", "mod": "3"}
    assert "Counterattack 16.7%" in words(shown(gm, "exi.attack", helped))
