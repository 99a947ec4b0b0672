"""The duel game's forms, cards, sheets and standings, with no browser."""

import re
from html import unescape
from html.parser import HTMLParser

import pytest

from campaign_ledger.domain.duel.aims import AIMS
from campaign_ledger.domain.engine.registry import moves_of
from campaign_ledger.web.chart import chart_of
from campaign_ledger.web.posted_moves import values_of
from tests.application.random_moves import story, tried
from tests.kit import campaign, play

AT_THE_BARRIER = """
duel join Anna --perk fortune
duel join Boris --perk accuracy:2
duel join Vera
duel challenge Anna Boris
duel accept Boris
"""


class Controls(HTMLParser):
    """For each name, the values that can be picked; None stands for whatever is typed."""

    def __init__(self, page):
        super().__init__()
        self.offered, self.checked, self._select = {}, set(), None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._select = given["name"] if tag == "select" else self._select
        if tag in ("input", "textarea", "option") and "disabled" not in given:
            value = given.get("value") if tag == "option" or given.get("type") else None
            name = self._select if tag == "option" else given["name"]
            self.offered.setdefault(name, set()).add(value)
            self.checked |= {(name, value)} if "checked" in given else set()


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def cards_of(guest):
    return "".join(re.findall(r'(?s)<section[^>]*id="duel-.*?</section>', guest.get().text))


def moves_in(html):
    return set(re.findall(r'/moves/duel\.([a-z-]+)["?]', html))


def test_every_move_has_a_form_that_records_it(sit, ledger):
    gm, told = sit("gm"), story("duel")
    assert {type(move) for move, _ in told} >= set(moves_of("duel"))
    for move, dice in told:
        before, expected = ledger.view("gm"), tried(ledger, move, dice).entries[0].event
        found = before.campaign.find
        ids = {
            key: found(getattr(move, key))
            for key in ("who", "opponent", "patient")
            if key in move.model_fields_set
        }
        filled = values_of(move.model_copy(update=ids), before.campaign)
        values = {name: each for name, each in filled.items() if each}
        offered = Controls(gm.get(f"moves/{move.kind}", **values).text).offered
        for name, wanted in values.items():
            assert None in offered[name] or set(wanted) <= offered[name], (move, name)
        real = {"$real": "True", "$faces": ",".join(map(str, dice))} if dice else {}
        assert gm.post(f"moves/{move.kind}", values | real)["done"]
        assert ledger.view("gm").entry(before.size + 1).event == expected


@pytest.mark.parametrize(
    ("script", "gm", "anna", "boris"),
    [
        ("", "aim plan no-show abandon", "aim plan", "aim plan"),
        ("duel aim Anna\nduel aim Boris", "aim fire plan no-show abandon", "aim plan", "aim plan"),
        (
            "duel aim Anna --fortune ask\nduel aim Boris\nduel fire Anna --dice 3,4",
            "fortune plan forfeit abandon",
            "fortune plan",
            "plan",
        ),
        (
            "duel aim Anna air\nduel aim Boris air\nduel fire Anna",
            "continue stop fortune plan forfeit abandon",
            "continue stop fortune plan",
            "plan",
        ),
    ],
)
def test_a_card_has_the_buttons_of_its_seat(sit, script, gm, anna, boris):
    play(AT_THE_BARRIER + script)
    for whom, moves in {"gm": gm, "Anna": anna, "Boris": boris, "Vera": ""}.items():
        assert moves_in(cards_of(sit(whom))) == {"challenge", *moves.split()}, whom
    assert moves_in(cards_of(sit("public"))) == set()


def test_what_waits_in_line_has_no_buttons_of_the_affair_before_it(sit):
    play(AT_THE_BARRIER + "duel challenge Vera Anna\nduel accept Anna")
    play("duel aim Anna\nduel aim Boris")
    (queued,) = (each for each in cards_of(sit("gm")).split("<section") if "its turn" in each)
    assert moves_in(queued) == {"plan", "abandon"}
    assert "duel.plan?" in queued
    assert "Plan the duel: Anna" not in queued


def test_an_opponents_secrets_change_nothing_that_a_player_is_shown(sit):
    play(AT_THE_BARRIER)
    anna, shown = sit("Anna"), set()
    for stance in ("head --delay 3", "air"):
        play(f"duel aim Boris {stance}")
        sheet = anna.get("sheet", who="Boris").text
        shown.add(text_of(cards_of(anna) + sheet))
    (only,) = shown
    assert "perks are secret, and not counted" in only
    assert "+2 to accuracy" not in only
    assert "accuracy 2 +2 to accuracy." in text_of(sit("Boris").get("sheet", who="Boris").text)


def test_perks_are_marked_as_secret_until_they_are_revealed(sit):
    play(AT_THE_BARRIER)
    gm = sit("gm")
    assert "Perks secret fortune" in text_of(gm.get("sheet", who="Anna").text)
    play("rule duel.perks open")
    assert "Perks fortune" in text_of(gm.get("sheet", who="Anna").text)


def test_the_odds_follow_what_is_picked(sit):
    play(AT_THE_BARRIER)
    picked = {"who": "Boris", "aim": "leg", "delay": "2", "$preview": "True", "$card": "True"}
    shown = text_of(sit("Boris").post("moves/duel.aim", picked)["parts"]["fields"])
    # His d10 − 2 beats her d10 in 28 of the 92 throws that are no tie.
    assert "Fires first 30.4%" in shown
    assert "An honorable shot." in shown


@pytest.mark.parametrize("query", [{"aim": "nose"}, {"delay": "9"}, {"who": "?"}, {"fortune": "x"}])
def test_a_nonsensical_address_still_gives_the_form(sit, query):
    play(AT_THE_BARRIER)
    assert Controls(sit("gm").get("moves/duel.aim", **query).text).offered["aim"] == set(AIMS)


def test_a_declaration_is_changed_from_what_it_was(sit):
    play(AT_THE_BARRIER + 'duel aim Anna "в ногу" --delay 2 --spare --fortune miss,hit')
    assert Controls(cards_of(sit("Anna"))).checked == {
        *[("aim", "leg"), ("delay", "2"), ("spare", "True")],
        *[("fortune", "miss"), ("fortune", "hit")],
    }


def test_only_perks_that_can_still_be_taken_are_offered(sit):
    page = sit("gm").get("moves/duel.join", perks=["Точность", "hot-temper"]).text
    assert "Points spent: 2 of 3" in page
    offered = Controls(page).offered["perks"]
    assert {"accuracy", "hot-temper", "fortune"} <= offered
    assert not {"accuracy:2", "quickness:2", "cold-blood"} & offered


def test_each_point_links_to_its_entry(sit):
    play(AT_THE_BARRIER + "duel aim Anna air\nduel aim Boris\nduel fire Anna --dice 1,9,9,2")
    play("duel stop Anna")
    page = sit("public").get("standings").text
    links = re.findall(r'change" href="[^"]*/entries/(\d+)"><b[^>]*>(.*?)<', page)
    honor, victory = (each["seq"] for each in reversed(campaign("why Boris points --json").json))
    assert links == [(str(honor), "+1"), (str(victory), "+5")]


def test_duels_are_paged_newest_first(sit):
    play(AT_THE_BARRIER + "duel challenge Vera Anna\nduel refuse Anna\n" * 10)
    public = sit("public")
    for number, count in [("1", 10), ("2", 1), ("99", 1), ("x", 10), ("²", 10)]:
        page = public.get("standings", duels=number).text
        assert page.count("<article") == count
        assert ("duel-outcome accepted" in page) == (count == 1)


def test_a_name_stays_text(sit):
    name = "<i>O'Hara</i> & Co"
    campaign("duel join", name)
    play(AT_THE_BARRIER)
    campaign("duel challenge", name, "Vera")
    campaign("duel adjust --points 1 --reason <i>why", name)
    gm = sit("gm")
    for page in (gm.get(), gm.get("standings"), gm.get("sheet", who=name), gm.get("roster")):
        assert "&lt;i&gt;O" in page.text
        assert not re.search("<i>(O|why)", page.text)


def test_the_chart_follows_each_total_below_zero_too():
    def row(name, *items):
        return {
            "name": name,
            "points": sum(points for _, points in items),
            "items": [{"move": move, "points": points} for move, points in items],
        }

    assert chart_of([row("Vera")]) is None
    chart = chart_of([row("Anna", (10, 5), (10, 1)), row("Vera"), row("Boris", (20, -6))])
    assert chart.levels == [(-6, 168), (0, 90), (6, 12)]
    assert [each.corners for each in chart.curves] == [
        [(32, 90), (191, 12), (350, 12)],
        [(32, 90), (191, 90), (350, 168)],
    ]


def test_a_spectator_sees_a_halt_and_not_whose_it_is(sit):
    play(f"{AT_THE_BARRIER}duel aim Anna --fortune ask\nduel aim Boris\nduel fire Anna --dice 3,4")
    card = cards_of(sit("public"))
    assert re.findall(r"If Fortune is theirs, (\w+)", card) == ["Anna", "Boris"]
    assert moves_in(card) == set()


def test_the_slain_reroll_the_fatal_die_from_their_own_page(sit, ledger):
    play(f"{AT_THE_BARRIER}duel aim Anna --fortune never\nduel aim Boris")
    campaign("duel fire Anna --dice 1,9,8,10")
    assert "fortune" not in moves_in(cards_of(sit("Boris")) + cards_of(sit("public")))
    anna = sit("Anna")
    rolls = Controls(cards_of(anna)).offered["roll"]
    assert len(rolls) == 4
    assert "Boris, wound: d10 10" in text_of(anna.get("moves/duel.fortune").text)
    anna.post("moves/duel.fortune", {"who": "Anna", "reroll": "True", "roll": max(rolls, key=int)})
    assert [each.event.who for each in ledger.view().entries(0, ["duel.fortune-called"])] == [
        "Anna"
    ]
    assert "fortune" not in moves_in(cards_of(anna))
