"""Gear, items and crafts."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.command import Commands, EncodingOption, Name
from campaign_ledger.cli.commands.exi.options import Targets
from campaign_ledger.domain import exi
from campaign_ledger.domain.exi.gear import Gear
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Thing = Annotated[str, Argument(metavar="THING", help=N_("The thing's name."))]
Count = Annotated[int, Option("--count", metavar="N", help=N_("How many are added."))]
Cost = Annotated[
    int, Option("--cost", metavar="N", help=N_("Taken from their money. Below 0 it is a sale."))
]
Weight = Annotated[
    str | None,
    Option(
        "--weight",
        metavar="CLASS",
        help=N_("very-heavy, heavy, medium, light (if not given) or very-light."),
    ),
]


@COMMANDS.recording(
    "give",
    N_("Give weapons, armour, a shield, accessories or items from a file."),
    "exi give Ysolde loot.toml --cost 15",
)
def give(
    files: Files,
    who: Name,
    file: Annotated[str, Argument(metavar="FILE", help=N_("They are written as on a sheet."))],
    cost: Cost = 0,
    encoding: EncodingOption = None,
) -> exi.Give:
    from campaign_ledger.application.exi.sheet_files import read_part

    return exi.Give(who=who, gear=read_part(Gear, files, file, encoding), cost=cost)


@COMMANDS.recording(
    "item",
    N_("Add to the count of an item, which may be new. The count may be negative."),
    "exi item Ysolde Rope --weight medium --cost 2",
    "exi item Ysolde Rations --count -1",
)
def item(
    who: Name, name: Thing, count: Count = 1, weight: Weight = None, cost: Cost = 0
) -> exi.Stock:
    return exi.Stock(who=who, item=name, count=count, weight=weight, cost=cost)


@COMMANDS.recording(
    "ammo", N_("Add to a ranged weapon's shots."), "exi ammo Corvin Crossbow --count 10 --cost 3"
)
def ammo(who: Name, weapon: Thing, count: Count, cost: Cost = 0) -> exi.Supply:
    return exi.Supply(who=who, weapon=weapon, count=count, cost=cost)


@COMMANDS.recording("drop", N_("Lose or sell a thing."), "exi drop Ysolde Helmet --cost -5")
def drop(who: Name, thing: Thing, cost: Cost = 0) -> exi.Drop:
    return exi.Drop(who=who, thing=thing, cost=cost)


@COMMANDS.recording(
    "equip", N_("Take a thing from the pack, to wear or use."), "exi equip Ysolde Helmet"
)
def equip(who: Name, thing: Thing) -> exi.Equip:
    return exi.Equip(who=who, thing=thing)


@COMMANDS.recording("stow", N_("Put a thing in the pack."), "exi stow Ysolde Helmet")
def stow(who: Name, thing: Thing) -> exi.Stow:
    return exi.Stow(who=who, thing=thing)


@COMMANDS.recording(
    "use",
    N_("Use up one item. In a fight it needs one's own round, and does not spend it."),
    "exi use Corvin Salve Ysolde",
)
def use(who: Name, thing: Thing, targets: Targets = None) -> exi.UseItem:
    return exi.UseItem(who=who, item=thing, targets=tuple(targets or ()))


@COMMANDS.recording(
    "craft", N_("Make an item by one's craft."), "exi craft Ysolde Net --from Rope --weight medium"
)
def craft(
    who: Name,
    name: Thing,
    materials: Annotated[
        list[str] | None, Option("--from", metavar="THING", help=N_("One of it is used up."))
    ] = None,
    count: Count = 1,
    weight: Weight = None,
    cost: Annotated[int, Option("--cost", metavar="N", help=N_("Taken from their money."))] = 0,
) -> exi.Craft:
    return exi.Craft(
        who=who, item=name, count=count, weight=weight, materials=tuple(materials or ()), cost=cost
    )
