"""Casting, its odds, and the catalogue of spells."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, Name, ReasonOption
from campaign_ledger.cli.commands.magic.options import (
    Choice,
    Size,
    Spell,
    Targets,
    Thing,
    parts_of,
    spell_argument,
    valued,
)
from campaign_ledger.cli.context import Call
from campaign_ledger.domain import magic
from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.magic.choices import Doubled, Incantation
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import N_

COMMANDS = Commands()
F = TypeVar("F", bound=Callable[..., Any])


def _sphere(typed: str) -> magic.Sphere:
    dice, names = parts_of(typed, "#:(.*)", "--sphere 2:Grum,Snik")
    return magic.Sphere(dice=int(dice), targets=listed([names]))


def _share(typed: str) -> magic.Share:
    grades, weapon = parts_of(typed, "#:(.+)", "--weapon 2:sword")
    return magic.Share(grades=int(grades), weapon=weapon)


def _wall(typed: str) -> tuple[int, int, int]:
    thickness, height, length = map(int, parts_of(typed, "#[xX×х]#[xX×х]#", "--wall 1x3x5"))
    return thickness, height, length


def _one_of(flag: str, metavar: str, help: str) -> Any:
    return Option(flag, metavar=metavar, case_sensitive=False, help=help)


def _incantation(
    who: Name,
    spell: Spell,
    grade: Annotated[int, valued("--grade", N_("The grade, which is also the cost."), "E")] = 1,
    targets: Targets = None,
    thing: Thing = None,
    willing: Annotated[bool, Option("--willing", help=N_("The targets do not resist."))] = False,
    choice: Choice = None,
    sacrifice: Annotated[
        bool, Option("--sacrifice", help=N_("The wizard spends every power point, and dies."))
    ] = False,
    book_of: Annotated[
        str | None, valued("--book-of", N_("Read it from this wizard's book."), "NAME")
    ] = None,
    double: Annotated[
        Doubled | None,
        _one_of("--double", "WHAT", N_("What a perfect doubles: range, duration or damage.")),
    ] = None,
    perfect: Annotated[
        bool, Option("--perfect", help=N_("With magic.criticals gm: a success is perfect."))
    ] = False,
    fumble: Annotated[
        bool, Option("--fumble", help=N_("With magic.criticals gm: a failure is a fumble."))
    ] = False,
    distance: Annotated[
        int | None, valued("--distance", N_("Squares to the target, to check the range."))
    ] = None,
    spheres: Annotated[
        list[str] | None,
        valued("--sphere", N_("ILD, FROST: a sphere's dice, and who is in it."), "DICE:NAME,..."),
    ] = None,
    weapons: Annotated[
        list[str] | None,
        valued("--weapon", N_("Weapon spells: one weapon's share of the grades."), "GRADES:TEXT"),
    ] = None,
    size: Size = None,
    volume: Annotated[
        int | None, valued("--volume", N_("ANTIMAGI, BESKYTTELSE: the m³ to cover."))
    ] = None,
    fall: Annotated[int | None, valued("--fall", N_("LØFT: the fall to brake."), "METRES")] = None,
    vehicle: Annotated[
        bool, Option("--vehicle", help=N_("LØFT: the object moves along the ground."))
    ] = False,
    longer: Annotated[
        int | None, valued("--longer", N_("FORSEGLE, LYS, MØRKE: further grades that buy time."))
    ] = None,
    wall: Annotated[
        str | None, valued("--wall", N_("STENMUR: thickness, height and length in m."), "1x3x3")
    ] = None,
    form: Annotated[
        Literal["animal", "plant", "mineral"] | None,
        _one_of("--form", "KIND", N_("FORVANDLE: the new form is animal, plant or mineral.")),
    ] = None,
    moving: Annotated[
        bool, Option("--moving", help=N_("BILLEDLIGGØRE: the caster keeps the image moving."))
    ] = False,
    word: Annotated[
        bool, Option("--word", help=N_("SYN: roll for the object's magic word."))
    ] = False,
    effect: Annotated[
        int | None, valued("--effect", N_("OPLØSE, MØRKE, ÅBNE: the effect's number in `status`."))
    ] = None,
) -> Incantation:
    return Incantation(
        who=who,
        spell=spell,
        grade=grade,
        targets=tuple(targets or ()),
        thing=thing,
        willing=willing or None,
        choice=choice,
        sacrifice=sacrifice or None,
        book_of=book_of,
        double=double,
        perfect=perfect or None,
        fumble=fumble or None,
        distance=distance,
        spheres=tuple(map(_sphere, spheres or ())) or None,
        weapons=tuple(map(_share, weapons or ())) or None,
        size=size,
        volume=volume,
        fall=fall,
        vehicle=vehicle or None,
        longer=longer,
        wall=None if wall is None else _wall(wall),
        form=form,
        moving=moving or None,
        word=word or None,
        effect=effect,
    )


def _takes_a_cast(function: F) -> F:
    """Put the options of a cast in the place of the function's `**options`."""
    *handed, _options = inspect.signature(function).parameters.values()
    shared = inspect.signature(_incantation).parameters.values()
    vars(function)["__signature__"] = inspect.Signature([*handed, *shared])
    return function


@COMMANDS.recording(
    "cast",
    N_("Prepare and cast one spell: a round from memory, 5 minutes from a book."),
    "magic cast Zot ILD --grade 2 --target Grum",
    "magic cast Zot ILD --grade 4 --sphere 3:Grum,Snik --sphere 1:Rat --dice 17,4,4,1,6",
    "magic cast Ylva OPLØSE --grade 3 --target Grum --choice VÆRN",
    rolls=True,
)
@_takes_a_cast
def cast(**options: Any) -> magic.Cast:
    return magic.Cast(**dict(_incantation(**options)))


@COMMANDS.recording(
    "prepare",
    N_("Declare one of several spells for the coming round."),
    "magic prepare Zot ILD --grade 2 --target Grum",
)
@_takes_a_cast
def prepare(**options: Any) -> magic.Prepare:
    return magic.Prepare(**dict(_incantation(**options)))


@COMMANDS.recording(
    "round",
    N_("Cast the prepared spells in their order, but OPLØSE first."),
    "magic round",
    rolls=True,
)
def cast_round() -> magic.Round:
    return magic.Round()


@COMMANDS.recording(
    "backfire",
    N_("Say how a fumble turns around. With a target, the spell strikes it unopposed."),
    'magic backfire Zot --target Troll --reason "The shield goes to the troll"',
    rolls=True,
)
def backfire(
    who: Name,
    reason: ReasonOption,
    targets: Targets = None,
    spell: Annotated[
        str | None, valued("--spell", N_("The spell that it turns into."), "SPELL")
    ] = None,
    choice: Choice = None,
    thing: Thing = None,
    size: Size = None,
) -> magic.Backfire:
    return magic.Backfire(
        who=who,
        reason=reason,
        targets=tuple(targets or ()),
        spell=spell,
        choice=choice,
        thing=thing,
        size=size,
    )


@COMMANDS.reading(
    "odds",
    N_("The odds of a cast, and its risk to the caster. Nothing is recorded."),
    "magic odds Ylva LYN --grade 3 --target Grum",
)
@_takes_a_cast
def odds(view: View, **options: Any) -> Answer:
    from campaign_ledger.projections import magic as projections
    from campaign_ledger.wording.magic.pages import odds_page

    found = projections.odds(view, _incantation(**options))
    return Answer(lambda: found, lambda: odds_page(found))


@COMMANDS.tool("spells", N_("All spells, or what one does."), "magic spells", "magic spells ILD")
def spells(call: Call, spell: Annotated[str | None, spell_argument()] = None) -> Answer:
    from campaign_ledger.projections import magic as projections
    from campaign_ledger.wording.magic.catalogue import spell_page, spells_page

    # The catalogue needs no campaign, but speaks the language of one that is there.
    with suppress(LedgerError):
        call.ledger()
    rows = projections.spells(spell)
    if spell is None:
        return Answer(lambda: rows, lambda: spells_page(rows))
    return Answer(lambda: rows[0], lambda: spell_page(rows[0]))
