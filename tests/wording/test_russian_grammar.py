"""Names in their cases, and what is said where a case is uncertain."""

import pytest
from pymorphy3 import MorphAnalyzer

from campaign_ledger.domain.messages import Named
from campaign_ledger.wording.grammar import Russian
from campaign_ledger.wording.lexicon import readings
from tests.kit import campaign, play, process

WORDS = "онегин ленский ольга ларина лев павел петр любовь граф толстой мери рыжая"
CASES = "{a:gent}|{a:datv}|{a:accs}|{a:ablt}|{a:loct}"


@pytest.mark.parametrize(
    ("template", "name", "text"),
    [
        (CASES, "Ленский", "Ленского|Ленскому|Ленского|Ленским|Ленском"),
        ("{a:accs} и {a:ablt}", "Ольга Ларина", "Ольгу Ларину и Ольгой Лариной"),
        ("{a:accs}", "Чёрная Вдова", "Чёрную Вдову"),
        ("{a:accs}", "Зарудный", "Зарудного"),
        ("{a:datv}", "Княжна Зинаида Засекина", "Княжне Зинаиде Засекиной"),
        ("{a:gent}", "барон Карл фон Штольц", "барона Карла фон Штольца"),
        ("у {a:gent}", "Гоблин 2", "у Гоблина 2"),
        ("дуэль с {a:ablt}", "Степан", "дуэль со Степаном"),
        ("дуэль с {a:ablt}", "Софья", "дуэль с Софьей"),
        ("{a:ранен/ранена}", "Татьяна", "ранена"),
        ("{a:ранен/ранена}", "Саша", "ранен(а)"),
        ("{a:ранен/ранена}", Named.of("Саша", "female", ()), "ранена"),
        ("у {a:gent}", Named.of("Жмых", None, ("Жмыха", "б", "в", "г", "д")), "у Жмыха"),
        ("вызов {a:gent} || вызывает {a}", "Кхрззт", "вызывает Кхрззт"),
        ("у {a:gent}", "Кхрззт", "у персонажа Кхрззт"),
        ("у {a:gent}", "Ada", "у Ada"),
        ("{a:gent} || «{a}»", "{a} || {0}", "«{a} || {0}»"),
    ],
)
def test_a_message_is_filled(template, name, text):
    assert Russian().fill(template, {"a": name}) == text


def test_a_duel_reads_as_a_russian_gm_would_write_it():
    campaign("init Сезон --lang ru")
    play("""
        duel join Ленский
        duel join Онегин
        duel challenge Ленский Онегин
        duel accept Онегин
        duel aim Ленский
        duel aim Онегин нога
        duel fire Ленский --dice 2,9,8,1,1
        duel stop Ленский
    """)
    text = campaign("post --format text").out
    for phrase in (
        "Ленский вызывает Онегина",
        "Онегин принимает вызов Ленского",
        "Ленский не ранен",
        "Дуэль Ленского и Онегина окончена. Ничья.",
    ):
        assert phrase in text
    assert "урон" not in text


def test_the_gm_settles_what_the_dictionary_cannot():
    campaign("init Сезон --lang ru")
    play("duel join Онегин \n duel join Дантес")
    assert "противником: Дантес." in campaign("duel challenge Онегин Дантес --dry-run").out
    play("edit Дантес --sex male")
    assert "Онегин вызывает Дантеса" in campaign("duel challenge Онегин Дантес").out


def test_only_russian_loads_the_dictionary(ledger):
    play("duel join Ленский \n duel join Онегин \n duel challenge Ленский Онегин")
    imports = process("post", PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"campaign_ledger" in imports
    assert b"pymorphy3" not in imports


def test_the_examples_of_help_are_russian_and_can_be_typed():
    campaign("init Сезон --lang ru")
    play("duel join Ленский")
    for command in ("join", "challenge", "accept", "aim", "plan"):
        example = campaign(f"duel {command} --help --lang ru").out.splitlines()[-1].strip()
        assert "Onegin" not in example
        assert "Lensky" not in example
        campaign(example.removeprefix("campaign "))
    assert campaign("show Онегин --json").json["duel"]["perks"] == {"accuracy": 2, "cold-blood": 1}


def test_the_dictionary_gives_what_pymorphy3_does():
    analyzer = MorphAnalyzer()
    for word in WORDS.split():
        for case in ("gent", "datv", "ablt", "loct"):
            theirs = {
                (each.tag.grammemes, each.inflect({case, "sing"}).word)
                for each in analyzer.parse(word)
                if {"nomn", "sing"} <= each.tag.grammemes
            }
            ours = {
                (each.grammemes, each.inflect({case, "sing"}))
                for each in readings(word)
                if {"nomn", "sing"} <= each.grammemes
            }
            assert ours == theirs != set()


def test_the_choices_that_russian_hints_name_can_be_typed(ledger):
    play("magic join Змей --psy 9 --body 40 --kind дракон \n edit Змей --sex мужской")
    sheet = campaign("show Змей --json").json
    assert (sheet["magic"]["kind"], sheet["sex"]) == ("dragon", "male")
