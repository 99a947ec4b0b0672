import pytest

from campaign_ledger.wording.declension import CASES, decline, sex_of
from tests.kit import campaign, play

ROSTER = """
duel join "Евгений Онегин" --player quill
duel join "Владимир Ленский" --player "Старый Ворон"
duel join "Татьяна Ларина" --player two
duel join "Ольга Ларина" --player two
duel join "Пётр Римский-Корсаков"
duel join "Лев Шмыгайло"
duel join "Павел Толстой"
duel join "Мария Раевская"
edit Онегин --alias Женя --alias "Столичный франт"
"""
MEANT = {
    "Евгений Онегин": "Онегина, Онегину, ОНЕГИНЫМ, Евгении Онегине, Жене, Женей, quill, @Quill, "
    "столичный франт, Столичного Франта, Онегин Евгений",
    "Владимир Ленский": "Ленского, Ленскому, Ленским, Владимире, Старый Ворон",
    "Татьяна Ларина": "Татьяне, Татьяну Ларину, Лариной Татьяне",
    "Ольга Ларина": "Ольгой Лариной, Ольги",
    "Пётр Римский-Корсаков": "Петра, Римскому-Корсакову",
    "Лев Шмыгайло": "Льва, Львом Шмыгайло",
    "Павел Толстой": "Павлу, Толстого, Толстым",
    "Мария Раевская": "Марии, Марию, Марией, Раевскую, Раевской",
}


def found(typed):
    return campaign("show --json", typed).json["name"]


def test_a_name_in_any_case_a_nickname_or_the_player(ledger):
    play(ROSTER)
    roster = ledger.view().campaign
    for name, typed in MEANT.items():
        assert {roster.find(each) for each in typed.split(", ")} == {name}
    for shared in ("Ларину", "two"):
        assert "Татьяна Ларина, Ольга Ларина" in campaign("show", shared, code=1).err
    for nobody in ("Онегинский", "Ольгу Ленскую", "Татьяне Татьяне"):
        assert "Nobody" in campaign("show", nobody, code=1).err
    campaign("duel challenge Ленский Онегина")
    assert ledger.verify().verdict == "verified"


def test_the_nominative_wins(ledger):
    play("duel join Ларин\nduel join Ларина")
    assert [found(each) for each in ("Ларина", "Лариным", "Лариной")] == [
        "Ларина",
        "Ларин",
        "Ларина",
    ]
    assert "Ларин, Ларина" in campaign("show Ларину", code=1).err


def test_nicknames_are_added_and_removed_and_never_beat_a_name(ledger):
    play("duel join Анна\nduel join Вера\nedit Анна --alias Нюта")
    assert "also fits: Вера" in campaign("edit Анна --alias Вера").err
    assert (found("Вера"), found("Нюте")) == ("Вера", "Анна")
    campaign("edit Анна --alias -")
    campaign("show Нюта", code=1)


def test_sex_and_forms_are_kept_until_a_renaming(ledger):
    play('duel join Kit\nedit Kit --sex ж --forms "Kit, Кита, Киту, Кита, Китом, Ките"')
    sheet = campaign("show Киту --json").json
    assert (sheet["sex"], sheet["forms"]) == ("female", ["Кита", "Киту", "Кита", "Китом", "Ките"])
    assert "five forms" in campaign("edit Kit --forms Кита", code=2).err
    campaign("edit Kit --name Cat")
    assert "forms" not in campaign("show Cat --json").json


@pytest.mark.parametrize(
    "forms",
    [
        "Ленский, Ленского, Ленскому, Ленского, Ленским, Ленском",
        "Ольга Ларина, Ольги Лариной, Ольге Лариной, Ольгу Ларину, Ольгой Лариной, Ольге Лариной",
        "Пётр Шмыгов, Петра Шмыгова, Петру Шмыгову, Петра Шмыгова, Петром Шмыговым, Петре Шмыгове",
        "Анна Корф, Анны Корф, Анне Корф, Анну Корф, Анной Корф, Анне Корф",
    ],
)
def test_declension(forms):
    name, *others = forms.split(", ")
    assert [decline(name, case) for case in CASES] == others


def test_a_doubtful_name_is_declined_only_once_the_gm_settles_it():
    assert (sex_of("Дантес"), decline("Дантес", "datv")) == (None, None)
    assert decline("Дантес", "datv", "male") == "Дантесу"
    assert decline("Дантес", "datv", "female") == "Дантес"
    assert decline("Onegin", "datv") is None
    assert decline("Kit", "datv", forms=("а", "б", "в", "г", "д")) == "б"
