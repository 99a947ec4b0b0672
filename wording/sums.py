"""Rolls and their arithmetic in words: `d10 7 + 2 accuracy − 1 aimed = 8, needs 6`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul

from campaign_ledger.domain.engine.ledger_state import Faces
from campaign_ledger.domain.engine.rolls import Purpose, Roll, spell_dice
from campaign_ledger.domain.engine.sums import Modifier, Reckoned
from campaign_ledger.wording.capitals import capitalised, opening
from campaign_ledger.wording.games import Names, word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import number
from campaign_ledger.wording.terms_of_dice import are_plain, die_letter, terms_text


def purpose_text(purpose: Purpose, name: Names) -> str:
    what = f"{word(purpose.rule)} ({purpose.detail})" if purpose.detail else word(purpose.rule)
    return f"{opening(name(purpose.who))}, {what}" if purpose.who else capitalised(what)


def roll_label(roll: Roll, name: Names) -> str:
    if roll.rule is None:
        return roll.purpose
    return purpose_text(Purpose(roll.rule, roll.who, roll.against, roll.detail), name)


def marked(text: str, entered: bool) -> str:
    """A line about dice, which ends by saying so if nothing but the GM's word gives the faces."""
    return _("{roll} (dice typed in by the GM)", roll=text) if entered else text


def dice_name(sides: Sequence[int]) -> str:
    """`2d6`, with the language's letter for a die."""
    return spell_dice(tuple(sides)).replace("d", die_letter())


def dice_text(
    sides: Sequence[int], faces: Sequence[int], signs: Sequence[int] | None = None
) -> str:
    """`d10 7`, or `2d6 (3 + 5)`."""
    signed = tuple(map(mul, faces, signs)) if signs else tuple(faces)
    return _dice_text(tuple(sides), signed, die_letter())


@lru_cache(maxsize=1024)
def _dice_text(sides: tuple[int, ...], faces: tuple[int, ...], letter: str) -> str:
    """The report spells each roll many times."""
    dice, shown = spell_dice(sides).replace("d", letter), _added((face, "") for face in faces)
    return f"{dice} {shown}" if len(faces) == 1 else f"{dice} ({shown})"


def roll_text(roll: Faces, signs: Sequence[int] | None = None) -> str:
    """With its dropped and rerolled dice marked."""
    if roll.terms and not are_plain(roll.terms):
        return terms_text(roll.terms, roll.faces)
    return dice_text(roll.sides, roll.faces, signs)


def sum_text(reckoned: Reckoned) -> str:
    if reckoned.terms:
        working = f"; {reckoned.working}" if reckoned.working else ""
        return f"{terms_text(reckoned.terms, reckoned.faces)}{working} = {number(reckoned.total)}"
    text = dice_text(reckoned.sides, reckoned.faces, reckoned.signs)
    counted = [each for each in reckoned.modifiers if each.amount]
    for modifier in counted:
        text += f" {'−' if modifier.amount < 0 else '+'} {abs(modifier.amount)} {reason(modifier)}"
    if counted or len(reckoned.faces) > 1:
        text += f" = {number(reckoned.total)}"
    text += "".join(f" ± {reason(each)}" for each in reckoned.modifiers if not each.amount)
    if reckoned.at_least is not None:
        text = _("{sum}, needs {target}", sum=text, target=number(reckoned.at_least))
    if reckoned.at_most is not None:
        text = _("{sum}, needs {target} or less", sum=text, target=number(reckoned.at_most))
        if reckoned.basis and len(reckoned.basis) > 1:
            text += f" ({_added((each.amount, reason(each)) for each in reckoned.basis)})"
    return text


def reason(modifier: Modifier) -> str:
    """The words that follow its amount."""
    if modifier.amount < 0 and modifier.reason.endswith(".bonus"):
        return _p("modifier", "penalty")
    if modifier.label and modifier.reason == "dice.counter":
        return modifier.label
    return f"{word(modifier.reason)} {modifier.label}" if modifier.label else word(modifier.reason)


def _added(parts: Iterable[tuple[int, str]]) -> str:
    text = " ".join(f"{'−' if n < 0 else '+'} {abs(n)} {why}".rstrip() for n, why in parts)
    return text[2:] if text.startswith("+") else "−" + text[2:]
