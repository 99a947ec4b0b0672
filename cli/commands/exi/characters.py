"""Joining from a sheet, and growth."""

from importlib.resources import files as package_files
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.command import (
    BioOption,
    Commands,
    EncodingOption,
    Name,
    OutOption,
    PlayerOption,
    PortraitOption,
    ReasonOption,
)
from campaign_ledger.cli.context import Call
from campaign_ledger.domain import exi
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.sheet import Lore
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_, language

COMMANDS = Commands()


@COMMANDS.recording(
    "join",
    N_("Put a player character or an NPC on the roster, from a sheet."),
    "exi join ysolde.toml --player quill",
    'exi join raider.toml --name "Second Raider"',
)
def join(
    files: Files,
    file: Annotated[str, Argument(metavar="FILE", help=N_("A sheet; see `exi template`."))],
    name: Annotated[
        str | None,
        Option("--name", metavar="NAME", help=N_("In place of the sheet's: many from one sheet.")),
    ] = None,
    waive: Annotated[
        str | None,
        Option("--waive", metavar="REASON", help=N_("Accept a veteran, and record the breaches.")),
    ] = None,
    player: PlayerOption = None,
    bio: BioOption = None,
    portrait: PortraitOption = None,
    encoding: EncodingOption = None,
) -> exi.Join:
    from campaign_ledger.application.exi.sheet_files import SheetFile, read_part

    read = read_part(SheetFile, files, file, encoding)
    picture = read.picture
    if picture and "://" not in picture:
        picture = str(Path(file).parent / picture)
    return exi.Join(
        sheet=read.sheet(),
        name=name,
        waive=waive,
        player=player or read.player,
        bio=bio or read.bio,
        portrait=files.portrait(portrait or picture or None),
    )


@COMMANDS.tool(
    "template",
    N_("Print a commented sheet to fill in."),
    "exi template --out hero.toml",
    "exi template --npc --lang ru",
)
def template(
    call: Call,
    npc: Annotated[bool, Option("--npc", help=N_("The sheet of an NPC."))] = False,
    out: OutOption = None,
) -> Answer | None:
    if Path(call.location).is_file():
        call.ledger()  # It brings the campaign's language.
    name = f"{'npc' if npc else 'player'}.{'ru' if language() == 'ru' else 'en'}.toml"
    text = (package_files("campaign_ledger.application.exi") / name).read_text("utf-8")
    if out is None:
        return Answer(lambda: {"template": text}, lambda: text)
    if out.exists():
        raise BadInput(msg("{file} is already there. Choose another name.", file=str(out)))
    return call.deliver(out, [text.encode()])


@COMMANDS.recording(
    "learn",
    N_("Learn techniques, spells or forms from a file, or a language or a craft."),
    "exi learn Ysolde lessons.toml",
    "exi learn Ysolde --language Marshtongue",
)
def learn(
    files: Files,
    who: Name,
    file: Annotated[
        str | None, Argument(metavar="[FILE]", help=N_("They are written as on a sheet."))
    ] = None,
    languages: Annotated[
        list[str] | None, Option("--language", metavar="TEXT", help=N_("A new language."))
    ] = None,
    craft: Annotated[
        str | None, Option("--craft", metavar="TEXT", help=N_("For one who has no craft."))
    ] = None,
    encoding: EncodingOption = None,
) -> exi.Learn:
    from campaign_ledger.application.exi.sheet_files import read_part

    read = read_part(Lore, files, file, encoding) if file else Lore()
    more = {"languages": (*read.languages, *(languages or ())), "craft": craft or read.craft}
    return exi.Learn(who=who, lore=Lore.model_validate(dict(read) | more))


@COMMANDS.recording(
    "improve",
    N_("Improve an ability."),
    'exi improve Ysolde Swimming --by 2 --reason "Crossed the flood"',
)
def improve(
    who: Name,
    ability: Annotated[str, Argument(metavar="ABILITY", help=N_("The ability's name."))],
    reason: ReasonOption,
    by: Annotated[int, Option("--by", metavar="N", help=N_("Added to its rating."))] = 1,
) -> exi.Improve:
    return exi.Improve(who=who, ability=ability, by=by, reason=reason)


@COMMANDS.recording(
    "status", N_("Give a status in society, or take one away."), 'exi status Ysolde "Guild pilot"'
)
def status(
    who: Name,
    text: Annotated[str, Argument(metavar="STATUS", help=N_("Such as outlaw, or mayor."))],
    lose: Annotated[bool, Option("--lose", help=N_("Take it away."))] = False,
) -> exi.SetStatus:
    return exi.SetStatus(who=who, status=text, lose=lose)
