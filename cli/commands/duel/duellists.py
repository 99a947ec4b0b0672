"""Joining, and what is done to a duellist outside a duel."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.command import (
    BioOption,
    Commands,
    Name,
    PlayerOption,
    PortraitOption,
    ReasonOption,
    character,
)
from campaign_ledger.domain import duel
from campaign_ledger.domain.duel.perks import PERKS
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.recording(
    "join",
    N_("Put a duellist on the roster, with 3 points of perks."),
    'duel join "Eugene Onegin" --perk accuracy:2 --perk cold-blood --player quill',
)
def join(
    files: Files,
    name: Annotated[str, Argument(metavar="NAME", help=N_("The character's whole name."))],
    perk: Annotated[
        list[str] | None,
        Option(
            "--perk",
            metavar="PERK",
            autocompletion=lambda: list(PERKS),
            help=N_(
                "Once for each: quickness, accuracy, endurance (these three also as :2), "
                "angel-of-death, medicine, spotless-honor, mark-of-vice, fortune, hot-temper, "
                "socialite, observant, sarcasm, iron-will, cold-blood."
            ),
        ),
    ] = None,
    player: PlayerOption = None,
    bio: BioOption = None,
    portrait: PortraitOption = None,
    commoner: Annotated[
        bool, Option("--commoner", help=N_("On the roster, but never in a duel."))
    ] = False,
) -> duel.Join:
    return duel.Join(
        name=name,
        perks=tuple(perk or ()),
        player=player,
        bio=bio,
        portrait=files.portrait(portrait),
        commoner=commoner,
    )


@COMMANDS.recording(
    "lend",
    N_("Heal another duellist fully with medicine, once in the campaign."),
    "duel lend Tatiana Lensky",
)
def lend(
    who: Name, patient: Annotated[str, character(N_("Who is healed."), "PATIENT")]
) -> duel.Lend:
    return duel.Lend(who=who, patient=patient)


@COMMANDS.recording("retire", N_("Leave the game, keeping the points."), "duel retire Onegin")
def retire(who: Name) -> duel.Retire:
    return duel.Retire(who=who)


@COMMANDS.recording(
    "adjust",
    N_("Add to a duellist's values by the GM's word. A number may be negative."),
    'duel adjust Onegin --honor -1 --reason "Came an hour late"',
)
def adjust(
    who: Name,
    reason: ReasonOption,
    honor: Annotated[int, Option("--honor", metavar="N", help=N_("Added to Honor."))] = 0,
    vice: Annotated[int, Option("--vice", metavar="N", help=N_("Added to Vice."))] = 0,
    wounds: Annotated[int, Option("--wounds", metavar="N", help=N_("Added to the wounds."))] = 0,
    points: Annotated[int, Option("--points", metavar="N", help=N_("Added to the points."))] = 0,
) -> duel.Adjust:
    return duel.Adjust(who=who, honor=honor, vice=vice, wounds=wounds, points=points, reason=reason)
