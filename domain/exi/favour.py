"""A god's favour: one die is rolled again after its result was seen."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, StatedReason
from campaign_ledger.domain.engine.fields import Number, Who
from campaign_ledger.domain.engine.history import History
from campaign_ledger.domain.engine.reroll_events import AGAIN, SetAside
from campaign_ledger.domain.engine.rerolls import LateRoll, Rerolling
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events.characters import Favoured
from campaign_ledger.domain.exi.state import WORLD, figure


def open_rolls(history: History, who: str) -> dict[int, Roll]:
    """The dice of someone's last move that can be rolled again, by the entries that made them."""
    move = WORLD.of(history.campaign).last_rolls.get(who)
    entries = history.version(move).entries if move else ()
    set_aside = {each.event.roll for each in entries if isinstance(each.event, SetAside)}
    rolls = {
        each.event.made_at(each.seq): each.event
        for each in entries
        if isinstance(each.event, Roll) and each.event.rule != AGAIN
    }
    return {seq: roll for seq, roll in rolls.items() if seq not in set_aside}


def _latest_first(last_rolls: Mapping[str, int]) -> list[str]:
    return sorted(last_rolls, key=lambda who: -last_rolls[who])


def _lately_rolled(draft: Draft) -> list[str]:
    return _latest_first(WORLD.of(draft.campaign).last_rolls)


class Reroll(Rerolling):
    """Any one die of their last move, or of the attack that they have just met. That move is
    decided anew, and its other dice keep their faces. It can be asked for until they act, roll or
    are attacked again, and within the day.
    """

    kind = "exi.reroll"
    about = About(
        "A god's favour",
        "Roll one die of a character's last move again, and decide that move anew.",
        'Ysolde --roll 42 --reason "The Slow River hears her"',
        rolls=True,
        gms_word=True,
    )

    who: Annotated[
        Who, Input("NAME", "Character", "Whom the god favours.", actor=True, choices=_lately_rolled)
    ]
    roll: Annotated[Number, Input("--roll N", "Roll", "The number that stands beside the roll.")]
    reason: StatedReason

    @classmethod
    def worth_trying(cls, history: History, who: str | None) -> Iterator[Mapping[str, object]]:
        for each in [who] if who else _latest_first(WORLD.of(history.campaign).last_rolls):
            if history.campaign.roster[each].status != "retired":
                yield from ({"who": each, "roll": seq} for seq in open_rolls(history, each))

    def named_roll(self) -> int:
        return self.roll

    def require_in_time(self, late: LateRoll) -> None:
        figure(late.now, self.who)
        if late.now.roster[self.who].status == "retired":
            late.now.require_active(self.who)
        if WORLD.of(late.now).last_rolls.get(self.who) != late.move.number:
            raise Refused(
                "exi.reroll",
                "Roll #{entry} is not of the last move of {name}. A die can be rolled again only "
                "until they act, roll or are attacked again, and within the day.",
                entry=self.roll,
                name=late.now.name(self.who),
            )

    def decide(self, decision: Decision) -> None:
        figure(decision.campaign, self.who)
        decision.record(Favoured(who=self.who, reason=self.reason))
        self.ask_again(decision)
