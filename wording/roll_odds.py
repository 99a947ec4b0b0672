"""The page of `roll --odds`."""

from collections.abc import Iterator
from fractions import Fraction

from campaign_ledger.domain.dice.notation import Expression
from campaign_ledger.projections.dice_odds import Odds
from campaign_ledger.wording.chances import fraction_text, mean_text, percent, percent_cell
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Block, Line, Table, heading
from campaign_ledger.wording.terms_of_dice import readings

_RARE = Fraction(1, 2000)


def odds_page(expression: Expression, odds: Odds) -> Iterator[Block]:
    yield heading(_("The odds of {roll}", roll=expression.text))
    yield from (Line(each, "quiet") for each in readings(list(map(str, expression.terms))))
    if odds.mean is not None:
        mean, fraction = mean_text(odds.mean), fraction_text(odds.mean)
        text = f"{mean} ({fraction})" if fraction else mean
        yield Line(_("Mean: {mean}", mean=text.replace("-", "−")))
    rows: list[tuple[int, str, str, str]] = []
    gap, or_more = odds.unlisted, Fraction(1)
    for total in odds.ways:
        if gap and total > gap.high:
            gap, or_more = None, or_more - odds.rest
        if gap and or_more < _RARE:
            break
        chance = odds.chance(total)
        rows.append((total, percent_cell(chance), percent_cell(or_more), fraction_text(chance)))
        or_more -= chance
    head = (_p("odds", "Total"), _p("odds", "Chance"), _p("odds", "That or more"), _("Exactly"))
    yield Table(head, rows)
    if odds.unlisted:
        rest = 1 - sum(odds.chance(row[0]) for row in rows)
        yield Line(_("All other totals together: {chance}.", chance=percent(Fraction(rest))))
