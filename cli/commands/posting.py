"""`post`."""

import sys
from typing import Annotated, cast

from typer import Option

from campaign_ledger.application import Seat
from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, OutOption
from campaign_ledger.cli.context import Call, show, warn
from campaign_ledger.domain.engine.names import GM, PUBLIC
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_, _
from campaign_ledger.wording.markups.forums import Format
from campaign_ledger.wording.page import Line

COMMANDS = Commands()


@COMMANDS.reading(
    "post",
    N_("What has happened, ready to paste in the thread. It is public unless --as says."),
    "post",
    "post --since 40 --format markdown --standings",
    "post --format dm --private",
)
def post(
    call: Call,
    since: Annotated[
        int | None,
        Option(
            "--since",
            metavar="N",
            min=0,
            help=N_("After entry N; 0 is the start. Otherwise since the last pause of 6 hours."),
        ),
    ] = None,
    form: Annotated[
        Format,
        Option(
            "--format",
            metavar="bbcode|dm|markdown|text",
            case_sensitive=False,
            help=N_("The forum's markup: bbcode by default, and dm for dm.am."),
        ),
    ] = "bbcode",
    standings: Annotated[bool, Option("--standings", help=N_("Add the standings."))] = False,
    roster: Annotated[bool, Option("--roster", help=N_("Add the roster."))] = False,
    private: Annotated[
        bool,
        Option("--private", help=N_("With --format dm: add each player's secrets, for them only.")),
    ] = False,
    out: OutOption = None,
) -> Answer | None:
    seat = call.seat(PUBLIC)
    if private and (form != "dm" or seat.viewer != PUBLIC):
        raise BadInput(
            "Only dm.am can hide a passage. Use --private with --format dm, and without --as."
        )
    if private and call.ledger().store().is_export:
        raise BadInput("--private needs the GM's own ledger, and this is an export.")
    author = Seat(call.ledger(), GM, at=call.at) if private else seat
    post = author.post_answer(since, form, standings=standings, roster=roster, private=private)
    if seat.viewer != PUBLIC:
        warn(msg("With --as, this post can hold secrets. Do not paste it in the thread."))
    if call.json and out is None:
        return post
    for each in post.warnings:
        warn(each)
    answer = call.deliver(out, [str(post.page()).encode()])
    if sys.stderr.isatty():
        sys.stdout.flush()
        hint = _(
            "Next time: campaign post --since {entry}",
            entry=cast("dict[str, int]", post.data())["size"],
        )
        show([Line(), Line(hint, "quiet")], sys.stderr)
    return answer
