"""`read`."""

from pathlib import Path
from typing import Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.text_files import read_text
from campaign_ledger.cli.command import Commands, EncodingOption, OutOption
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.tool(
    "read",
    N_(
        "Print the play script that players' posts amount to. Nothing is recorded.\n\nIt reads "
        "the duel game's sheets and moves, in Russian or English. What it did not understand "
        "comes as comments."
    ),
    "read day.txt --out day.play",
    "read post.txt --by Lensky --when 2026-03-01T18:04",
)
def read(
    call: Call,
    file: Annotated[
        str,
        spelled("FILE", "Posts, each under a line with its author's name; - is standard input."),
    ],
    by: Annotated[
        str | None, spelled("--by NAME", "The author of the whole text: a character or a player.")
    ] = None,
    source: Annotated[str | None, spelled("--source URL", "The player's post.")] = None,
    when: Annotated[str | None, spelled("--when TIME", "When it was posted.")] = None,
    encoding: EncodingOption = None,
    out: OutOption = None,
) -> Answer | None:
    from campaign_ledger.application.duel.posts.reading import read_posts
    from campaign_ledger.application.duel.posts.script import answer_of, script_of
    from campaign_ledger.cli.script_lines import parse_request

    view = call.seat().view()
    text = read_text(Path(file), encoding)
    reading = read_posts(view, text, parse_request, by=by, source=source, when=when)
    return call.deliver(out, [script_of(reading).encode()]) if out else answer_of(reading)
