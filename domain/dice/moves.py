"""A roll outside any game's rules, and a table's salt."""

from collections.abc import Mapping
from typing import Annotated

from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input, Own
from campaign_ledger.domain.engine.events import GM_ONLY, Audience, Event
from campaign_ledger.domain.engine.fields import Label, Reason, Text, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose, Salted
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, reckon
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg

_LONG_NUMBER = 10


class Totalled(Event):
    kind = "dice.totalled"
    expression: str
    total: int

    def headline(self) -> Mapping[str, str | int]:
        return {"total": self.total}


class FreeRoll(Move):
    kind = "dice.roll"
    about = About(
        "Roll",
        "Roll any dice, outside a game's rules.",
        '2d6+3 --for "the weather"',
        "d100 --by Onegin --hidden",
        by="actor",
        rolls=True,
        command="roll",
    )

    expression: Annotated[
        Text, Own("EXPR", "Dice", "Like 2d6+3, 1T100, д10 or d%.", read=" ".join, tries=["d6"])
    ]
    what_for: Annotated[Text | None, Own("--for TEXT", "What for", "What it decides.")] = None
    by: Annotated[Who | None, Input("--by NAME", "Character", "Whose roll it is.", actor=True)] = (
        None
    )
    hidden: Annotated[bool, Input("--hidden", "Hidden", "Only the GM sees it.")] = False
    to: Annotated[
        Who | None, Input("--to NAME", "Shown to", "Only the GM and this character see it.")
    ] = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        if self.to:
            return (self.to,)
        return GM_ONLY if self.hidden else None

    def decide(self, decision: Decision) -> None:
        sides, signs, bonus, text = read_expression(self.expression)
        if self.by:
            decision.campaign.require_active(self.by)
        seen_by = self.seen_by(decision.campaign)
        purpose = Purpose("dice.roll", self.by, detail=self.what_for or None)
        faces = decision.roll(purpose, sides, seen_by)
        modifier = Modifier(amount=bonus, reason="dice.bonus")
        reckoned = reckon(purpose, sides, faces, [modifier], signs=signs)
        decision.record(reckoned, seen_by)
        decision.record(Totalled(expression=text, total=reckoned.total), seen_by)


class Salt(Move):
    """A player's words go into every later roll of the newest table, once."""

    kind = "dice.salt"
    about = About(
        "Salt the dice",
        "Mix a player's words into every later roll of the newest table.",
        '"8304 1177 5629 0461" --from Tatiana',
        by="actor",
    )
    revisable = False
    words: Annotated[Reason, Own("WORDS", "Salt", "Best of all, a long number.")]
    author: Annotated[
        Label, Input("--from TEXT", "From", "Who gave them.", actor=True, tries=["GM"])
    ]

    def decide(self, decision: Decision) -> None:
        table = decision.ledger_state.tables[-1]
        if table.words is not None:
            raise Refused(
                "dice.one-salt",
                "Dice table {table} got its salt at #{entry}. A table has only one.",
                table=table.number,
                entry=table.salted_at,
            )
        if sum(map(str.isdecimal, self.words)) < _LONG_NUMBER:
            decision.warn(
                msg(
                    "A number of {digits} digits or more makes a better salt: it is hard to "
                    "guess, and unlike letters it has no look-alikes.",
                    digits=_LONG_NUMBER,
                )
            )
        decision.record(Salted(table=table.number, words=self.words, author=self.author))
