"""The faces of real dice, as they are typed in."""

import re

from campaign_ledger.domain.errors import BadInput

MINUSES = "-−–—‐‑"


class FudgeFace(int):
    """`-` or `+` among entered faces. As a number it is no face of any other die."""

    def __str__(self) -> str:
        return "-" if self == -1 else "+"


MINUS, PLUS = FudgeFace(-1), FudgeFace(-3)


def read_faces(typed: str) -> tuple[int, ...]:
    """`7,3,6`, `7 3 6` or `7, 3, 6`; and for Fudge dice `-,0,+` or `-0+`."""
    words = [word.strip() for word in re.split(r"[,;]", typed.strip().rstrip(",;"))]
    faces: list[int] = []
    for face in (face for word in words for face in word.split() or [""]):
        if re.fullmatch(r"[0-9]{1,9}", face):
            faces.append(int(face))
        elif re.fullmatch(rf"[{MINUSES}+0]+", face):
            faces += [0 if each == "0" else PLUS if each == "+" else MINUS for each in face]
        else:
            raise BadInput(
                "“{face}” is not a face. Give whole numbers, like {field[dice]} 7,3,6.",
                face=face[:40],
            )
    return tuple(faces)
