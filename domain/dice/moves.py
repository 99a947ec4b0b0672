"""A roll outside any game's rules, and a table's salt."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input, Own
from campaign_ledger.domain.engine.events import Audience, Event
from campaign_ledger.domain.engine.fields import Label, Reason, Text, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose, Salted
from campaign_ledger.domain.engine.secrets import Hidden, ShownTo, audience
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg

_LONG_NUMBER = 10
_MOST_TIMES = 100
_FULL_NOTATION = 2
"""Before this revision, `d66` had 66 sides."""


class Totalled(Event):
    kind = "dice.totalled"
    expression: str
    total: int
    totals: tuple[int, ...] | None = None
    """Of a roll that was repeated. `total` is then their sum."""

    def headline(self) -> Mapping[str, Any]:
        return {"total": self.total} | ({"totals": list(self.totals)} if self.totals else {})


class FreeRoll(Move):
    kind = "dice.roll"
    about = About(
        "Roll",
        "Roll any dice, outside a game's rules.",
        '2d6+3 --for "the weather"',
        "d100 --by Onegin --hidden",
        "4d6kh3 --times 6",
        '"5d10>=8" --odds',
        by="actor",
        rolls=True,
        command="roll",
    )
    core_revision = _FULL_NOTATION

    expression: Annotated[
        Text,
        Own(
            "EXPR",
            "Dice",
            "Like 2d6+3, д10, 4d6kh3, 2d6! or 5d10>=8; or a macro.",
            read=" ".join,
            tries=["d6"],
        ),
    ]
    what_for: Annotated[Text | None, Own("--for TEXT", "What for", "What it decides.")] = None
    by: Annotated[Who | None, Input("--by NAME", "Character", "Whose roll it is.", actor=True)] = (
        None
    )
    hidden: Hidden = False
    to: ShownTo = None
    times: Annotated[
        Annotated[int, Field(ge=1, le=_MOST_TIMES)] | None,
        Own("--times N", "Times", "Make the same roll so many times."),
    ] = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return audience(self.to, hidden=self.hidden)

    def decide(self, decision: Decision) -> None:
        # Every command loads this module, and few of them read dice.
        from campaign_ledger.domain.dice.formulas import Formula, narrowest, read_formula
        from campaign_ledger.domain.dice.notation import read_expression, require_repeatable

        campaign, full = decision.campaign, decision.revision >= _FULL_NOTATION
        if full:
            formula = read_formula(campaign, self.by, self.expression)
        else:
            formula = Formula(read_expression(self.expression, tens_and_units=False), None, {})
        require_repeatable(formula.expression, self.times or 1)
        if self.by:
            campaign.require_active(self.by)
        seen_by = self.seen_by(campaign)
        details = (formula.macro, self.what_for, formula.expression.comment)
        purpose = Purpose("dice.roll", self.by, detail=", ".join(filter(None, details)) or None)
        totals = tuple(
            formula.roll(decision, purpose, seen_by, by_term=full) for _ in range(self.times or 1)
        )
        totalled = Totalled(
            expression=formula.expression.text,
            total=sum(totals),
            totals=totals if self.times else None,
        )
        decision.record(totalled, narrowest(seen_by, formula.seen_by))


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
