"""The standings as a spreadsheet."""

import csv
import io
import re

from campaign_ledger.projections.scores import Score
from campaign_ledger.wording.markups.terminal import defused


def score_file(score: Score, *, detail: bool) -> bytes:
    """Russian and Danish Excel split at semicolons, and need the mark to read UTF-8."""
    text = score_csv(score, detail=detail, separator=";", line_end="\r\n")
    # An English Excel splits the same file at commas, which must not start a formula either.
    return re.sub(r',(?="*[-=+@])', ",'", text).encode("utf-8-sig")


def score_csv(score: Score, *, detail: bool, separator: str = ",", line_end: str = "\n") -> str:
    """A row for each standing; in detail, one for each item."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end)
    details = ("entry", "change", "reason", "opponent", "note") if detail else ()
    writer.writerow(("rank", "name", "points", "victories", *details))
    for row in score["standings"]:
        start = (row["rank"], _inert(row["name"]), row["points"], row["victories"])
        items = [
            (
                each["seq"],
                each["points"],
                *map(_inert, (each["reason"], each["opponent"], each["note"])),
            )
            for each in row.get("items", ())
        ]
        writer.writerows((*start, *item) for item in items or [("",) * len(details)])
    return text.getvalue()


def _inert(text: str | None) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = defused(text or "")
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text
