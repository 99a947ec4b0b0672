"""The GM's tools: odds, the dice's record, files to keep or hand out, and the ending."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, StreamingResponse

from campaign_ledger.application import Seat
from campaign_ledger.application.reads.odds import odds
from campaign_ledger.domain.engine.names import GM, PUBLIC, ViewerId
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import term
from campaign_ledger.web.admission import GmVisit
from campaign_ledger.web.downloads import saved_as
from campaign_ledger.web.games import Tab
from campaign_ledger.web.pages import page
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import mean_text
from campaign_ledger.wording.dice_stats import finding_text
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line

ROUTES = APIRouter()
TABS = [Tab(80, "tools", term("tab", "Tools"), ("gm",))]

_CHUNK = 2**20


@ROUTES.get("/tools")
def tools(visit: GmVisit) -> HTMLResponse:
    return page(visit, "screens/tools.html", _("The GM's tools"))


@ROUTES.get("/tools/odds")
def matchup(visit: GmVisit, who: str = "", opponent: str = "") -> HTMLResponse:
    names = [visit.campaign.name(visit.character(each)) for each in (who, opponent) if each]
    blocks: list[object] = []
    try:
        if len(names) == 2:
            blocks += visit.seat.read(odds, names[0], names[1], None, {}).page()
    except (Refused, BadInput) as error:
        unmatched = isinstance(error, Refused) and error.rule == "odds"
        blocks = [Line(_("These two cannot be matched.") if unmatched else reason_of(error), "bad")]
    return page(visit, "screens/odds.html", _("Odds"), who=who, opponent=opponent, blocks=blocks)


@ROUTES.get("/tools/dice")
def dice(visit: GmVisit) -> HTMLResponse:
    return page(
        visit,
        "screens/dice.html",
        _("How the dice have fallen"),
        rows=visit.seat.dice_stats()["dice"],
        finding_text=finding_text,
        mean_text=mean_text,
    )


@ROUTES.get("/tools/backup")
def backup(visit: GmVisit) -> StreamingResponse:
    """It is sent from a file that the system removes, even if the download breaks off."""
    with TemporaryDirectory() as folder:
        visit.desk.ledger.copy(path := Path(folder, "backup.db"))
        unnamed = TemporaryFile()  # noqa: SIM115
        with path.open("rb") as copied:
            copyfileobj(copied, unnamed)
    name = saved_as(visit.campaign.title, "backup", datetime.now(UTC).date(), suffix="db")
    headers = name | {"Content-Length": str(unnamed.tell())}
    return StreamingResponse(
        _chunks(unnamed), headers=headers, media_type="application/vnd.sqlite3"
    )


@ROUTES.get("/tools/export")
def export(visit: GmVisit, reader: str = PUBLIC) -> StreamingResponse:
    lines, name = _seat(visit, reader).export(), _named(visit, reader, "jsonl")
    return StreamingResponse(lines, headers=name, media_type="application/jsonl")


@ROUTES.get("/tools/page")
def saved_page(visit: GmVisit, reader: str = PUBLIC) -> HTMLResponse:
    return HTMLResponse(_seat(visit, reader).report(), headers=_named(visit, reader, "html"))


def _seat(visit: Visit, reader: str) -> Seat:
    viewer = reader if reader in (GM, PUBLIC) else visit.character(reader)
    return Seat(visit.desk.ledger, ViewerId(viewer))


def _named(visit: Visit, reader: str, suffix: str) -> dict[str, str]:
    return saved_as(visit.campaign.title, "for", visit.campaign.name(reader), suffix=suffix)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK):
            yield chunk
