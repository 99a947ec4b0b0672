"""What a table's game is made of: its characters, counters and macros."""

import re
from contextlib import suppress
from typing import Annotated

from campaign_ledger.domain.campaign.characters import Joining, newcomer
from campaign_ledger.domain.campaign.mobs import Count, mob_names
from campaign_ledger.domain.dice.expressions import Number as Constant
from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own
from campaign_ledger.domain.engine.fields import Label, Number, Text
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.house.events import CounterDefined, Joined, MacroDefined
from campaign_ledger.domain.house.state import HOUSE, named

MOST_OF_A_KIND = 200
_NAME = re.compile(r"[^\W\d_][\w '’-]{0,59}")


class Join(Joining):
    kind = "house.join"
    about = About(
        "Join",
        "Put a character on the roster, for a game with your own rules.",
        'Wren --player Sofie --bio "A smuggler"',
        '"Bog Troll" --npc',
        by="request",
    )

    name: Annotated[str, Own("NAME", "Name", "The character's whole name.")]
    npc: Annotated[bool, Input("--npc", "NPC", "Only the GM sees their counters.")] = False
    count: Count = None

    def decide(self, decision: Decision) -> None:
        joined = {who for who, each in HOUSE.of(decision.campaign).sheets.items() if each.joined}
        for name in mob_names(decision.campaign, self.name, self.count, joined):
            who = newcomer(decision.campaign, name, joined, self.kind)
            self.enrol(decision, name)
            decision.record(Joined(who=who, npc=self.npc))


def counter_names(draft: Draft) -> list[str]:
    return list(HOUSE.of(draft.campaign).counters)


Least = Annotated[Number | None, Input("--least N", "Least", "It never goes below this.")]
Most = Annotated[Number | None, Input("--most N", "Most", "It never goes above this.")]


def require_in_order(least: int | None, most: int | None) -> None:
    if least is not None and most is not None and least > most:
        raise Refused(
            "house.bounds",
            "The least value, {least}, is above the greatest, {most}.",
            least=least,
            most=most,
        )


def require_room(names: list[str], rule: str) -> None:
    """For one more counter, macro or condition beside `names`."""
    if len(names) >= MOST_OF_A_KIND:
        raise Refused(rule, "There can be at most {limit} of these.", limit=MOST_OF_A_KIND)


def _name_among(typed: str, names: list[str], rule: str) -> str:
    """A name that is taken keeps its spelling, since events and rolls go by it."""
    if found := named(typed, names):
        return found
    if not _NAME.fullmatch(name := " ".join(typed.split())):
        raise Refused(
            rule,
            "“{name}” cannot be a name here. Begin with a letter, and use up to 60 letters, "
            "digits, spaces and hyphens.",
            name=name,
        )
    require_room(names, rule)
    return name


class DefineCounter(Move):
    """Defining it anew changes no value that has been set or changed."""

    kind = "house.counter"
    about = About(
        "Define a counter",
        "Give every character a counter, or define one anew.",
        "gold --least 0",
        "sanity --start 60 --least 0 --most 99 --secret",
    )

    counter: Annotated[Label, Input("COUNTER", "Counter", "Its name.", tries=["gold"])]
    start: Annotated[
        Number | None, Input("--start N", "Start", "What everyone begins with; otherwise 0.")
    ] = None
    least: Least = None
    most: Most = None
    secret: Annotated[bool, Input("--secret", "Secret", "Only its owner and the GM see it.")] = (
        False
    )

    def decide(self, decision: Decision) -> None:
        counters, start = HOUSE.of(decision.campaign).counters, self.start or 0
        name = _name_among(self.counter, list(counters), self.kind)
        require_in_order(self.least, self.most)
        too_low = self.least is not None and start < self.least
        too_high = self.most is not None and start > self.most
        if too_low or too_high:
            raise Refused(
                "house.bounds",
                "The starting value, {start}, lies outside the bounds. Give "
                "{field[house.counter.start]} within them.",
                start=start,
            )
        if name in counters and counters[name].secret and not self.secret:
            raise Refused(
                self.kind,
                "The counter “{counter}” is secret, and stays so. Add "
                "{field[house.counter.secret]}, or {action[amend]} move #{move}.",
                counter=name,
                move=counters[name].move,
            )
        decision.record(
            CounterDefined(
                counter=name, start=start, least=self.least, most=self.most, secret=self.secret
            )
        )


class DefineMacro(Move):
    kind = "house.macro"
    about = About(
        "Define a macro",
        "Name a roll, so that the name can stand in place of dice.",
        'stealth "d20+@agility"',
        'shoot "@aim d6>=5"',
    )

    macro: Annotated[Label, Input("MACRO", "Macro", "Its name.", tries=["luck"])]
    expression: Annotated[
        Text,
        Input(
            "EXPR",
            "Dice",
            "@name in it is the counter of whoever rolls.",
            read=" ".join,
            tries=["d6"],
        ),
    ]

    def decide(self, decision: Decision) -> None:
        campaign = decision.campaign
        if _reads_as_dice(self.macro):
            raise Refused(
                self.kind, "“{name}” reads as dice. Choose another name.", name=self.macro
            )
        name = _name_among(self.macro, list(HOUSE.of(campaign).macros), self.kind)
        require_readable(campaign, self.expression)
        decision.record(MacroDefined(macro=name, expression=self.expression.strip()))


def _reads_as_dice(name: str) -> bool:
    with suppress(BadInput):
        return bool(read_expression(name))
    return False


def require_readable(campaign: Campaign, expression: str) -> None:
    """Whatever depends on a counter's value is checked when someone rolls."""

    def counter(typed: str) -> Constant | None:
        name = named(typed, HOUSE.of(campaign).counters)
        return Constant(1, name) if name else None

    read_expression(expression, counter, for_anyone=True)
