"""`init` and `demo`."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated, cast

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import DEFAULT_LEDGER, Call
from campaign_ledger.cli.parameters import read_ruling, spelled
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_, _, language
from campaign_ledger.wording.page import Block, Line, facts

COMMANDS = Commands()


@COMMANDS.tool(
    "init",
    N_("Start a new campaign. It never overwrites one."),
    'init "Petersburg, 1829"',
    'init "Петербург" --lang ru --rule duel.victory=death-only --ledger piter.db',
)
def init(
    call: Call,
    title: Annotated[str, spelled("TITLE", "The campaign's name.")],
    rule: Annotated[
        list[str] | None, spelled("--rule NAME=VALUE", "A ruling; `campaign rule` lists them.")
    ] = None,
    table_size: Annotated[
        int, spelled("--table-size N", "Rolls in each table of committed dice.")
    ] = 16_384,
) -> Answer:
    from campaign_ledger.domain.campaign.course import Language
    from campaign_ledger.storage.ledger import Ledger

    if title.strip().lower().startswith(("postgresql:", "postgres:", "postgresql+")):
        # The title is public, and the URL may hold a password.
        raise BadInput("A URL is no title. Write: campaign init TITLE --ledger URL.")
    rulings = dict(map(read_ruling, rule or ()))
    lang = cast("Language", language())
    with Ledger.create(
        call.location, title, rulings=rulings, lang=lang, table_size=table_size
    ) as ledger:
        call.done = msg(
            "The campaign is started in {ledger}; `campaign checkpoint` gives the note to post.",
            ledger=ledger.name,
        )
        view, name, checkpoint = ledger.view(), ledger.name, ledger.checkpoint()
        data = {"ledger": name, "origin": view.ledger_state.origin, "entries": view.size}
    page = [
        Line(_("The campaign “{title}” begins, in {ledger}.", title=title, ledger=name), "strong"),
        Line(_("Keep the ledger to yourself: it holds every secret and every future die.")),
        Line(_("Post this checkpoint in the thread. It ties the campaign and its dice to you:")),
        Line(),
        *map(Line, checkpoint.splitlines()),
        Line(),
        Line(_("Then ask a player for a long number, and record it with `campaign dice salt`.")),
    ]
    return Answer(lambda: data | {"checkpoint": checkpoint}, lambda: page)


@COMMANDS.tool("demo", N_("Play a short example season into a file of its own."), "demo")
def demo(call: Call) -> Answer:
    from campaign_ledger.application.demo import play_demo
    from campaign_ledger.cli.script_lines import parse_request
    from campaign_ledger.domain.campaign.disputes import Disputed
    from campaign_ledger.storage.campaigns import named
    from campaign_ledger.storage.databases.location import read_location
    from campaign_ledger.wording.narration import tell

    call.ledger_given = call.ledger_given or _unused_name()
    played = play_demo(call.location, parse_request)
    call.saved(str(named(read_location(call.location))))
    view, name = call.seat().view(), call.ledger().name
    events = (entry.event for entry in view.entries(0, [Disputed.kind]))
    roll = next(event.entry for event in events if isinstance(event, Disputed))

    def page() -> Iterator[Block]:
        yield Line(_("The season is played and saved in {ledger}. One of its moves:", ledger=name))
        yield Line()
        yield from tell(view.version_at(roll), view.campaign.name)
        yield Line()
        yield Line(_("Things to try:"), "strong")
        quoted = f'"{name}"' if " " in name else name
        option = "" if name == DEFAULT_LEDGER else f" --ledger {quoted}"
        yield facts(
            [
                (f"  campaign replay{option}", _("the whole season, move by move")),
                (f"  campaign audit {roll}{option}", _("the proof of the roll that is disputed")),
                (f"  campaign score --detail{option}", _("where every point came from")),
                (f"  campaign report --out season.html{option}", _("the page for the players")),
            ]
        )

    return Answer(lambda: {"ledger": name, "moves": played.moves, "entries": view.size}, page)


def _unused_name() -> str:
    names = ("demo.db" if number == 1 else f"demo-{number}.db" for number in count(1))
    return next(name for name in names if not Path(name).exists())
