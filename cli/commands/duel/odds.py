"""`duel odds`."""

from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, Name
from campaign_ledger.cli.commands.duel.duelling import Opponent, Orders, Spare, order_list
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading(
    "odds",
    N_(
        "The exact chances of an exchange, and of every other aim and delay.\n\nA declaration "
        "is the one that the options give, else the recorded one if the viewer may see it, "
        "else at the body with no delay."
    ),
    "duel odds Lensky Onegin",
    "duel odds Lensky Onegin --as Lensky --aim leg --delay 1 --opponent-aim head",
)
def odds(
    view: View,
    who: Name,
    opponent: Opponent,
    aim: Annotated[
        str | None,
        Option("--aim", metavar="AIM", help=N_("body, arm, leg, head, belly, chest or air.")),
    ] = None,
    delay: Annotated[int | None, Option("--delay", metavar="N", help=N_("0 to 3."))] = None,
    spare: Spare = False,
    fortune: Orders = None,
    perk: Annotated[
        list[str] | None,
        Option("--perk", metavar="PERK", help=N_("Suppose these perks instead, once for each.")),
    ] = None,
    opponent_aim: Annotated[
        str | None, Option("--opponent-aim", metavar="AIM", help=N_("The opponent's --aim."))
    ] = None,
    opponent_delay: Annotated[
        int | None, Option("--opponent-delay", metavar="N", help=N_("The opponent's --delay."))
    ] = None,
    opponent_spare: Annotated[
        bool, Option("--opponent-spare", help=N_("The opponent's --spare."))
    ] = False,
    opponent_fortune: Annotated[
        list[str] | None,
        Option("--opponent-fortune", metavar="ORDER,...", help=N_("The opponent's --fortune.")),
    ] = None,
    opponent_perk: Annotated[
        list[str] | None,
        Option("--opponent-perk", metavar="PERK", help=N_("The opponent's --perk.")),
    ] = None,
) -> Answer:
    from campaign_ledger.projections.duel.odds import Supposed, odds_data, work_out
    from campaign_ledger.wording.duel.odds import odds_page

    campaign = view.campaign
    own = Supposed(aim, delay, spare, order_list(fortune), perk or ())
    other = Supposed(
        opponent_aim,
        opponent_delay,
        opponent_spare,
        order_list(opponent_fortune),
        opponent_perk or (),
    )
    found = work_out(view, who, opponent, own, other)
    return Answer(lambda: odds_data(found, campaign), lambda: odds_page(found, campaign.name))
