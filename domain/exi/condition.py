"""The GM's word on how characters are: well-being, health, money, effects, company and time."""

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.fields import Label, Number, Reason, Who
from campaign_ledger.domain.engine.lookup import pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.breaches import refuse_any
from campaign_ledger.domain.exi.editing import Bookkeeping
from campaign_ledger.domain.exi.effects import end_effects, take_effect
from campaign_ledger.domain.exi.events import DayBegan, Felt, Grouped, Rearmed
from campaign_ledger.domain.exi.fields import LONGEST_LIST, Name
from campaign_ledger.domain.exi.fights import Several
from campaign_ledger.domain.exi.gear import Effect
from campaign_ledger.domain.exi.health import (
    change_health,
    change_money,
    follow_full_health,
    record_change,
)
from campaign_ledger.domain.exi.profile import DISCOMFORTS
from campaign_ledger.domain.exi.soundness import effect_faults
from campaign_ledger.domain.exi.state import WORLD, living
from campaign_ledger.domain.exi.turns import conclude
from campaign_ledger.domain.messages import msg

WORST_DISCOMFORT = 3


class Feel(Bookkeeping):
    """Each that is given is set, from 0 to 3. The others stay."""

    kind = "exi.feel"
    fatigue: Number | None = None
    hunger: Number | None = None
    disease: Number | None = None
    climate: Number | None = None

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        given = {key: value for key in DISCOMFORTS if (value := getattr(self, key)) is not None}
        if not given:
            raise BadInput(msg("Say what to set: --fatigue, --hunger, --disease or --climate."))
        if not all(0 <= value <= WORST_DISCOMFORT for value in given.values()):
            raise Refused("exi.feel", msg("Each discomfort is from 0 to 3."))
        values = {key: getattr(me.feeling, key) for key in DISCOMFORTS} | given
        record_change(decision, "feeling", Felt(who=self.who, **values))


class Adjust(Bookkeeping):
    kind = "exi.adjust"
    health: Number = 0
    money: Number = 0
    reason: Reason

    def decide(self, decision: Decision) -> None:
        living(decision.campaign, self.who)
        if not (self.health or self.money):
            raise BadInput(msg("Say what to add: --health or --money."))
        if self.money:
            change_money(decision, self.who, self.money, "adjusted", self.reason)
        if self.health:
            change_health(decision, self.who, self.health, "adjusted", self.reason)
            conclude(decision, [self.who])


class Affect(Bookkeeping):
    """A drug, a disease, old age, a god's favour. Effects add up, also those of one name."""

    kind = "exi.effect"
    name: Name
    effect: Effect

    def decide(self, decision: Decision) -> None:
        me, effect = living(decision.campaign, self.who), self.effect
        if not (effect.bonus or effect.stun or effect.disarm):
            text = msg(
                "Say what it does: --attribute, --ability, --health, --damage, --armour, "
                "--stun or --disarm."
            )
            raise BadInput(text)
        if effect.form:
            raise BadInput(msg("A form is taken with `exi form`."))
        if len(me.effects) >= LONGEST_LIST:
            raise Refused("exi.effect", msg("There are too many effects. Lift some first."))
        refuse_any(effect_faults(self.name, effect), msg("This effect cannot be:"))
        take_effect(decision, self.who, self.who, self.name, effect)
        conclude(decision, [self.who])


class Lift(Move):
    """End every effect of one name."""

    kind = "exi.lift"
    who: Who
    name: Label

    def decide(self, decision: Decision) -> None:
        missing = msg(
            "{name} is under no effect “{typed}”.",
            name=decision.campaign.name(self.who),
            typed=self.name,
        )
        name = pick(
            self.name, living(decision.campaign, self.who).effects, "exi.effect", missing
        ).name
        conclude(
            decision,
            end_effects(decision, [self.who], lambda each: name_key(each.name) == name_key(name)),
        )


class Rearm(Move):
    """The disarmed have bare hands until the GM says this."""

    kind = "exi.rearm"
    who: Who

    def decide(self, decision: Decision) -> None:
        if not living(decision.campaign, self.who).disarmed:
            text = msg("{name} is not disarmed.", name=decision.campaign.name(self.who))
            raise Refused("exi.weapon", text)
        decision.record(Rearmed(who=self.who))
        follow_full_health(decision, self.who, None)
        conclude(decision, [self.who])


class Group(Move):
    """Who travels together, for the group rule outside fights. One alone leaves their group."""

    kind = "exi.group"
    members: Several

    def decide(self, decision: Decision) -> None:
        npcs = [who for who in self.members if living(decision.campaign, who).npc]
        if npcs or not self.members:
            raise Refused("exi.group", msg("A group is made of player characters."))
        decision.record(Grouped(members=tuple(dict.fromkeys(self.members))))


class NewDay(Move):
    """Forms can be taken again, and effects grow a day older."""

    kind = "exi.new-day"

    def decide(self, decision: Decision) -> None:
        world = WORLD.of(decision.campaign)
        if world.fights:
            raise Refused("exi.fight", msg("A fight is under way. `exi end` ends it."))
        decision.record(DayBegan(day=world.day + 1))
        conclude(
            decision, end_effects(decision, world.figures, lambda e: e.days == 0 or e.for_fight)
        )
