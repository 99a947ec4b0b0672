"""What is given to players to read: posts, and pages for a browser."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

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

if TYPE_CHECKING:
    from campaign_ledger.application.bookmarks import Style

COMMANDS = Commands()


@COMMANDS.reading(
    "post",
    N_("What has happened, ready to paste in the thread. It is public unless --as says."),
    "post --new",
    "post --new --format discord",
    "post --finale",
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
    new: Annotated[
        bool, spelled("--new", "Everything since the last post --new, which is remembered.")
    ] = False,
    again: Annotated[bool, spelled("--again", "Repeat the last post --new.")] = False,
    form: Annotated[
        Format | None,
        spelled(
            "--format bbcode|dm|markdown|text|discord|telegram",
            "The forum's markup: bbcode by default, and dm for dm.am.",
        ),
    ] = None,
    limit: Annotated[
        int | None,
        spelled(
            "--limit N",
            "Numbered parts of at most N characters. Discord has 2000, and Telegram 4096.",
            min=1,
        ),
    ] = None,
    standings: Annotated[bool, spelled("--standings", "Add the standings.")] = False,
    roster: Annotated[bool, spelled("--roster", "Add the roster.")] = False,
    rules: Annotated[
        bool, spelled("--rules", "Say what the checkpoint is for, as the first post does.")
    ] = False,
    finale: Annotated[
        bool, spelled("--finale", "In place of the story: the winner, the points and the perks.")
    ] = False,
    private: Annotated[
        bool, spelled("--private", "With --format dm: add each player's secrets, for them only.")
    ] = False,
    out: OutOption = None,
) -> None:
    from campaign_ledger.application.bookmarks import Bookmarks, Style

    seat, at = call.seat(PUBLIC), call.at
    if sum((since is not None, new, again, finale)) > 1:
        raise BadInput("Choose one of --since, --new, --again and --finale.")
    if (new or again) and (at is not None or call.ledger().store().is_export):
        raise BadInput("--new and --again need the GM's own ledger as it is now. Use --since.")
    bookmarks = Bookmarks(call.ledger(), seat.viewer)
    last = bookmarks.last() if new or again else None
    was = Style()
    if again:
        if last is None or last.began == last.ended:
            raise BadInput("There is no post to repeat. Make one with --new.")
        since, at, was = last.began, last.ended, last.style
    elif new:
        since = last.ended if last else 0
    same = form in (None, was.form)
    style = Style(
        form or was.form,
        limit or (was.limit if same else None),
        standings or was.standings,
        roster or was.roster,
        rules or was.rules,
        private or (was.private and same),
    )
    post = _composed(call, seat.viewer, at, since, style, finale)
    data = cast("dict[str, int]", post.data())
    if call.json and out is None:
        call.answer(post)
    else:
        call.warn(*post.warnings)
        if saved := call.deliver(out, [str(post.page()).encode()]):
            call.answer(saved)
    # A post that could not be written out is still news.
    sys.stdout.flush()
    if new and data["since"] < data["size"]:
        bookmarks.keep(data["since"], data["size"], style)
    elif not (new or again or finale or call.json) and sys.stderr.isatty():
        call.end_progress()
        hint = _("`campaign post --new` remembers where each post ends.")
        show([Line(), Line(hint, "quiet")], sys.stderr)


def _composed(
    call: Call, viewer: str, at: int | None, since: int | None, style: "Style", finale: bool
) -> Answer:
    if style.private and (style.form != "dm" or viewer != PUBLIC):
        raise BadInput(
            "Only dm.am can hide a passage. Use --private with --format dm, and without --as."
        )
    if style.private and call.ledger().store().is_export:
        raise BadInput("--private needs the GM's own ledger, and this is an export.")
    progress = call.progress(_("Reading"))
    author = Seat(call.ledger(), GM if style.private else viewer, at=at, progress=progress)
    post = author.post_answer(since, **style._asdict(), finale=finale)
    if viewer != PUBLIC:
        call.warn(msg("With --as, this post can hold secrets. Do not paste it in the thread."))
    if style.private:
        call.warn(
            msg(
                "dm.am hides private passages only in the main text of a game post. In a comment "
                "or a message, and on any other site, everyone can read them."
            )
        )
    return post


PageOption = Annotated[Path, spelled("--out FILE.html", "The page to write.")]


@COMMANDS.reading(
    "report",
    N_("The campaign as one web page that checks itself. It is public unless --as says."),
    "report --out season.html",
    "report --as Lensky --out lensky.html",
)
def report(call: Call, out: PageOption) -> Answer | None:
    seat = call.seat(PUBLIC, _("Writing the page"))
    answer = call.deliver(out, seat.report_pieces())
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
