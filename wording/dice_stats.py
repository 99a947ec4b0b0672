"""The page of `dice stats`. It never calls a die fair, as no count can show that."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from campaign_ledger.projections.dice_stats import Cell, DiceStats, DieStats
from campaign_ledger.wording.chances import decimal_text, mean_text
from campaign_ledger.wording.language import _, _n, _p
from campaign_ledger.wording.page import Block, Line, Table, heading

_LONGEST_BAR = 30
_MOST_BARS = 25


def stats_page(stats: DiceStats) -> Iterator[Block]:
    if not stats["dice"]:
        yield Line(_("There are no rolls to count yet."))
        return
    for (source, sides), rows in groupby(stats["dice"], lambda row: (row["source"], row["sides"])):
        everyone, *characters = rows
        if source == "committed":
            yield heading(_("d{sides}, committed dice", sides=sides))
        else:
            yield heading(_("d{sides}, entered by the GM", sides=sides))
        yield Line(finding_text(everyone), "bad" if everyone["verdict"] == "biased" else "plain")
        yield _histogram(everyone["counts"])
        yield Line()
        head = (_p("dice", "Rolled by"), _p("dice", "Rolls"), _p("dice", "Mean"), "p")
        yield Table(
            (*head, _p("dice", "Corrected p"), _p("dice", "Finding")),
            [_row(each) for each in (everyone, *characters)],
        )
        for each in characters:
            if each["verdict"] == "biased":
                yield Line()
                yield Line(f"{each['name']}: {finding_text(each)}", "bad")
                yield _histogram(each["counts"])
        yield Line()
    if stats["tests"]:
        text = _n(
            "{n} Pearson test, with Holm's correction. Dice without bias raise an alarm on "
            "up to {percent}% of such pages.",
            "{n} Pearson tests, with Holm's correction. Dice without bias raise an alarm on "
            "up to {percent}% of such pages.",
            stats["tests"],
            percent=round(stats["level"] * 100),
        )
        yield Line(text, "quiet")
    text = _("Each die of a roll counts, voided rolls too. Rolls sealed from you do not.")
    yield Line(text, "quiet")


def finding_text(row: DieStats) -> str:
    n = row["rolls"]
    if row["verdict"] == "biased":
        return _n(
            "Evidence of bias in {n} roll: chance seldom gives counts this uneven.",
            "Evidence of bias in {n} rolls: chance seldom gives counts this uneven.",
            n,
        )
    if row["verdict"] == "too-few":
        return _n("Too few rolls to tell: {n} roll.", "Too few rolls to tell: {n} rolls.", n)
    return _n("No evidence of bias in {n} roll.", "No evidence of bias in {n} rolls.", n)


def _row(row: DieStats) -> tuple[str | int, ...]:
    findings = {
        "biased": _p("dice", "evidence of bias"),
        "no-evidence": _p("dice", "no evidence of bias"),
        "too-few": _p("dice", "too few rolls to tell"),
    }
    return (
        row["name"] or _p("dice", "(everyone)"),
        row["rolls"],
        mean_text(row["mean"]),
        _p_text(row["p"]),
        _p_text(row["p_adjusted"]),
        findings[row["verdict"]],
    )


def _p_text(p: float | None) -> str:
    return "–" if p is None else decimal_text("<0.001" if p < 0.001 else f"{p:.3f}")


def _histogram(cells: Sequence[Cell]) -> Table:
    step = -(-len(cells) // _MOST_BARS)
    bars = [cells[start : start + step] for start in range(0, len(cells), step)]
    counts = [sum(cell["count"] for cell in bar) for bar in bars]
    tallest = max(*counts, _LONGEST_BAR)
    rows: list[tuple[str | int, ...]] = []
    for bar, count in zip(bars, counts, strict=True):
        low, high = bar[0]["low"], bar[-1]["high"]
        expected = decimal_text(f"{sum(cell['expected'] for cell in bar):.1f}")
        length = -(-count * _LONGEST_BAR // tallest)
        rows.append((low if low == high else f"{low}–{high}", count, expected, "█" * length))
    return Table((_p("dice", "Face"), _p("dice", "Count"), _p("dice", "Expected"), ""), rows)
