"""The fighters, and the fights that have not ended."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three.vocabulary import Attribute, Harm, Kind, Special

DIE = 6
FULL_HITS = 9
ORDINARY = 2
FISTS = "fists"


class Weapon(NamedTuple):
    weapon_class: int
    kind: Kind
    harm: Harm
    bonus: int = 0
    skill: int = 0
    armed: int | None = None
    """The move that gave it; None for the fists that everyone is born with."""


class Fighter(NamedTuple):
    joined: int
    attributes: Mapping[Attribute, int]
    soaks: tuple[Harm, ...]
    hits: int = 0
    weapons: Mapping[str, Weapon] = {FISTS: Weapon(1, "melee", "blunt")}

    @property
    def down(self) -> bool:
        return self.hits == 0

    def attribute(self, which: Attribute) -> Modifier:
        return Modifier(amount=self.attributes[which], reason=f"3x3.{which}", entry=self.joined)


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


class Action(Frozen):
    """What a fighter means to do in a round. With nothing in it, they wait."""

    strike: Strike | None = None
    metres: int
    then_move: bool
    other: str | None = None


class Declaration(NamedTuple):
    move: int
    seen_action: Action | None = None
    """None while it is sealed from the viewer."""

    @property
    def action(self) -> Action:
        return known(self.seen_action)


class OpenFight(NamedTuple):
    fighters: tuple[str, ...]
    """As `fight` named them. The fallen stay listed."""
    since: int
    """The move that began the fight, or that last played some of a round."""
    round: int = 1
    """The one under way, or else the next."""
    declarations: Mapping[str, Declaration] = {}
    turns: tuple[str, ...] = ()
    """In a round that has halted: who has yet to act, in order."""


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


def stands(campaign: Campaign, who: str) -> bool:
    """Neither down, dead nor retired."""
    return campaign.roster[who].status == "active" and not fighter(campaign, who).down


def standing_in(campaign: Campaign, fight: OpenFight) -> list[str]:
    return [who for who in fight.fighters if stands(campaign, who)]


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
