"""Getting a weapon, losing it, and handing it over."""

from typing import Annotated

from campaign_ledger.domain.engine.actors import actor_among
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own, listed
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three import sheet_events as events
from campaign_ledger.domain.three_by_three import state
from campaign_ledger.domain.three_by_three.fighters import SheetMove
from campaign_ledger.domain.three_by_three.hits import restate
from campaign_ledger.domain.three_by_three.state import ARENA, FISTS, Weapon
from campaign_ledger.domain.three_by_three.vocabulary import HARMS, WEAPON_KINDS
from campaign_ledger.domain.three_by_three.weapons import find_weapon, owned_as, weapon_choices

HIGHEST_CLASS = 100
"""The source sets no limit for monsters. This one keeps exact odds quick."""

WeaponClass = Annotated[
    Number,
    Input(
        "--class N",
        "Class",
        "Dice of damage: 1 to 3, more for monsters.",
        choices=(1, 2, 3),
        free=True,
    ),
]
HarmName = Annotated[
    Label, Input("--harm HARM", "Harm", "blunt, cut, bullet, fire or blast.", choices=HARMS.ids)
]


def require_class(weapon_class: int) -> None:
    if not 1 <= weapon_class <= HIGHEST_CLASS:
        raise Refused(
            "3x3.weapon",
            "A weapon's class is from 1 to 3, or up to {most} for monsters and exotic "
            "harm. It cannot be {value}.",
            most=HIGHEST_CLASS,
            value=weapon_class,
        )


def _record(decision: Decision, event: events.Armed | events.Disarmed) -> None:
    """All of an NPC's weapons are then stated anew, for a viewer who has missed a change."""
    who = event.who
    seen_by = state.secrecy(decision.campaign, who)
    decision.record(event, seen_by)
    if seen_by is not None:
        weapons = state.fighter(decision.campaign, who).weapons.items()
        carried = tuple(events.Carried(name=name, **each._asdict()) for name, each in weapons)
        restate(decision, who, "weapons", events.WeaponsStated(who=who, weapons=carried))


def _give(decision: Decision, who: str, name: str, weapon: Weapon) -> None:
    event = events.Armed(
        who=who,
        weapon=name,
        weapon_class=weapon.weapon_class,
        weapon_kind=weapon.kind,
        harm=weapon.harm,
        bonus=weapon.bonus,
        skill=weapon.skill,
    )
    _record(decision, event)


def _others(draft: Draft) -> list[str]:
    fighters, roster = ARENA.of(draft.campaign).fighters, draft.campaign.roster
    return [who for who in fighters if who != draft.who and roster[who].status == "active"]


class Arm(SheetMove):
    """Arming a name again replaces that weapon."""

    kind = "3x3.arm"
    about = About(
        "Give a weapon",
        "Give a fighter a weapon, or replace the one of that name.",
        "Boris axe --class 2 --kind melee --harm cut --skill 1",
        gms_word=True,
    )

    weapon: Annotated[Label, Input("WEAPON", "Weapon", "Any name for the weapon.")]
    weapon_class: WeaponClass
    weapon_kind: Annotated[
        Label,
        Input(
            "--kind KIND", "Kind of weapon", "melee, thrown or ranged.", choices=WEAPON_KINDS.ids
        ),
    ]
    harm: HarmName
    bonus: Annotated[Number, Input("--bonus N", "Bonus", "Added once to damage.")] = 0
    skill: Annotated[Number, Input("--skill N", "Skill", "The owner's skill with it.")] = 0
    also: Annotated[
        tuple[Who, ...],
        Input(
            "--also NAME,...",
            "The same for",
            "Others who each get such a weapon.",
            choices=_others,
            read=listed,
        ),
    ] = ()

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return state.secrecy(campaign, self.who, *self.also)

    def decide(self, decision: Decision) -> None:
        owners = {
            who: state.active_fighter(decision.campaign, who) for who in (self.who, *self.also)
        }
        if not name_key(self.weapon):
            raise Refused("3x3.weapon", "A weapon needs a name.")
        require_class(self.weapon_class)
        kind, harm = WEAPON_KINDS.read(self.weapon_kind), HARMS.read(self.harm)
        weapon = Weapon(self.weapon_class, kind, harm, self.bonus, self.skill)
        for who, owner in owners.items():
            name = owned_as(owner, self.weapon) or " ".join(self.weapon.split())
            _give(decision, who, name, weapon)


def _droppable(draft: Draft) -> list[str]:
    return [name for name in weapon_choices(draft) if name != FISTS]


def _armed(draft: Draft) -> list[str]:
    """A sealed sheet may hold anything."""
    sheets = ARENA.of(draft.campaign).fighters.items()
    return [who for who, each in sheets if len(each.seen_weapons or ()) != 1]


class _Parting(SheetMove):
    """Its owner may be down or dead."""

    who: Annotated[Who, actor_among(_armed)]
    weapon: Annotated[Label, Own("WEAPON", "Weapon", "One that they carry.", choices=_droppable)]

    def carried(self, campaign: Campaign) -> str:
        name = find_weapon(campaign, self.who, self.weapon)
        if name == FISTS:
            raise Refused("3x3.weapon", "Nobody parts with their fists.")
        return name


class Disarm(_Parting):
    kind = "3x3.disarm"
    about = About(
        "Take a weapon away",
        "A fighter loses a weapon: it is dropped, broken or thrown.",
        "Boris axe",
        gms_word=True,
    )

    def decide(self, decision: Decision) -> None:
        _record(decision, events.Disarmed(who=self.who, weapon=self.carried(decision.campaign)))


class _ToAnother(SheetMove):
    """A base of its own, so that on the command line the taker comes before the weapon."""

    taker: Annotated[Who, Own("OTHER", "To whom", "Who gets it.", choices=_others)]


class Hand(_Parting, _ToAnother):
    """The weapon keeps all that it does. Skill is its owner's, and so does not go with it."""

    kind = "3x3.hand"
    about = About(
        "Hand over or loot",
        "Pass a weapon to another fighter. Its owner may be down or dead, and is then looted.",
        "Boris Anna axe --skill 1",
        by="request",
    )

    skill: Annotated[
        Number | None,
        Input("--skill N", "Skill", "The new owner's skill with it; 0 if left out.", gms_word=True),
    ] = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return state.secrecy(campaign, self.taker)

    def decide(self, decision: Decision) -> None:
        campaign = decision.campaign
        taker, name = state.active_fighter(campaign, self.taker), self.carried(campaign)
        if owned_as(taker, name):
            raise Refused(
                "3x3.weapon",
                "{name} already has a weapon called “{weapon}”. First take that one away with "
                "{action[3x3.disarm]}.",
                name=campaign.name(self.taker),
                weapon=name,
            )
        weapon = state.fighter(campaign, self.who).weapons[name]
        if weapon.skill and self.skill is None:
            decision.warn(
                msg(
                    "Skill does not go with a weapon, so {name} has none with it. "
                    "{field[3x3.hand.skill]} gives some.",
                    name=campaign.name(self.taker),
                )
            )
        _record(decision, events.Disarmed(who=self.who, weapon=name, taker=self.taker))
        _give(decision, self.taker, name, weapon._replace(skill=self.skill or 0))
