"""Attribute checks and abilities. In a fight they cost no round."""

from functools import partial
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, Own
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.lookup import named, pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events.characters import FootholdGained, Judged, Result, Tried
from campaign_ledger.domain.exi.inputs import actor, in_play, names
from campaign_ledger.domain.exi.modifiers import Mod, Why, declare_mod
from campaign_ledger.domain.exi.rulings import SECOND_RULES
from campaign_ledger.domain.exi.sheets.fields import Ability, Name
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS, ATTRIBUTES, Attribute
from campaign_ledger.domain.exi.state import audience
from campaign_ledger.domain.exi.stats import d24
from campaign_ledger.domain.exi.stats.profile import Profile, conscious, living, part
from campaign_ledger.domain.messages import msg

RolledAttribute = Annotated[
    Label,
    Own(
        "ATTRIBUTE",
        "Attribute",
        "strength, agility, endurance, intellect, perception or charisma.",
        choices=ATTRIBUTES,
    ),
]


class _Attempt(Move):
    who: Actor
    opposition: Annotated[
        Number,
        Input(
            "--opposition N",
            "Opposition",
            "It comes off the roll. Below 0 it helps.",
            choices=d24.OPPOSITIONS,
        ),
    ] = 0
    against: Annotated[
        Who | None,
        Input(
            "--against NPC",
            "Against",
            "Its opposition comes off as well.",
            choices=partial(in_play, npc=True),
        ),
    ] = None
    mod: Mod = None
    why: Why = None

    @property
    def targets(self) -> tuple[str, ...]:
        return (self.against,) if self.against else ()

    def total(self, decision: Decision, attribute: Attribute, parts: list[Modifier]) -> int:
        """Against an NPC, it meets that NPC's opposition in the attribute rolled."""
        campaign, parts = decision.campaign, [*parts, d24.opposition_part(self.opposition)]
        if self.against:
            npc = living(campaign, self.against)
            if self.against == self.who or not npc.figure.npc:
                raise Refused(
                    "exi.opposition",
                    "{field[exi.check.against]} takes an NPC other than the one who rolls. "
                    "Use {field[exi.check.opposition]}.",
                )
            resistance = npc.opposition(attribute)
            parts.append(part(-resistance, "npc-opposition", entry=npc.figure.joined))
        parts.append(declare_mod(decision, self.who, self.mod, self.why))
        purpose, seen_by = Purpose(self.kind, self.who), audience(campaign, self.who, *self.targets)
        return d24.roll(decision, purpose, parts, at_least=d24.SUCCESS, seen_by=seen_by).total


class Check(_Attempt):
    """d24 − well-being penalty + attribute − opposition succeeds above 24."""

    kind = "exi.check"
    about = About(
        "Check",
        "Roll an attribute. It succeeds above 24.",
        "Ysolde agility --opposition 4",
        "Ysolde charisma --against Raider",
        by="request",
        rolls=True,
    )

    attribute: RolledAttribute

    def decide(self, decision: Decision) -> None:
        me, attribute = conscious(decision.campaign, self.who), ATTRIBUTE_WORDS.read(self.attribute)
        decision.record(
            Tried(who=self.who, what="check", attribute=attribute, targets=self.targets)
        )
        parts = [*me.well_being(), *me.attribute_parts(attribute)]
        total = self.total(decision, attribute, parts)
        decision.record(
            Judged(who=self.who, result="success" if total >= d24.SUCCESS else "failure")
        )


class UseAbility(_Attempt):
    """It fails up to 18, partly succeeds from 19, and succeeds from 25. Untrained, it is −15."""

    kind = "exi.ability"
    about = About(
        "Use an ability",
        "Roll an ability: a failure, a partial success or a success.",
        "Ysolde Swimming --opposition 3",
        "Ysolde Juggling --attribute agility",
        by="request",
        rolls=True,
    )

    ability: Annotated[
        Name,
        Own(
            "ABILITY",
            "Ability",
            "The ability's name.",
            choices=lambda draft: names(actor(draft).abilities),
            free=True,
        ),
    ]
    attribute: Annotated[
        Label | None,
        Input(
            "--attribute ATTRIBUTE",
            "Attribute",
            "For an untrained ability, which is −15.",
            choices=ATTRIBUTES,
            tries=["strength"],
        ),
    ] = None

    def decide(self, decision: Decision) -> None:
        me = conscious(decision.campaign, self.who)
        ability = self._ability(me)
        _require_item(me, ability)
        parts = d24.ability_parts(me, ability)
        if ability not in me.abilities:
            parts.append(part(-d24.UNTRAINED, "untrained"))
        self._recall_foothold(decision, me, ability)
        decision.record(
            Tried(who=self.who, what="ability", name=ability.name, targets=self.targets)
        )
        total = self.total(decision, ability.attribute, parts)
        result: Result = (
            "success" if total >= d24.SUCCESS else "partial" if total >= d24.PARTIAL else "failure"
        )
        decision.record(Judged(who=self.who, result=result))
        if (
            result == "partial"
            and decision.revision >= SECOND_RULES
            and self.opposition - 1 in d24.OPPOSITIONS
        ):
            gained = FootholdGained(
                who=self.who,
                ability=ability.name,
                opposition=self.opposition - 1,
                against=self.against,
            )
            decision.record(gained)

    def _recall_foothold(self, decision: Decision, me: Profile, ability: Ability) -> None:
        """After a partial success the next try is offered the opposition less 1, and no more."""
        offer = me.figure.foothold(ability.name)
        if offer and offer.against == self.against and self.opposition > offer.opposition:
            decision.warn(
                msg(
                    "The last try, #{move}, partly succeeded. If this is the same task, its "
                    "opposition may be {opposition}.",
                    move=offer.move,
                    opposition=offer.opposition,
                )
            )

    def _ability(self, me: Profile) -> Ability:
        if self.attribute is None:
            missing = msg(
                "{name} has no ability “{typed}” now. To try it untrained, "
                "add {field[exi.ability.attribute]}.",
                name=me.name,
                typed=self.ability,
            )
            return pick(self.ability, me.abilities, "exi.ability", missing)
        attribute, trained = ATTRIBUTE_WORDS.read(self.attribute), named(self.ability, me.abilities)
        if trained and trained.attribute != attribute:
            raise Refused(
                "exi.ability",
                "{name} has this ability, on another attribute. "
                "Leave out {field[exi.ability.attribute]}.",
                name=me.name,
            )
        return trained or Ability(name=self.ability, attribute=attribute)


def _require_item(me: Profile, ability: Ability) -> None:
    if need := named(ability.name, me.sheet.needs):
        thing = None if me.form else named(need.item, me.sheet.things())
        if thing is None or getattr(thing, "count", 1) == 0:
            raise Refused(
                "exi.ability",
                "“{ability}” needs the item “{item}”, which {name} does not have.",
                ability=ability.name,
                item=need.item,
                name=me.name,
            )
