"""What is given to players to read: posts, and pages for a browser."""

import sys
from pathlib import Path
from typing import Annotated, cast

from campaign_ledger.application import Seat
from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, OutOption
from campaign_ledger.cli.context import Call, show
from campaign_ledger.cli.parameters import spelled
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
        spelled(
            "--since N",
            "After entry N; 0 is the start. Otherwise since the last pause of 6 hours.",
            min=0,
        ),
    ] = None,
    form: Annotated[
        Format,
        spelled(
            "--format bbcode|dm|markdown|text",
            "The forum's markup: bbcode by default, and dm for dm.am.",
        ),
    ] = "bbcode",
    standings: Annotated[bool, spelled("--standings", "Add the standings.")] = False,
    roster: Annotated[bool, spelled("--roster", "Add the roster.")] = False,
    private: Annotated[
        bool, spelled("--private", "With --format dm: add each player's secrets, for them only.")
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
        call.warn(msg("With --as, this post can hold secrets. Do not paste it in the thread."))
    if private:
        call.warn(
            msg(
                "dm.am hides private passages only in the main text of a game post. In a comment "
                "or a message, and on any other site, everyone can read them."
            )
        )
    if call.json and out is None:
        return post
    call.warn(*post.warnings)
    answer = call.deliver(out, [str(post.page()).encode()])
    if sys.stderr.isatty():
        call.end_progress()
        sys.stdout.flush()
        hint = _(
            "Next time: campaign post --since {entry}",
            entry=cast("dict[str, int]", post.data())["size"],
        )
        show([Line(), Line(hint, "quiet")], sys.stderr)
    return answer


PageOption = Annotated[Path, spelled("--out FILE.html", "The page to write.")]


@COMMANDS.reading(
    "report",
    N_("The campaign as one web page that checks itself. It is public unless --as says."),
    "report --out season.html",
    "report --as Lensky --out lensky.html",
)
def report(call: Call, out: PageOption) -> Answer | None:
    seat = call.seat(PUBLIC, _("Writing the page"))
    answer = call.deliver(out, [seat.report().encode()])
    if seat.viewer != PUBLIC:
        call.warn(msg("The page holds secrets. Give it only to whoever may know them."))
    if call.at is not None and call.ledger().store().is_export:
        call.warn(
            msg("An export is signed as a whole, so the page's source holds all its entries.")
        )
    return answer


@COMMANDS.tool(
    "checker",
    N_("A web page that checks any export or receipt, with nothing to install."),
    "checker --out checker.html",
)
def checker(call: Call, out: PageOption) -> Answer | None:
    from campaign_ledger.wording.report.pages import checker_page

    return call.deliver(out, [checker_page().encode()])
