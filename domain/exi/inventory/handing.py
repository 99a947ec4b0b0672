"""Things and money changing hands: gifts, trade and loot."""

from collections.abc import Iterator
from itertools import count as counting
from typing import Annotated, NamedTuple

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.fields import LONGEST_NAME, Label, Who
from campaign_ledger.domain.engine.lookup import named
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events import sheets as events
from campaign_ledger.domain.exi.inputs import actor, names, others
from campaign_ledger.domain.exi.inventory.things import owned
from campaign_ledger.domain.exi.sheets.fields import Positive
from campaign_ledger.domain.exi.sheets.gear import USABLE_KINDS, Gear, Item, Thing, Weapon
from campaign_ledger.domain.exi.sheets.words import skill
from campaign_ledger.domain.exi.state import WORLD, audience, can_fight
from campaign_ledger.domain.exi.stats.effects import require_reach
from campaign_ledger.domain.exi.stats.health import change_money, follow_full_health
from campaign_ledger.domain.exi.stats.profile import Profile, living
from campaign_ledger.domain.exi.stats.sheet_changes import rewrite_sheet


class _Transfer(NamedTuple):
    """Always one edit of each sheet, so that their number tells nothing of an NPC's."""

    lost: events.SheetEdit
    gained: events.SheetEdit
    how_many: int | None = None
    shots: bool | None = None


def _belongings(draft: Draft) -> list[str]:
    return names(each for each in actor(draft).sheet.things() if getattr(each, "count", 1))


class Hand(Move):
    """The down, dead or retired are looted. A thing keeps all that it does. It costs no round."""

    kind = "exi.hand"
    about = About(
        "Hand over or loot",
        "Pass a thing or money to another. The giver may be down or dead.",
        "Corvin Ysolde Salve",
        "Raider Corvin Cutlass --money 9",
        by="request",
    )

    who: Annotated[Who, Input("NAME", "From whom", "They may be down or dead.", actor=True)]
    to: Annotated[Who, Own("OTHER", "To whom", "Who receives it.", choices=others)]
    thing: Annotated[
        Label | None, Own("[THING]", "Thing", "The thing's name.", choices=_belongings, tries=True)
    ] = None
    count: Annotated[
        Positive | None,
        Own("--count N", "Count", "Of an item; otherwise 1. For a ranged weapon, only its shots."),
    ] = None
    money: Annotated[
        Positive | None, Own("--money N", "Money", "How much changes hands.", tries=[1])
    ] = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        """A player character's sheet is open, and so is all that comes to it or leaves it."""
        sealed = (audience(campaign, each) is not None for each in (self.who, self.to))
        return GM_ONLY if all(sealed) else None

    def decide(self, decision: Decision) -> None:
        campaign = decision.campaign
        giver, taker = Profile(campaign, self.who), living(campaign, self.to)
        self._require_possible(giver, taker)
        thing = owned(giver, self.thing, giver.sheet.things()) if self.thing else None
        if thing:
            _require_enough(thing, self.count)
        if self.money and giver.figure.money < self.money:
            raise Refused("exi.money", "{name} does not have that much money.", name=giver.name)
        transfer = thing and _transfer(giver, taker, thing, self.count)
        handed = events.Handed(
            who=self.who,
            to=self.to,
            thing=thing.name if thing else None,
            count=transfer.how_many if transfer else None,
            shots=transfer.shots if transfer else None,
            money=self.money,
            looted=not can_fight(campaign, self.who),
        )
        decision.record(handed, self.seen_by(campaign))
        if self.money:
            change_money(decision, self.who, -self.money, "handed", taker.name)
            change_money(decision, self.to, self.money, "received", giver.name)
        if thing and transfer:
            rewrite_sheet(decision, giver, [transfer.lost])
            rewrite_sheet(decision, taker, [transfer.gained])
            alive = [
                each for each in (self.who, self.to) if campaign.roster[each].status == "active"
            ]
            for who in alive:
                follow_full_health(decision, who, thing.name)
            conclude(decision, alive)

    def _require_possible(self, giver: Profile, taker: Profile) -> None:
        if not (self.thing or (self.money and not self.count)):
            raise BadInput("Name a thing, or give {field[exi.hand.money]} alone.")
        if self.who == self.to:
            raise Refused("exi.targets", "Name two different characters.")
        world = WORLD.of(giver.campaign)
        fight = world.fight_of(self.to)
        has_left = fight is not None and self.who in fight.left
        if giver.campaign.roster[self.who].status == "active" and not has_left:
            require_reach(giver, taker)
        if world.fight_of(self.who):
            require_reach(taker, giver)


def _require_enough(thing: Thing, count: int | None) -> None:
    there = getattr(thing, "count", 1)
    if count and isinstance(thing, Weapon) and thing.shots is not None:
        there = thing.shots
    if (count or 1) > there:
        raise Refused("exi.gear", "There are not that many of “{what}”.", what=thing.name)


def _transfer(giver: Profile, taker: Profile, thing: Thing, count: int | None) -> _Transfer:
    if isinstance(thing, Item):
        return _items(giver, taker, thing, count or 1)
    if count and isinstance(thing, Weapon) and thing.shots is not None:
        return _shots(giver, taker, thing, thing.shots, count)
    stowed = not taker.sheet.has_place_for(thing)
    name = next(each for each in _namesakes(thing) if not named(each, taker.sheet.things()))
    gained = _received(giver, taker, thing, name=name, stowed=stowed)
    return _Transfer(events.GearLost(who=giver.who, thing=thing.name), gained)


def _items(giver: Profile, taker: Profile, item: Item, count: int) -> _Transfer:
    """They join a heap of the same things. A usable one is at hand where a place is free."""
    lost = events.Counted(who=giver.who, thing=item.name, change=-count, total=item.count - count)
    for name in _namesakes(item):
        heap = named(name, taker.sheet.things())
        if heap is None or (isinstance(heap, Item) and not heap.count):
            break
        if isinstance(heap, Item) and _alike(heap, item):
            total = heap.count + count
            more = events.Counted(who=taker.who, thing=heap.name, change=count, total=total)
            return _Transfer(lost, more, count)
    no_place = sum(each.at_hand for each in taker.sheet.items) >= USABLE_KINDS
    stowed = bool(item.effect) and (no_place or (item.stowed and taker.fighting))
    name = heap.name if heap else name
    gained = _received(giver, taker, item, name=name, count=count, stowed=stowed)
    return _Transfer(lost, gained, count)


def _alike(one: Item, other: Item) -> bool:
    return (one.effect, one.targets, one.weight) == (other.effect, other.targets, other.weight)


def _shots(giver: Profile, taker: Profile, weapon: Weapon, had: int, count: int) -> _Transfer:
    """They go to a weapon of the same name, or else of the same kind."""
    weapons = [each for each in taker.sheet.weapons if each.shots is not None]
    kind = skill(weapon.kind or weapon.name)
    alike = (each for each in weapons if skill(each.kind or "") == kind)
    fitting = named(weapon.name, weapons) or next(alike, None)
    if fitting is None:
        raise Refused(
            "exi.gear",
            "{name} has no weapon for the shots of “{weapon}”. To hand over the weapon itself, "
            "leave out {field[exi.hand.count]}.",
            name=taker.name,
            weapon=weapon.name,
        )
    total = (fitting.shots or 0) + count
    return _Transfer(
        events.Counted(who=giver.who, thing=weapon.name, change=-count, total=had - count),
        events.Counted(who=taker.who, thing=fitting.name, change=count, total=total),
        count,
        shots=True,
    )


def _namesakes(thing: Thing) -> Iterator[str]:
    """A sheet has each name once, so a second cutlass is “Cutlass 2”."""
    yield thing.name
    yield from (f"{thing.name[: LONGEST_NAME - 4].rstrip()} {n}" for n in counting(2))


def _received(giver: Profile, taker: Profile, thing: Thing, **changes: object) -> events.Received:
    key = next(key for key in Gear.model_fields if thing in getattr(giver.sheet, key))
    gear = Gear.model_validate({key: [thing.model_copy(update=changes)]})
    return events.Received(who=taker.who, gear=gear)
