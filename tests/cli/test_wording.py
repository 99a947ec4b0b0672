"""Ids, keys and the system's own words reach the reader in the reader's language."""

import re

import pytest

from campaign_ledger.domain.engine.game import all_rulings
from tests.kit import ROOT, campaign


def words(text):
    return " ".join(text.split())


@pytest.fixture
def duel():
    campaign("init Test --table-size 64 --lang ru")
    campaign("duel join Анна --perk fortune")
    campaign("duel join Борис")
    campaign("duel challenge Анна Борис")
    campaign("duel accept Борис")


@pytest.fixture
def danish():
    campaign("init Test --table-size 64 --lang da")
    campaign("magic join Zot --int 15 --psy 14 --body 10 --spell ILD:60")


def test_an_error_in_the_faces_names_the_roll_as_the_narration_does(duel):
    campaign("duel aim Анна")
    campaign("duel aim Борис")
    assert "Борис, очерёдность: d10" in campaign("duel fire Анна --dice 9", code=1).err
    error = campaign("duel fire Анна --dice 11 --lang en", code=1).err
    assert "11 is not a possible face for Анна, order: d10." in error


def test_orders_and_perks_are_russian(duel):
    plan = campaign("duel plan Анна --fortune miss,fatal --then until-wounded").out
    assert "Фортуна: промах, смертельная." in plan
    assert "до первой крови" in plan
    assert "Фортуна: промах, смертельная." in campaign("odds Анна Борис").out
    refusal = campaign("duel join Вера --perk hot-temper --perk cold-blood", code=1).err
    assert "Вспыльчивость" in refusal
    assert "Хладнокровие" in refusal


def test_a_correction_words_the_keys_of_a_sheet_and_leaves_users_words_alone(duel):
    campaign("3x3 join Анна")
    campaign("3x3 arm Анна hits --class 2 --kind melee --harm cut")
    page = words(campaign("undo --reason Опечатка").out)
    assert "Анна оружие: hits: вид ближний бой —" in page


def test_a_missing_folder_is_told_of_in_russian(duel):
    assert "нет такого файла или папки" in campaign("export --out no/such.jsonl", code=None).err


def test_danish_dice_are_written_with_a_t(danish):
    assert "T100 44" in campaign("magic cast Zot ILD --dice 44").out
    assert "2T6 (3 + 5)" in campaign("roll 2d6 --dice 3,5").out


def test_why_offers_the_values_of_the_games_played(danish):
    assert "kraftpoint, kropspoint, PSY, sølvmønter." in campaign("why Zot held", code=2).err


def test_a_danish_campaign_reads_of_the_other_games_in_danish(danish):
    pages = [campaign(each).out for each in ("rule", "score", "duels", "--help --lang da")]
    text = words(" ".join(pages))
    assert [each.name for each in all_rulings() if str(each.about) in text] == []
    assert re.findall(r"\b(?:[Tt]he|Whether|[Ss]tandings|Points|challenge)\b(?!-)", text) == []


def test_a_sealed_sum_marks_its_public_roll_as_secret_for_the_gm():
    campaign("init Test --table-size 64")
    campaign("exi join --waive Test", ROOT / "examples" / "ysolde.toml")
    campaign("exi join", ROOT / "examples" / "raider.toml")
    campaign("exi fight --side Ysolde --side Raider")
    told = campaign("exi attack Ysolde Raider --using agility --dice 24,1").out
    (line,) = [each for each in told.splitlines() if "d24 24" in each]
    assert "needs" in line
    assert line.endswith("[secret]")
    for form in ("text", "dm"):
        post = campaign(f"post --since 1 --format {form}").out
        (line,) = [each for each in post.splitlines() if "d24 24" in each]
        assert "needs" not in line
        assert "secret" not in line
