"""Setting, changing and handing over counters."""

from typing import Annotated, ClassVar

from campaign_ledger.domain.dice.amounts import Amount, PositiveAmount
from campaign_ledger.domain.dice.formulas import read_formula
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, Own
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.fields import Label, Number, Reason, Who
from campaign_ledger.domain.engine.lookup import unknown
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.house.events import CounterChanged, Veiled
from campaign_ledger.domain.house.setup import Least, Most, counter_names, require_in_order
from campaign_ledger.domain.house.state import HOUSE, LARGEST_VALUE, Held, audience, held_by, named
from campaign_ledger.domain.messages import msg

CounterName = Annotated[Label, Own("COUNTER", "Counter", "Its name.", choices=counter_names)]
_REASON = Own("--reason TEXT", "Reason", "Why, for all who see the change.")
AnyReason = Annotated[Reason | None, _REASON]


def find_counter(campaign: Campaign, typed: str) -> str:
    names = list(HOUSE.of(campaign).counters)
    if found := named(typed, names):
        return found
    missing = msg(
        "There is no counter “{counter}”; {action[house.counter]} defines one.", counter=typed
    )
    raise unknown(typed, names, "house.counter", missing)


def _limits(campaign: Campaign, counter: str, held: Held) -> tuple[int, int]:
    least, most = HOUSE.of(campaign).bounds(counter, held)
    return -LARGEST_VALUE if least is None else least, LARGEST_VALUE if most is None else most


def _after(campaign: Campaign, counter: str, held: Held, asked: int) -> int:
    """A change stops at a bound. A value that new bounds have left outside is not pulled in."""
    least, most = _limits(campaign, counter, held)
    return max(min(least, held.value), min(held.value + asked, max(most, held.value)))


def _record(
    decision: Decision,
    who: str,
    counter: str,
    held: Held,
    total: int,
    *,
    asked: int,
    reason: str,
    note: str | None,
    other: str | None = None,
) -> None:
    seen_by = audience(decision.campaign, who, counter)
    if seen_by is not None:
        decision.record(Veiled(who=who))
    changed = CounterChanged(
        who=who,
        counter=counter,
        asked=asked,
        change=total - held.value,
        total=total,
        least=held.least,
        most=held.most,
        reason=reason,
        note=note,
        other=other,
        veiled=None if seen_by is None else True,
    )
    decision.record(changed, seen_by)


class _OfACounter(Move):
    who: Actor
    counter: CounterName

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return audience(campaign, self.who, find_counter(campaign, self.counter))


class SetCounter(_OfACounter):
    """The bounds that it gives are the character's own from then on."""

    kind = "house.set"
    about = About(
        "Set a counter",
        "Set a character's counter, and perhaps their own bounds for it.",
        "Wren hp 14 --most 14",
        gms_word=True,
    )

    number: Annotated[Number, Input("N", "Value", "Its new value.")]
    least: Least = None
    most: Most = None
    reason: AnyReason = None

    def decide(self, decision: Decision) -> None:
        campaign = decision.campaign
        counter = find_counter(campaign, self.counter)
        campaign.require_active(self.who)
        held = known(held_by(campaign, self.who, counter))
        held = held._replace(
            least=held.least if self.least is None else self.least,
            most=held.most if self.most is None else self.most,
        )
        least, most = _limits(campaign, counter, held)
        require_in_order(least, most)
        total, asked = max(least, min(self.number, most)), self.number - held.value
        _record(
            decision, self.who, counter, held, total, asked=asked, reason="set", note=self.reason
        )


class _Change(_OfACounter):
    """`@name` in the amount is a counter of whoever acts: `by`, or else the character."""

    sign: ClassVar[int]

    amount: Annotated[
        Amount, Own("AMOUNT", "Amount", "A number, dice like 2d6+@might, or a macro.", tries=[1])
    ]
    reason: Annotated[Reason, _REASON]
    by: Annotated[Who | None, Input("--by NAME", "Done by", "Who does it, and rolls.")] = None
    hidden: Annotated[bool, Input("--hidden", "Hidden", "Only the GM sees the dice.")] = False

    @property
    def on_gms_word(self) -> bool:
        return isinstance(self.amount, int)

    def decide(self, decision: Decision) -> None:
        campaign, actor = decision.campaign, self.by or self.who
        counter = find_counter(campaign, self.counter)
        campaign.require_active(self.who)
        campaign.require_active(actor)
        held = known(held_by(campaign, self.who, counter))
        amount = self.amount
        if isinstance(amount, str):
            formula = read_formula(campaign, actor, amount, needs_dice=False)
            # Neither the counter nor the reason is part of it, or a correction could roll afresh.
            purpose = Purpose("house.amount", actor, self.who if actor != self.who else None)
            dice_seen_by = GM_ONLY if self.hidden else None
            amount = formula.roll(
                decision, purpose, dice_seen_by, sum_seen_by=self.seen_by(campaign)
            )
        asked = self.sign * amount
        _record(
            decision,
            self.who,
            counter,
            held,
            _after(campaign, counter, held, asked),
            asked=asked,
            reason="added" if (asked or self.sign) > 0 else "taken",
            note=self.reason,
            other=self.by,
        )


class Add(_Change):
    kind = "house.add"
    about = About(
        "Add to a counter",
        "Add a number or a roll to a character's counter.",
        'Wren gold 25 --reason "The ferry job"',
        'Wren hp 2d4+2 --reason "A potion"',
        by="request",
        rolls=True,
    )
    sign = 1


class Take(_Change):
    kind = "house.take"
    about = About(
        "Take from a counter",
        "Take a number or a roll from a character's counter.",
        'Troll hp "d8+@might" --by Wren --reason "Her sabre"',
        by="request",
        rolls=True,
    )
    sign = -1


def _takers(draft: Draft) -> list[str]:
    """Nobody, for one who is known to have nothing to give."""
    campaign = draft.campaign
    for counter in HOUSE.of(campaign).counters:
        held = held_by(campaign, draft.who, counter) if draft.who else None
        if held is None or _after(campaign, counter, held, -1) < held.value:
            return list(campaign.roster)
    return []


class Give(Move):
    """A number is moved in full or not at all. Of a roll, as much is moved as both bounds allow,
    since a refusal would show dice that are not in the ledger.
    """

    kind = "house.give"
    about = About(
        "Hand over",
        "Move some of a counter from one character to another.",
        'Wren Osk gold 10 --reason "His share"',
        'Osk Wren gold 2d6 --reason "A night at cards"',
        by="request",
        rolls=True,
        gms_word=True,
    )

    who: Actor
    other: Annotated[Who, Own("OTHER", "To", "Who gets it.", choices=_takers)]
    counter: CounterName
    number: Annotated[
        PositiveAmount, Own("N", "Amount", "A number, dice like 2d6+@might, or a macro.", tries=[1])
    ]
    reason: AnyReason = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        counter = find_counter(campaign, self.counter)
        one, other = (audience(campaign, who, counter) for who in (self.who, self.other))
        return None if one is None or other is None else tuple(dict.fromkeys((*one, *other)))

    def decide(self, decision: Decision) -> None:
        campaign = decision.campaign
        counter = find_counter(campaign, self.counter)
        if self.who == self.other:
            raise Refused(self.kind, "A transfer takes two different characters.")
        campaign.require_active(self.who)
        campaign.require_active(self.other)
        giver, to_give = self._room(campaign, self.who, counter, -1)
        taker, to_take = self._room(campaign, self.other, counter, 1)
        amount = self.number
        if isinstance(amount, str):
            formula = read_formula(campaign, self.who, amount, needs_dice=False)
            purpose = Purpose("house.amount", self.who, self.other)
            amount = max(formula.roll(decision, purpose, sum_seen_by=self.seen_by(campaign)), 0)
        moved = min(amount, to_give, to_take)
        for who, other, held, room, sign, reason in (
            (self.who, self.other, giver, to_give, -1, "given"),
            (self.other, self.who, taker, to_take, 1, "received"),
        ):
            _record(
                decision,
                who,
                counter,
                held,
                held.value + sign * moved,
                asked=sign * (amount if room == moved else moved),
                reason=reason,
                note=self.reason,
                other=other,
            )

    def _room(self, campaign: Campaign, who: str, counter: str, sign: int) -> tuple[Held, int]:
        """Their counter, and how far it can go that way: enough for the number, or 1 for dice."""
        held = known(held_by(campaign, who, counter))
        least, most = _limits(campaign, counter, held)
        room = max(most - held.value if sign > 0 else held.value - least, 0)
        if room < (self.number if isinstance(self.number, int) else 1):
            values = {"name": campaign.name(who), "counter": counter, "room": room}
            if sign < 0:
                raise Refused(self.kind, "{name} can give at most {room} ({counter}).", **values)
            raise Refused(self.kind, "{name} can take at most {room} more ({counter}).", **values)
        return held, room
