"""`magic`: the moves of the Drager og Dæmoner magic chapter, their odds, and its spells."""

from contextlib import suppress
from typing import Annotated, Any

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.magic.arms.attacks import Attack
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.world.inputs import SPELL
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading(
    "odds",
    N_("The odds of a cast, and its risk to the caster. Nothing is recorded."),
    "magic odds Ylva LYN --grade 3 --target Grum",
    model=Incantation,
)
def odds(call: Call, **fields: Any) -> Answer:
    from campaign_ledger.application.magic import reads

    return call.read(reads.odds, **fields)


@COMMANDS.reading(
    "attack-odds",
    N_("The odds of an attack with a weapon. Nothing is recorded."),
    "magic attack-odds Grum Troll --with axe",
    model=Attack,
)
def attack_odds(call: Call, **fields: Any) -> Answer:
    from campaign_ledger.application.magic import reads

    return call.read(reads.attack_odds, **fields)


@COMMANDS.tool("spells", N_("All spells, or what one does."), "magic spells", "magic spells ILD")
def spells(
    call: Call,
    spell: Annotated[
        str | None, spelled("SPELL", SPELL.help, autocompletion=lambda: list(SPELL.completes))
    ] = None,
) -> Answer:
    from campaign_ledger.application.magic import reads

    # The catalogue needs no campaign, but speaks the language of one that is there.
    with suppress(LedgerError):
        call.ledger()
    return reads.spells(spell)
