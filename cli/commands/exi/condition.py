"""The GM's word on how characters are: well-being, health, effects, forms, company and time."""

import re
from typing import Annotated

from typer import Argument, Option

from campaign_ledger.cli.command import Commands, Name, ReasonOption, character
from campaign_ledger.domain import exi
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.gear import Effect
from campaign_ledger.domain.exi.words import ATTRIBUTE_WORDS
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


def _level(option: str) -> object:
    return Option(option, metavar="N", help=N_("From 0 to 3."))


@COMMANDS.recording(
    "feel",
    N_("Set discomforts, which come off every d24. Those not given stay."),
    "exi feel Ysolde --fatigue 2 --hunger 0",
)
def feel(
    who: Name,
    fatigue: Annotated[int | None, _level("--fatigue")] = None,
    hunger: Annotated[int | None, _level("--hunger")] = None,
    disease: Annotated[int | None, _level("--disease")] = None,
    climate: Annotated[int | None, _level("--climate")] = None,
) -> exi.Feel:
    return exi.Feel(who=who, fatigue=fatigue, hunger=hunger, disease=disease, climate=climate)


@COMMANDS.recording(
    "adjust",
    N_("Add to health or money by the GM's word. A number may be negative."),
    'exi adjust Ysolde --health 40 --reason "A night of rest"',
)
def adjust(
    who: Name,
    reason: ReasonOption,
    health: Annotated[int, Option("--health", metavar="N", help=N_("Added to health."))] = 0,
    money: Annotated[int, Option("--money", metavar="N", help=N_("Added to money."))] = 0,
) -> exi.Adjust:
    return exi.Adjust(who=who, health=health, money=money, reason=reason)


EffectName = Annotated[str, Argument(metavar="EFFECT", help=N_("Its name, which everyone sees."))]


@COMMANDS.recording(
    "effect",
    N_("Put a character under an effect, for a time or until it is lifted."),
    'exi effect Ysolde "Marsh fever" --attribute endurance=-2 --days 3',
    "exi effect Ysolde Rage --damage 5 --armour -3 --rounds 2",
)
def effect(
    who: Name,
    name: EffectName,
    attribute: Annotated[
        list[str] | None,
        Option("--attribute", metavar="ATTRIBUTE=N", help=N_("Added to an attribute.")),
    ] = None,
    ability: Annotated[
        list[str] | None, Option("--ability", metavar="ABILITY=N", help=N_("Added to an ability."))
    ] = None,
    health: Annotated[
        int | None, Option("--health", metavar="N", help=N_("Each point is 10 of full health."))
    ] = None,
    damage: Annotated[
        int | None, Option("--damage", metavar="N", help=N_("Added to damage."))
    ] = None,
    armour: Annotated[
        int | None, Option("--armour", metavar="N", help=N_("Added to armour."))
    ] = None,
    stun: Annotated[int | None, Option("--stun", metavar="N", help=N_("Rounds to lose."))] = None,
    disarm: Annotated[bool, Option("--disarm", help=N_("Bare hands until `exi rearm`."))] = False,
    rounds: Annotated[
        int | None, Option("--rounds", metavar="N", help=N_("It lasts N of their own rounds."))
    ] = None,
    days: Annotated[int | None, Option("--days", metavar="N", help=N_("It lasts N days."))] = None,
    fight: Annotated[bool, Option("--fight", help=N_("It lasts until the fight ends."))] = False,
) -> exi.Affect:
    scores = {ATTRIBUTE_WORDS.read(key): value for key, value in _amounts(attribute).items()}
    if len(scores) < len(attribute or ()):
        raise BadInput(msg("Give each attribute or ability once."))
    given = {
        "attributes": scores or None,
        "abilities": _amounts(ability) or None,
        "health_bonus": health,
        "damage_bonus": damage,
        "armour": armour,
        "stun": stun,
        "disarm": disarm or None,
        "rounds": rounds,
        "days": days,
        "until": "fight-ends" if fight else None,
    }
    return exi.Affect(who=who, name=name, effect=Effect.model_validate(given))


def _amounts(pairs: list[str] | None) -> dict[str, int]:
    amounts = {}
    for pair in pairs or ():
        found = re.fullmatch(r"(.+)[=:] ?([-+−–]?[0-9]{1,9})", pair.strip())
        if not found:
            raise BadInput(msg("Write “{typed}” as NAME=N, such as agility=-2.", typed=pair[:60]))
        if found[1] in amounts:
            raise BadInput(msg("Give each attribute or ability once."))
        amounts[found[1]] = int(re.sub("[−–]", "-", found[2]))
    return amounts


@COMMANDS.recording("lift", N_("End an effect."), 'exi lift Ysolde "Marsh fever"')
def lift(who: Name, name: EffectName) -> exi.Lift:
    return exi.Lift(who=who, name=name)


@COMMANDS.recording(
    "form",
    N_("Take an altered form, twice a day, or change back."),
    "exi form Ysolde Otter",
    "exi form Ysolde off",
)
def form(
    who: Name,
    name: Annotated[str, Argument(metavar="FORM|off", help=N_("One of the sheet's forms."))],
    extra: Annotated[bool, Option("--extra", help=N_("Allow it beyond twice a day."))] = False,
) -> exi.ChangeForm:
    return exi.ChangeForm(who=who, form=name, extra=extra)


@COMMANDS.recording(
    "new-day", N_("Begin a day: forms can be taken again, and effects run out."), "exi new-day"
)
def new_day() -> exi.NewDay:
    return exi.NewDay()


@COMMANDS.recording(
    "group",
    N_("Say who travels together, for the group rule. One name alone leaves the group."),
    "exi group Ysolde Corvin",
)
def group(
    members: Annotated[list[str], character(N_("Player characters."), "NAME...")],
) -> exi.Group:
    return exi.Group(members=tuple(members))
