"""Checking the whole record. Its progress comes in the one response, so no worker keeps it."""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from secrets import token_hex

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, StreamingResponse

from campaign_ledger.application.desk import Desk
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.pasted_notes import kept_checkpoints
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.pages import page
from campaign_ledger.web.posted_moves import texts
from campaign_ledger.web.problems import BadField, Problem
from campaign_ledger.wording.language import _, language

ROUTES = APIRouter()

LEASE = "verify.lease"
_SECONDS = 60
"""How long a killed worker keeps others from verifying."""


@ROUTES.get("/tools/verify")
def form(visit: GmVisit) -> HTMLResponse:
    return page(visit, "screens/verify.html", _("Verify the record"))


@ROUTES.post("/tools/verify")
def verify(visit: GmVisit, posted: Posted) -> StreamingResponse:
    kept, holder = [f"{each}\n" for each in texts(posted, "checkpoints")], token_hex(8)
    try:
        kept_checkpoints(kept)
    except CampaignError as error:
        raise BadField("checkpoints", error.message) from None
    if not visit.desk.lease(LEASE, holder, _SECONDS):
        raise Problem(409, msg("The record is being verified already. Wait until that is done."))
    job = {"location": visit.settings.location, "campaign": visit.desk.id}
    steps = _steps(visit.desk, holder, job | {"language": language(), "checkpoints": kept})
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(steps, headers=unbuffered, media_type="application/jsonl")


async def _steps(desk: Desk, holder: str, job: object) -> AsyncIterator[bytes]:
    """The job goes by a pipe, as others can read a command line. It ends if its reader leaves."""
    command = [sys.executable, "-P", "-m", "campaign_ledger.web.verifier"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin
        assert process.stdout
        try:
            await run_in_threadpool(process.stdin.write, json.dumps(job).encode())
            process.stdin.close()
            renewed = time.monotonic()
            while line := await run_in_threadpool(process.stdout.readline):
                yield line
                if time.monotonic() > renewed + _SECONDS / 3:
                    renewed = time.monotonic()
                    await run_in_threadpool(desk.lease, LEASE, holder, _SECONDS)
        finally:
            process.kill()
            await asyncio.shield(asyncio.to_thread(desk.lease, LEASE, holder, 0))
