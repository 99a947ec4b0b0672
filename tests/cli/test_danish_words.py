import pytest

from campaign_ledger.domain.duel.aims import AIM_WORDS, ORDER_WORDS, THEN_WORDS
from campaign_ledger.domain.exi.sheets.words import WEIGHT_WORDS
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES, HARMS, WEAPON_KINDS
from tests.kit import campaign, play


def test_the_sources_words_stand_for_the_english_ones(ledger):
    play("""
        magic join Ulv --art dyr --KP 12 --psy 9
        magic skade Ulv 3
        magic adjust Ulv --kraftpoint -2 --kp=-1 --reason gift
        magic exert Ulv løb
        slå 1T6
        expect Ulv magic.body 8
        expect Ulv magic.KP 8
        expect Ulv magic.kraftpoint 7
    """)
    assert [each["total"] for each in campaign("why Ulv KP --json").json] == [12, 9, 8]
    assert campaign("show Ulv --json").json["magic"]["kind"] == "animal"


def test_a_name_or_a_text_stays_as_it_is(ledger):
    play("""
        magic join Dyr --bio dyr --psy 5 --kp 5
        magic join løb --kp 5 --psy 5
        magic exert løb løb
    """)
    assert campaign("show Dyr --json").json["bio"] == "dyr"


@pytest.mark.parametrize(
    ("command", "listed", "words"),
    [
        ("duel aim", "krop arm ben hoved mave bryst luften", AIM_WORDS),
        ("duel aim", "rækkefølge forbier træffer alvorligt dødeligt aldrig spørg", ORDER_WORDS),
        ("duel plan", "stands fortsæt til-første-blod", THEN_WORDS),
        ("3x3 arm", "stump snit kugle ild eksplosion", HARMS),
        ("3x3 arm", "nærkamp kastevåben skydevåben", WEAPON_KINDS),
        ("3x3 check", "styrke smidighed udholdenhed intelligens opfattelse", ATTRIBUTES),
        ("exi item", "meget-tung tung middeltung let meget-let", WEIGHT_WORDS),
    ],
)
def test_what_the_danish_help_lists_can_be_typed(command, listed, words):
    shown = "".join(campaign(f"{command} --help --lang da").out.split())
    assert [each for each in listed.split() if each not in shown] == []
    assert [words.find(each) for each in listed.split()] == list(words.ids)
