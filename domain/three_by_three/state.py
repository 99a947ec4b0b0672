"""The fighters, and the fights that have not ended.

A `seen_` field is None where it is sealed from the viewer.
"""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.campaign.sides import Sides
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.game import down_in
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three.vocabulary import Attribute, Harm, Kind, Special

DIE = 6
FULL_HITS = 9
ORDINARY = 2
FISTS = "fists"

SECOND_RULES = 2
"""The revision from which being down in another game counts, and a fight names its victors."""


class Weapon(NamedTuple):
    weapon_class: int
    kind: Kind
    harm: Harm
    bonus: int = 0
    skill: int = 0
    armed: int | None = None
    """The move that gave it; None for the fists that everyone is born with."""


class Body(NamedTuple):
    attributes: Mapping[Attribute, int]
    soaks: tuple[Harm, ...]
    since: int
    """The move that last stated them."""


class Fighter(NamedTuple):
    npc: bool = False
    down: bool = False
    seen_body: Body | None = None
    seen_hits: int | None = None
    seen_weapons: Mapping[str, Weapon] | None = {FISTS: Weapon(1, "melee", "blunt")}

    @property
    def body(self) -> Body:
        return known(self.seen_body)

    @property
    def hits(self) -> int:
        return known(self.seen_hits)

    @property
    def weapons(self) -> Mapping[str, Weapon]:
        return known(self.seen_weapons)

    def attribute(self, which: Attribute) -> Modifier:
        attributes, _soaks, since = self.body
        return Modifier(amount=attributes[which], reason=f"3x3.{which}", entry=since)


class Strike(Frozen):
    """An attack as it is meant, before any die."""

    target: Who
    weapon: str
    specials: tuple[Special, ...]
    burst: bool
    unaware: bool
    may_dodge: bool
    mod: int | None = None
    dodge_mod: int
    bullet_mod: int
    damage_mod: int | None = None


class Action(Frozen):
    """What a fighter means to do in a round. With nothing in it, they wait."""

    strike: Strike | None = None
    metres: int
    then_move: bool
    other: str | None = None
    guard: int | None = None
    """A defensive style with no attack: what it adds to the fighter's own dodges this round."""


class Declaration(NamedTuple):
    move: int
    seen_action: Action | None = None
    in_play: bool = False
    """A round that has halted has made it public."""

    @property
    def action(self) -> Action:
        return known(self.seen_action)


class OpenFight(NamedTuple):
    fighters: tuple[str, ...]
    """As `fight` named them, and then as they entered. The fallen stay listed."""
    since: int
    """The move that began the fight, or that last played some of a round."""
    round: int = 1
    """The one under way, or else the next."""
    declarations: Mapping[str, Declaration] = {}
    turns: tuple[str, ...] = ()
    """In a round that has halted: who has yet to act, in order."""
    named_sides: Sides | None = None
    late: tuple[str, ...] = ()
    """Who has entered during a halt, and so takes part from the next round."""

    @property
    def sides(self) -> Sides:
        """Where none are named, everyone is a side."""
        return self.named_sides or tuple((who,) for who in self.fighters)

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(who for who in self.fighters if who not in self.late)


class Arena(NamedTuple):
    fighters: Mapping[str, Fighter] = {}
    fights: tuple[OpenFight, ...] = ()

    def fight_of(self, who: str) -> OpenFight | None:
        return next((fight for fight in self.fights if who in fight.fighters), None)


ARENA = GameState("3x3", Arena())


def fighter(campaign: Campaign, who: str) -> Fighter:
    found = ARENA.of(campaign).fighters.get(who)
    if found is None:
        raise Refused(
            "3x3.join",
            "{name} has no 3x3 sheet. Use {action[3x3.join]} first.",
            name=campaign.name(who),
        )
    return found


def active_fighter(campaign: Campaign, who: str) -> Fighter:
    found = fighter(campaign, who)
    campaign.require_active(who)
    return found


def standing_fighter(campaign: Campaign, who: str) -> Fighter:
    found = active_fighter(campaign, who)
    if found.down:
        raise Refused(
            "3x3.down",
            "{name} is down, and cannot declare, attack or be attacked. "
            "{action[3x3.adjust]} gives hits back.",
            name=campaign.name(who),
        )
    return found


def has_hits(campaign: Campaign, who: str) -> bool:
    """Neither dead, retired nor down in this game, and so fit to be attacked."""
    return campaign.roster[who].status == "active" and not fighter(campaign, who).down


def is_down_elsewhere(campaign: Campaign, who: str, revision: int = SECOND_RULES) -> bool:
    return revision >= SECOND_RULES and down_in(campaign, who, but=ARENA.game) is not None


def stands(campaign: Campaign, who: str, revision: int = SECOND_RULES) -> bool:
    """Able to act: not down in any game."""
    return has_hits(campaign, who) and not is_down_elsewhere(campaign, who, revision)


def standing_in(campaign: Campaign, fight: OpenFight, revision: int = SECOND_RULES) -> list[str]:
    return [who for who in fight.fighters if stands(campaign, who, revision)]


def open_fight(campaign: Campaign, who: str) -> OpenFight:
    fighter(campaign, who)
    found = ARENA.of(campaign).fight_of(who)
    if found is None:
        raise Refused(
            "3x3.fight",
            "{name} is in no fight. {action[3x3.fight]} starts one.",
            name=campaign.name(who),
        )
    return found


def secrecy(campaign: Campaign, *concerned: str | None) -> Audience | None:
    """Whatever holds a number of an NPC is for the GM alone."""
    fighters = ARENA.of(campaign).fighters
    sheets = (fighters.get(who) for who in concerned if who)
    return GM_ONLY if any(each and each.npc for each in sheets) else None
