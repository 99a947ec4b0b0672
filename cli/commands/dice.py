"""`dice`."""

import sys
from typing import Annotated, Literal

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.beacon_words import read_signature, read_wait
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.text_files import read_pasted
from campaign_ledger.application.reads import dice as reads
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Call, show
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.beacon.chain_info import read_chain
from campaign_ledger.domain.beacon.moves import FORUM_WAIT, BeaconOff, BeaconOn
from campaign_ledger.domain.dice.moves import Salt
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_

COMMANDS = Commands()
COMMANDS.add(Salt)


@COMMANDS.reading(
    "stats",
    N_("Count the faces of each die and each character, and test them for bias."),
    "dice stats",
    "dice stats --as public",
)
def stats(call: Call) -> Answer:
    return call.read(reads.stats)


@COMMANDS.recording(
    "beacon",
    N_(
        "Have each roll called first and drawn later, so that not even the GM can foresee it."
        "\n\nThe draw takes a number from drand, a public beacon. Switching off rolls a waiting "
        "call without it, and tells the players so."
    ),
    "dice beacon on",
    "dice beacon on --wait 15s",
    'dice beacon off --reason "No internet at the table"',
    spoken=False,
)
def beacon(
    files: Files,
    switch: Annotated[Literal["on", "off"], spelled("on|off", "Whether rolls are called first.")],
    wait: Annotated[
        str | None,
        spelled("--wait DURATION", "From a call to its draw, like 15s or 2h. Otherwise 10m."),
    ] = None,
    chain: Annotated[
        str | None, spelled("--chain FILE", "The `info` of a drand chain other than quicknet.")
    ] = None,
    reason: Annotated[str | None, spelled("--reason TEXT", "Why, for all to read.")] = None,
) -> BeaconOn | BeaconOff:
    if switch == "off":
        if reason is None or wait is not None or chain is not None:
            raise BadInput("`dice beacon off` takes --reason, and neither --wait nor --chain.")
        return BeaconOff(reason=reason)
    if reason is not None:
        raise BadInput("`dice beacon on` needs no --reason.")
    info = None if chain is None else read_chain(read_pasted(files.path(chain)))
    return BeaconOn(wait=FORUM_WAIT if wait is None else read_wait(wait), chain=info)


@COMMANDS.tool(
    "draw",
    N_("Wait for the beacon's round, and roll the moves that were called."),
    "dice draw",
    "dice draw --no-wait --relay https://drand.cloudflare.com",
)
def draw(
    call: Call,
    relay: Annotated[
        list[str] | None,
        spelled("--relay URL", "Ask this relay. Otherwise CAMPAIGN_RELAY, or the public ones."),
    ] = None,
    signature: Annotated[
        str | None, spelled("--signature HEX", "The round's signature, if you fetched it yourself.")
    ] = None,
    no_wait: Annotated[bool, spelled("--no-wait", "Refuse if the round is not yet due.")] = False,
) -> Answer:
    from campaign_ledger.application import drawing
    from campaign_ledger.wording.beacon import countdown_line

    def waiting(state: Beacon) -> None:
        show([countdown_line(state, drawing.seconds_left(state))], sys.stderr)
        sys.stderr.flush()

    reply = drawing.draw(
        call.ledger(),
        relays=relay or (),
        signature=None if signature is None else read_signature(signature),
        wait=not no_wait,
        waiting=waiting,
    )
    call.recorded(reply.recorded[0].move)
    return Answer(reply.data, reply.page, warnings=reply.warnings)
