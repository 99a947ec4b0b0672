"""`post`."""

import sys
from collections.abc import Iterable, Iterator
from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, OutOption
from campaign_ledger.cli.context import Call, show, warn
from campaign_ledger.domain.engine.names import GM, PUBLIC
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.news import confidants, last_sitting
from campaign_ledger.projections.view import View
from campaign_ledger.wording.characters import roster_page
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import N_, _
from campaign_ledger.wording.markups.forums import Format, Passage, Private, can_address, marked_up
from campaign_ledger.wording.page import Line, heading
from campaign_ledger.wording.post import post_page, secrets_of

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
    view = call.view(PUBLIC)
    if private and (form != "dm" or view.viewer != PUBLIC):
        raise BadInput(
            msg("Only dm.am can hide a passage. Use --private with --format dm, and without --as.")
        )
    start = last_sitting(view) if since is None else since
    sections: list[Iterable[Passage]] = []
    if private:
        sections.append(list(_secrets(call, view, start)))
    if standings:
        sections += (wording_for(game).standings(view) for game in view.campaign.games)
    if roster:
        sections.append([heading(_("Roster")), *roster_page(view.campaign)])
    checkpoint = call.ledger().checkpoint(view.size)
    text = marked_up(post_page(view, start, checkpoint, sections), form)
    if view.viewer != PUBLIC:
        warn(msg("With --as, this post can hold secrets. Do not paste it in the thread."))
    if call.json and out is None:
        data = {"since": start, "size": view.size, "format": form, "checkpoint": checkpoint}
        return Answer(lambda: data | {"text": text}, lambda: text)
    answer = call.deliver(out, [text.encode()])
    if sys.stderr.isatty():
        sys.stdout.flush()
        hint = _("Next time: campaign post --since {entry}", entry=view.size)
        show([Line(), Line(hint, "quiet")], sys.stderr)
    return answer


def _secrets(call: Call, public: View, since: int) -> Iterator[Private]:
    if public.source.is_export:
        raise BadInput(msg("--private needs the GM's own ledger, and this is an export."))
    for who in confidants(View(public.source, GM, public.size), since):
        # The forum knows today's names, even where --at looks back to before a renaming.
        reader = call.ledger().view().campaign.roster.get(who, public.campaign.roster[who]).name
        passages = secrets_of(View(public.source, who, public.size), public, since, reader)
        if can_address(reader):
            yield from passages
        elif passages:
            warn(
                msg(
                    "The secrets of {name} are left out, since [private] cannot hold that name. "
                    "Send them `post --as` in a message, or change the name with `edit --name`.",
                    name=reader,
                )
            )
