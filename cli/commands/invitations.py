"""`invite`."""

import re
from typing import Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.commands.server import USUAL_PORT
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.invitations import invitation_page, revoked_page
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

_ADDRESS = r"(?i:https?)://[^\s/?#@]+(/[^\s?#]*)?"


@COMMANDS.tool(
    "invite",
    N_("Make a link to a seat in the browser, or revoke a seat's links."),
    "invite Lensky",
    "invite public --url https://games.example.org",
    "invite Lensky --revoke",
)
def invite(
    call: Call,
    whom: Annotated[str, spelled("NAME", "A character, or gm, public or newcomers.")],
    url: Annotated[
        str, spelled("--url PUBLIC_ADDRESS", "Where players reach the server.")
    ] = f"http://127.0.0.1:{USUAL_PORT}",
    revoke: Annotated[bool, spelled("--revoke", "End all of this seat's invitations.")] = False,
) -> Answer:
    from campaign_ledger.application.desk import Desk

    if not re.fullmatch(_ADDRESS, url) or not url.isprintable():
        raise BadInput("Write the server's address like https://games.example.org.")
    desk = Desk(call.ledger())
    if revoke:
        count = desk.revoke(whom)
        return Answer(lambda: {"revoked": count}, lambda: revoked_page(count))
    guest = desk.invite(whom)
    name, path = desk.ledger.view().campaign.name(guest.viewer), f"/c/{desk.id}/join/{guest.token}"
    data = {"token": guest.token, "path": path, "api": f"/api/{desk.id}"}
    return Answer(lambda: data, lambda: invitation_page(guest.role, name, url.rstrip("/") + path))
