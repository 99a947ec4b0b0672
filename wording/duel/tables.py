"""The pages of `duels` and `score`."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from campaign_ledger.projections.duel.history import DuelRow, Shot
from campaign_ledger.projections.duel.standings import Item, Score
from campaign_ledger.wording.duel.narration import stance_text
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.narration import reason_text
from campaign_ledger.wording.page import Block, Line, Table, heading, signed
from campaign_ledger.wording.sums import marked


def duels_page(duels: Sequence[DuelRow]) -> Iterator[Block]:
    if not duels:
        yield Line(_("There has been no challenge."))
    for duel in duels:
        outcome = word(f"duel.outcome-{duel['outcome']}")
        text = f"{duel['challenger']} – {duel['challenged']}: {outcome}."
        if duel["winner"]:
            text += " " + _("{name} wins.", name=duel["winner"])
        yield Line(text, "strong" if duel["exchanges"] else "plain", duel["move"])
        for exchange in duel["exchanges"]:
            shots = "; ".join(map(_shot_text, exchange["shots"])) or _("no shot is fired")
            text = marked(f"{exchange['number']}. {shots}", exchange["entered"])
            yield Line(text, entry=exchange["move"], indent=2)


def _shot_text(shot: Shot) -> str:
    text = f"{shot['shooter']} {stance_text(shot['aim'], shot['delay'])}"
    if shot["wound"] is not None:
        return f"{text}: {_('a wound of {amount}', amount=shot['wound'])}"
    if shot["hit"] is None:
        return text
    return f"{text}: {_('hit') if shot['hit'] else _('miss')}"


def score_page(score: Score) -> Iterator[Block]:
    yield heading(_("Final standings") if score["final"] else _("Standings so far"))
    rows = [
        (
            row["rank"],
            row["name"],
            row["points"],
            row["victories"],
            row["honor"],
            "" if row["status"] == "active" else word(f"campaign.{row['status']}"),
        )
        for row in score["standings"]
    ]
    yield Table(("", _("Name"), _("Points"), _("Victories"), _("Honor"), ""), rows)
    for row in score["standings"]:
        if row.get("items"):
            yield Line()
            yield Line(f"{row['name']}: {row['points']}", "strong")
            for item in row["items"]:
                yield Line(f"{signed(item['points'])} {_item_text(item)}", entry=item["seq"])


def _item_text(item: Item) -> str:
    text = reason_text("duel", item["reason"], item["note"])
    return (
        _("{reason}, against {name}", reason=text, name=item["opponent"])
        if item["opponent"]
        else text
    )


def score_file(score: Score, *, detail: bool) -> bytes:
    """Russian and Danish Excel split at semicolons, and need the mark to read UTF-8."""
    text = score_csv(score, detail=detail, separator=";", line_end="\r\n")
    # An English Excel splits the same file at commas, which must not start a formula either.
    return re.sub(r',(?="*[-=+@])', ",'", text).encode("utf-8-sig")


def score_csv(score: Score, *, detail: bool, separator: str = ",", line_end: str = "\n") -> str:
    """A row for each noble; in detail, one for each item."""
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
