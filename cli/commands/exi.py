"""`exi`: the commands that do more than fill a move."""

from functools import partial
from typing import Annotated, Any

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.command import Commands, EncodingOption, Name, OutOption, character
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.cli.templates import give_template
from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi import BeginFight, Enter, Gear, Give, Join, Learn, Lore
from campaign_ledger.wording.language import N_, language

COMMANDS = Commands()


@COMMANDS.move(Join)
def join(
    files: Files,
    file: Annotated[str, spelled("FILE", "A sheet; see `exi template`.")],
    encoding: EncodingOption = None,
    **fields: Any,
) -> Join:
    from campaign_ledger.application.exi.sheet_files import SheetFile, read_part

    read = read_part(SheetFile, files, file, encoding)
    if read.picture and not fields.get("portrait"):
        fields["portrait"] = files.portrait(read.picture, named_in=file)
    fields |= {key: fields.get(key) or getattr(read, key) for key in ("player", "bio")}
    return Join(sheet=read.sheet(), **fields)


@COMMANDS.tool(
    "template",
    N_("Print a commented sheet to fill in."),
    "exi template --out hero.toml",
    "exi template --npc --lang ru",
)
def template(
    call: Call,
    npc: Annotated[bool, spelled("--npc", "The sheet of an NPC.")] = False,
    out: OutOption = None,
) -> Answer | None:
    from importlib.resources import files as package_files

    def text() -> str:
        name = f"{'npc' if npc else 'player'}.{language()}.toml"
        return (package_files("campaign_ledger.application.exi") / name).read_text("utf-8")

    return give_template(call, text, out)


@COMMANDS.move(Learn)
def learn(
    files: Files,
    file: Annotated[str | None, spelled("[FILE]", "They are written as on a sheet.")] = None,
    encoding: EncodingOption = None,
    **fields: Any,
) -> Learn:
    from campaign_ledger.application.exi.sheet_files import read_part

    read, typed = read_part(Lore, files, file, encoding) if file else Lore(), fields["lore"]
    more = {
        "languages": read.languages + typed.get("languages", ()),
        "craft": typed.get("craft") or read.craft,
    }
    fields["lore"] = Lore.model_validate(dict(read) | more)
    return Learn(**fields)


@COMMANDS.move(Give)
def give(
    files: Files,
    file: Annotated[str, spelled("FILE", "They are written as on a sheet.")],
    encoding: EncodingOption = None,
    **fields: Any,
) -> Give:
    from campaign_ledger.application.exi.sheet_files import read_part

    return Give(gear=read_part(Gear, files, file, encoding), **fields)


@COMMANDS.move(BeginFight)
def fight(
    side: Annotated[
        list[str], spelled("--side NAME,...", "Twice, the aggressors first, each in its order.")
    ],
) -> BeginFight:
    if len(side) != 2:
        raise BadInput("Give --side twice: first the aggressors, then the others.")
    return BeginFight(aggressors=listed(side[:1]), defenders=listed(side[1:]))


@COMMANDS.move(Enter)
def enter(
    foes: Annotated[list[str] | None, spelled("[OTHER]...", "More foes, after --against.")] = None,
    **fields: Any,
) -> Enter:
    if foes and not fields.get("against"):
        raise BadInput("Say which side: put --side-of or --against before the other name.")
    fields["against"] = (*fields.get("against", ()), *(foes or ()))
    return Enter(**fields)


@COMMANDS.reading(
    "odds", N_("The exact chances of each attack and defence, both ways."), "exi odds Ysolde Raider"
)
def odds(
    call: Call,
    who: Name,
    opponent: Annotated[str, character(N_("Who is attacked."), "TARGET")],
    weapon: Annotated[
        str | None, spelled("--with WEAPON|hands", "Otherwise the first that is not ranged.")
    ] = None,
    close: Annotated[
        bool, spelled("--close", "A shot or a throw that can be counterattacked.")
    ] = False,
) -> Answer:
    from campaign_ledger.application.exi import reads

    return call.read(partial(reads.odds, close=close), who, opponent, weapon)
