"""How entering and leaving a fight are told, in every game."""

from campaign_ledger.domain.campaign.fight_changes import FightEntered, FightLeft
from campaign_ledger.wording.games import Names, Told
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line


def entered(event: FightEntered, name: Names) -> Told:
    who = name(event.who)
    if event.allies:
        allies = list(map(name, event.allies))
        text = _("{name} enters the fight. Allies: {names}.", name=who, names=allies)
    else:
        foes = list(map(name, event.foes))
        text = _("{name} enters the fight alone. Foes: {names}.", name=who, names=foes)
    return Line(text, "strong")


def left(event: FightLeft, name: Names) -> Told:
    who = name(event.who)
    if event.how == "fled":
        return Line(_("{name} flees the fight.", name=who), "strong")
    if event.how == "surrendered":
        return Line(_("{name} surrenders.", name=who), "strong")
    return Line(_("{name} leaves the fight.", name=who), "strong")
