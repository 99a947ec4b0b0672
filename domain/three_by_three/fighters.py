"""A fighter's sheet: making it, and the GM's changes to it."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from campaign_ledger.domain.campaign.characters import Joining, newcomer
from campaign_ledger.domain.campaign.mobs import Count, mob_names
from campaign_ledger.domain.dice.amounts import Amount, signed_amount
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import (
    About,
    Actor,
    Draft,
    Input,
    Own,
    StatedReason,
    listed,
)
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.fields import Label, Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message, msg, term
from campaign_ledger.domain.three_by_three import sheet_events, state
from campaign_ledger.domain.three_by_three.endings import end_decided_fights
from campaign_ledger.domain.three_by_three.hits import change_hits, restate
from campaign_ledger.domain.three_by_three.state import ARENA, FULL_HITS, ORDINARY
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES, HARMS, Attribute, Harm

RATINGS = range(1, 6)


def _require_ratings(attributes: Mapping[Attribute, int]) -> None:
    for attribute, value in attributes.items():
        if value not in RATINGS:
            raise Refused(
                "3x3.attribute",
                "An attribute is from 1 to {most}, so {attribute} cannot be {value}.",
                most=RATINGS[-1],
                attribute=msg(f"{{field[3x3.join.{attribute}]}}"),
                value=value,
            )


def _soaks(typed: Iterable[str]) -> tuple[Harm, ...]:
    resisted = {"blunt", *map(HARMS.read, typed)}
    return tuple(harm for harm in HARMS.ids if harm in resisted)


def _rating(spelling: str, label: Message) -> Input:
    return Own(spelling, label.template, "From 1 to 5; 2 if left out.", choices=RATINGS)


class Join(Joining):
    """Five attributes from 1 to 5, with no budget, and 9 hits. Every body resists blunt harm."""

    kind = "3x3.join"
    about = About(
        "New fighter",
        "Give a 3x3 sheet to a new character, or to one from another game.",
        "Boris --strength 3 --endurance 3",
        "Ghoul --agility 1 --soaks cut,bullet",
        "Bandit --npc --count 3",
        by="request",
    )

    name: Annotated[str, Own("NAME", "Name", "The fighter's whole name.")]
    strength: Annotated[Number, _rating("--strength N", term("field", "Strength"))] = ORDINARY
    agility: Annotated[Number, _rating("--agility N", term("field", "Agility"))] = ORDINARY
    endurance: Annotated[Number, _rating("--endurance N", term("field", "Endurance"))] = ORDINARY
    intellect: Annotated[Number, _rating("--intellect N", term("field", "Intellect"))] = ORDINARY
    perception: Annotated[Number, _rating("--perception N", term("field", "Perception"))] = ORDINARY
    soaks: Annotated[
        tuple[Label, ...],
        Own(
            "--soaks HARM,...",
            "Soaks",
            "What the body resists beside blunt: cut, bullet, fire, blast.",
            choices=HARMS.ids[1:],
            read=listed,
        ),
    ] = ()
    npc: Annotated[bool, Input("--npc", "NPC", "Seal its numbers, for the GM alone.")] = False
    count: Count = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return GM_ONLY if self.npc else None

    def decide(self, decision: Decision) -> None:
        fighters, seen_by = ARENA.of(decision.campaign).fighters, self.seen_by(decision.campaign)
        attributes = {each: getattr(self, each) for each in ATTRIBUTES.ids}
        for name in mob_names(decision.campaign, self.name, self.count, fighters):
            who = newcomer(decision.campaign, name, fighters, self.kind)
            _require_ratings(attributes)
            joined = sheet_events.Joined(who=who, attributes=attributes, soaks=_soaks(self.soaks))
            self.enrol(decision, name)
            if self.npc:
                decision.record(sheet_events.NpcJoined(who=who))
            decision.record(joined, seen_by)
            change_hits(decision, who, FULL_HITS, "start")


class SheetMove(Move):
    """A move that holds numbers of the sheet, and so is sealed for an NPC."""

    who: Actor

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return state.secrecy(campaign, self.who)


def _changed_rating(spelling: str, label: Message, *, tries: bool = False) -> Input:
    return Input(spelling, label.template, "From 1 to 5.", choices=RATINGS, tries=tries)


class Set(SheetMove):
    """Training, a curse or a slip on the sheet. The source has no rule of advancement."""

    kind = "3x3.set"
    about = About(
        "Change the sheet",
        "Change a fighter's attributes, or what their body resists.",
        'Boris --strength 4 --reason "A winter at the forge"',
        gms_word=True,
    )

    strength: Annotated[
        Number | None, _changed_rating("--strength N", term("field", "Strength"), tries=True)
    ] = None
    agility: Annotated[Number | None, _changed_rating("--agility N", term("field", "Agility"))] = (
        None
    )
    endurance: Annotated[
        Number | None, _changed_rating("--endurance N", term("field", "Endurance"))
    ] = None
    intellect: Annotated[
        Number | None, _changed_rating("--intellect N", term("field", "Intellect"))
    ] = None
    perception: Annotated[
        Number | None, _changed_rating("--perception N", term("field", "Perception"))
    ] = None
    soaks: Annotated[
        tuple[Label, ...],
        Input(
            "--soaks HARM,...",
            "Soaks",
            "All that the body resists from now on. Blunt alone is an ordinary body.",
            choices=HARMS.ids,
            read=listed,
        ),
    ] = ()
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        old = state.active_fighter(decision.campaign, self.who).body
        given = {each: n for each in ATTRIBUTES.ids if (n := getattr(self, each)) is not None}
        if not given and not self.soaks:
            raise BadInput("Say what to change: an attribute, or {field[3x3.set.soaks]}.")
        _require_ratings(given)
        event = sheet_events.Reshaped(
            who=self.who,
            attributes={**old.attributes, **given},
            soaks=_soaks(self.soaks) if self.soaks else old.soaks,
            note=self.reason,
        )
        restate(decision, self.who, "body", event)


def _changes(draft: Draft) -> list[int]:
    sheet = ARENA.of(draft.campaign).fighters.get(draft.who)
    return [n - sheet.hits for n in range(FULL_HITS + 1) if n != sheet.hits] if sheet else []


class Adjust(SheetMove):
    """A number must leave the hits from 0 to 9. Dice stop at those bounds."""

    kind = "3x3.adjust"
    about = About(
        "Adjust hits",
        "Add to a fighter's hits by the GM's word. They must stay from 0 to 9.",
        'Boris --hits -2 --reason "Falls off the roof"',
        'Boris --hits 1d6 --reason "Bandages"',
        rolls=True,
        gms_word=True,
    )

    hits: Annotated[
        Amount,
        Input(
            "--hits N",
            "Hits",
            "Added to the hits left: a number or dice, with a minus for a loss.",
            choices=_changes,
            free=True,
        ),
    ]
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        before = state.active_fighter(decision.campaign, self.who).hits
        if isinstance(self.hits, str):
            change = signed_amount(decision, self.hits, self.who, self.seen_by(decision.campaign))
            self._change(decision, min(change, FULL_HITS - before))
            return
        if not self.hits:
            raise BadInput(
                "{field[3x3.adjust.hits]} 0 changes nothing. Say how many to add, like 2 or -2."
            )
        if not 0 <= before + self.hits <= FULL_HITS:
            raise Refused(
                "3x3.hits",
                "Hits are {hits}, and an adjustment must leave them from 0 to {most}.",
                hits=before,
                most=FULL_HITS,
            )
        self._change(decision, self.hits)

    def _change(self, decision: Decision, change: int) -> None:
        change_hits(decision, self.who, change, "adjusted", self.reason)
        end_decided_fights(decision)
