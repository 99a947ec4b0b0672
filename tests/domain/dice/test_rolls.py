"""The full notation through the commands: totals, marks, proofs and corrections."""

import shutil
from random import Random

import pytest

from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.domain.errors import BadInput
from tests.domain.dice.expressions import thrown
from tests.kit import ROOT, campaign


def rolls(line):
    events = campaign(f"{line} --json").json["events"]
    return [each for each in events if each["type"] in ("dice.rolled", "dice.reused")]


TOTALS = [
    ("4d6kh3|4d6k3|4d6dl1|4d6d1|4d6 k3|4к6KH3|4k6k3", "3,6,1,4", 13),
    ("2d20kh|2d20dl", "3,17", 17),
    ("2d20kl1|2d20dh", "3,17", 3),
    ("2d6!|2d6!>=5|2d6!6|2d6!>5", "6,2,6,1", 15),
    ("2d6r1|2d6r<=2|2d6r<2|2d6r1r2", "1,4,1,5", 9),
    ("2d6ro1", "1,4,1", 5),
    ("5d10>=8|5d10>7|5d10 ≥ 8|5d10<7|5d10<=3", "8,3,10,7,1", 2),
    ("5d10>=8f1|5d10=7|5d10>8", "8,3,10,7,1", 1),
    ("4dF|4дФ", "1,3,3,2", 1),
    ("4dF", "-,+,+,0", 1),
    ("d66|д66", "4,2", 42),
    ("1d66", "60", 60),
    ("(2d6+1)*10|10×(1+2d6)|3+2d6*11", "3,4", 80),
    ("3d6/2", "3,4,4", 5),
    ("0-d6/2|-(d6/2)", "5", -2),
    ("-d6/2", "5", -3),
    ("1d20 -5|1d20 + -5|-5+d20|-5 + d20|d20 - 5|-d20+19|(1+1)d20*0+7", "12", 7),
    ("2W6|2T6|2д6|2к6|2k6", "3,4", 7),
    ('"d20+5 # the lock"|d20+5 [the lock]', "9", 14),
    # The 1 is rerolled to a 6, both sixes add a die, and the added 1 stands.
    ("2d6r1!kh3|2d6k3!r1", "1,6,6,1,3", 15),
    ("d4!+d6r1", "4,2,1,3", 9),
]


def test_totals(table):
    for forms, faces, total in TOTALS:
        for form in forms.split("|"):
            dice = f"{faces},1" if form.startswith("(1+1)") else faces
            assert table.when(f"roll {form} --dice {dice}")[-1].total == total, form


@pytest.mark.parametrize(
    ("typed", "pointed", "why"),
    [
        ("d1!", "d1▸!", "never end"),
        ("d6!>=1", "d6▸!>=1", "never end"),
        ("d6r<=6", "d6▸r<=6", "never end"),
        ("d6r<4r>3", "d6r<4▸r>3", "never end"),
        ("d6/0", "d6/▸0", "divided by 0"),
        ("d6/(d3-2)", "d6/▸(d3-2)", "divided by 0"),
        ("d6/4dF", "d6/▸4dF", "divided by 0"),
        ("d1000000*1000000*10000", "d1000000*1000000*▸10000", "too large"),
        ("d20+5>=15", "d20+5▸>=15", "straight after"),
        ("2d6!!", "2d6!▸!", "already"),
        ("d6r7", "d6▸r7", "no such face"),
        ("4d6d4", "4d6▸d4", "one left"),
        ("10d6 d4", "10d6 ▸d4", "A + or"),
        ("5d10f1", "5d10▸f1", "follow a count"),
        ("(d4)d6", "▸(d4)d6", "itself be rolled"),
        ("(d6", "(d6▸", "closing"),
        ("d66!", "d66▸!", "cannot take"),
    ],
)
def test_a_refusal_points_at_the_place_and_says_why(typed, pointed, why):
    with pytest.raises(BadInput) as refusal:
        read_expression(typed)
    assert f"“{pointed}”" in str(refusal.value)
    assert why in str(refusal.value)


def test_any_text_is_refused_or_rolls_within_its_bounds():
    pieces = [*"dddk!rf()+-*/<>= #[]@%F0123666", "kh", "dl", "ro", ">=", "2d6", "d10", "1000"]
    random, accepted = Random(0), 0
    for _ in range(10_000):
        text = random.choice(["", "3d6"]) + "".join(random.choices(pieces, k=random.randint(1, 6)))
        try:
            expression = read_expression(text)
        except BadInput:
            continue
        accepted += 1
        assert read_expression(expression.text).tree == expression.tree, text
        assert abs(thrown(text, lambda sides: random.randint(1, sides))[0]) <= expression.reach
    assert accepted > 300


def test_dropped_dice_are_marked_in_every_output(ledger, tmp_path):
    marked = "4d6ro1kh3 (1 rerolled, 6, 2 dropped, 4, 3)"
    outputs = [campaign("roll 4d6ro1kh3 --dice 1,6,2,4,3").out]
    (tmp_path / "receipt.txt").write_text(campaign("receipt 4").out)
    lines = ("log", "audit 4", "post --format text", "check-receipt receipt.txt", "undo --reason x")
    outputs += [campaign(line).out for line in lines]
    assert [each for each in outputs if marked not in each] == []
    assert "is rerolled once; keep the highest 3" in outputs[0]


def test_all_waves_are_one_proved_roll(ledger, tmp_path):
    (roll,) = rolls("roll 40d2!+20d4r<4+4dF")
    assert (roll["slot"], roll["terms"]) == (0, ["40d2!", "20d4r<=3", "4dF"])
    assert len(roll["faces"]) > 64
    (tmp_path / "receipt.txt").write_text(campaign(f"receipt {roll['seq']}").out)
    assert campaign("check-receipt receipt.txt --json").json["faces"] == roll["faces"]
    assert ledger.verify(viewer="public").verdict == "verified"


@pytest.mark.parametrize("faces", [(6,), (6, 6), (5, 1)])
def test_a_record_cannot_stop_early_or_go_on(faces):
    with pytest.raises(ValueError, match="faces for the terms"):
        Rolled(purpose="", sides=[6] * len(faces), faces=faces, terms=["1d6!"], source="entered")


def test_a_hidden_roll_does_not_show_that_it_exploded(table):
    lines = ("d6 --dice 1", "d6! --dice 1", "d6! --dice 6,6,1")
    assert {len(table.when(f"roll --hidden {line}")) for line in lines} == {3}


def test_added_dice_stop_with_a_word(ledger):
    out = campaign("roll d2! --dice", ",".join("2" * 1001)).out
    assert "= 2002" in out
    assert "stopped at the limit of 1000 more dice" in out
    assert "too large" in campaign("roll 1000d6 --times 11", code=2).err


def test_real_dice_are_asked_for_wave_by_wave(ledger):
    result = campaign("roll 2d6! --dice ask --json", stdin="6 6\n6 2\n1\n")
    assert result.json["total"] == 21


def test_a_comment_is_what_the_roll_is_for(ledger):
    (roll,) = rolls('roll "d20 # the lock"')
    campaign("undo --reason x")
    assert rolls('roll d20+5 --for "the lock"')[0]["roll"] == roll["seq"]


def test_times(ledger):
    found = campaign("roll 2d6kh --times 3 --dice 1,2,6,3,4,4 --json").json
    assert found["totals"] == [2, 6, 4]
    assert [each["slot"] for each in rolls("roll d6 --times 2")] == [0, 1]


def test_a_correction_keeps_each_terms_faces_in_any_order(ledger):
    campaign("roll 2d6+d6!+3d6kh1-d6 --dice 1,2,6,3,4,5,1,2")
    for text, faces in [
        ("-d6+3d6kh1+d6!+2d6+1", [2, 4, 5, 1, 6, 3, 1, 2]),
        ("(d6!)*2+6d6kl2", [6, 3, 2, 4, 5, 1, 1, 2]),
    ]:
        (roll,) = rolls(f'amend 3 --with "roll {text}" --reason x')
        assert (roll["type"], roll["faces"]) == ("dice.reused", faces)
        assert campaign(f"audit {roll['seq']} --json").json["verdict"] == "entered"
    assert ledger.verify().verdict == "verified"


def test_committed_faces_are_kept_when_only_the_reading_changes(ledger):
    (first,) = rolls("roll 2d6+d8+4d6")
    for text in ("4d6kh3+2d6+d8", "2d6+4d6kh3+d8", "d8+6d6", "6d6>=5+d8"):
        (roll,) = rolls(f'amend 3 --with "roll {text}" --reason x')
        assert (roll["roll"], sorted(roll["faces"])) == (4, sorted(first["faces"]))
        assert campaign(f"audit {roll['seq']} --json").json["verdict"] == "proved-unsalted"
    assert ledger.verify(viewer="public").verdict == "verified"


def test_another_spelling_is_no_way_to_roll_again(ledger):
    (first,) = rolls("roll 3d6r1r2!")
    for text in ("3d6r<3!>=6", "3d6!6r2r<=1kh2"):
        (roll,) = rolls(f'amend 3 --with "roll {text}" --reason x')
        assert (roll["roll"], roll["faces"]) == (4, first["faces"])


def test_an_audit_has_the_odds_of_the_whole_expression(ledger):
    campaign("roll 2d20kh+1 --dice 20,3")
    odds = campaign("audit 4 --json").json["rolls"][0]["odds"]
    assert (odds["total"], odds["exactly"]) == (21, "39/400")


def test_a_released_d66_keeps_its_66_sides():
    shutil.copy(ROOT / "tests/compatibility/d66/campaign.db", "campaign.db")
    assert campaign("verify --json").json["verdict"] == "verified"
    assert campaign("audit 4 --json").json["rolls"][0]["sides"] == [66]
    assert rolls("roll d66")[0]["sides"] == [6, 6]
    assert rolls("undo 3 --reason x") == []
    assert campaign("verify --json").json["verdict"] == "verified"
