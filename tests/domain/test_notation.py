import pytest

from campaign_ledger.domain.dice.faces import read_faces
from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.domain.errors import BadInput
from tests.kit import campaign


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *(
            (each, "2d6+3")
            for each in ("2d6+3", "2D6 + 3", "2д6+3", "2к6+3", "2T6+3", "2Д6\u00a0+3")
        ),
        *((each, "4d6-2") for each in ("4d6-2", "4d6−2", "4d6 – 2", "4d6—2")),
        ("d%", "1d100"),
        ("д10", "1d10"),
        ("3+d20-d4", "3+1d20-1d4"),
    ],
)
def test_the_same_roll(typed, clean):
    assert read_expression(typed).text == clean


@pytest.mark.parametrize(
    ("typed", "pointed"),
    [
        ("2d6x", "2d6▸x"),
        ("d6%", "d6▸%"),
        ("2d", "2▸d"),
        ("d0", "d▸0"),
        ("2d6 3", "2d6 ▸3"),
        ("2d6+", "2d6+▸"),
        ("0d6", "▸0d6"),
        ("7", "▸7"),
        ("", "▸"),
        ("1001d6", "▸1001d6"),
        ("600d6+401d4", "600d6+▸401d4"),
        ("d1000001", "d▸1000001"),
        ("d6+1000001", "d6+▸1000001"),
    ],
)
def test_a_refusal_points_at_the_place(typed, pointed):
    with pytest.raises(BadInput, match=f"“{pointed}”".replace("+", r"\+")):
        read_expression(typed)


@pytest.mark.parametrize("typed", ["7 3 6", "7,3,6", "7, 3, 6", " 7;3;06, "])
def test_the_same_faces(typed):
    assert read_faces(typed) == (7, 3, 6)


@pytest.mark.parametrize("typed", ["", "7,,6", "7,x", "7.5", "-1", "²"])
def test_what_is_no_face(typed):
    with pytest.raises(BadInput):
        read_faces(typed)


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("d10 --dice 0", 10),
        ("d% --dice 00", 100),
        ("2d6+3 --dice 3,6", 12),
        ("d20-d4-1 --dice 2,4", -3),
    ],
)
def test_totals(ledger, line, total):
    assert campaign(f"roll {line} --json").json["total"] == total


@pytest.mark.parametrize("faces", ["3,9", "3,0", "3", "3,3,3"])
def test_every_face_is_checked(ledger, faces):
    assert "dice.entered" in campaign(f"roll 2d6 --dice {faces}", code=1).err
    assert ledger.view().size == 2
