"""The duellists, and the challenges and duels that are unfinished.

A secret that the viewer has not seen is None.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from campaign_ledger.domain.duel.aims import AimId, Order, Then
from campaign_ledger.domain.duel.perks import Perks
from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.errors import Refused


class Stance(NamedTuple):
    aim: AimId
    delay: int
    spare: bool


class Orders(NamedTuple):
    fortune: tuple[Order, ...]
    then: Then | None


class Intent(NamedTuple):
    """A declaration or a plan. Firing reveals the stance, but never the orders."""

    move: int
    seen_stance: Stance | None = None
    seen_orders: Orders | None = None

    @property
    def stance(self) -> Stance:
        return known(self.seen_stance)

    @property
    def orders(self) -> Orders:
        return known(self.seen_orders)


class Fired(NamedTuple):
    """A duellist's last exchange, and whether their Fortune was spent before it."""

    move: int
    opponent: str
    fortune_spent: bool


class Duellist(NamedTuple):
    joined: int
    commoner: bool
    seen_perks: Perks | None = None
    honor: int = 0
    vice: int = 0
    wounds: int = 0
    points: int = 0
    victories: int = 0
    vice_since: int | None = None
    wounds_since: int | None = None
    has_lent: bool = False
    plan: Intent | None = None
    has_played: bool = False
    """A challenge has passed between them and someone."""
    last_fired: Fired | None = None

    @property
    def perks(self) -> Perks:
        return known(self.seen_perks)


class OpenChallenge(NamedTuple):
    challenger: str
    challenged: str
    move: int
    posted: str | None = None
    """The time of its post, if that was given."""
    honor: int = 0
    """What it gave the challenger."""

    @property
    def parties(self) -> tuple[str, str]:
        return self.challenger, self.challenged


class Side(NamedTuple):
    """One duellist's part in one duel."""

    who: str
    taken: int = 0
    """Points from shots in this duel."""
    conduct: tuple[str, ...] = ()
    """The reasons that have counted."""
    fortune_spent: bool = False
    intent: Intent | None = None


Step = Literal["order", "shot", "wound"]


class Die(Frozen):
    owner: Who
    face: int
    rerolled: bool = False


class PendingDice(Frozen):
    """Dice that lie on the table while Fortune may still change them."""

    step: Step
    dice: tuple[Die, ...]
    kept_by: tuple[Who, ...] = ()


class Exchange(NamedTuple):
    first: str | None = None
    fired: tuple[str, ...] = ()
    aim: AimId | None = None
    """Of the last who fired, until that shot is settled."""
    hit: bool = False
    asking: str | None = None
    """The holder of Fortune, if the viewer may know them."""
    pending: PendingDice | None = None
    """The exchange is halted over these."""
    held: tuple[int, ...] = ()
    """Rolls of this exchange that a late reroll has freed. Any that it ends without are spent."""


class Duel(NamedTuple):
    challenger: Side
    challenged: Side
    since: int
    """The move at which its present wait began: for declarations, a decision or Fortune."""
    exchanges: int = 0
    """How many have been fired, the one under way included."""
    exchange: Exchange | None = None
    deciding: bool = False
    """The challenger has yet to continue or stop."""

    @property
    def parties(self) -> tuple[str, str]:
        return self.challenger.who, self.challenged.who

    @property
    def begun(self) -> bool:
        return self.exchanges > 0

    def side(self, who: str) -> Side:
        return self.challenger if self.challenger.who == who else self.challenged

    def opponent(self, who: str) -> Side:
        return self.challenged if self.challenger.who == who else self.challenger

    def with_side(self, side: Side) -> "Duel":
        if side.who == self.challenger.who:
            return self._replace(challenger=side)
        return self._replace(challenged=side)


class Season(NamedTuple):
    duellists: Mapping[str, Duellist] = {}
    challenges: tuple[OpenChallenge, ...] = ()
    """Unanswered, oldest first."""
    duels: tuple[Duel, ...] = ()
    """Unfinished, in the order accepted."""

    def unfinished_with(self, who: str) -> list[str]:
        """Whoever shares an unanswered challenge or a duel with them."""
        pairs = [each.parties for each in self.challenges] + [each.parties for each in self.duels]
        return [other for pair in pairs if who in pair for other in pair if other != who]

    def challenge_by(self, who: str) -> OpenChallenge | None:
        return next((each for each in self.challenges if each.challenger == who), None)

    def queues(self) -> dict[str, list[OpenChallenge]]:
        """The challenges that each has to answer, in that order."""
        queues: dict[str, list[OpenChallenge]] = {}
        for each in self.challenges:
            queues.setdefault(each.challenged, []).append(each)
        return queues

    def next_duel(self, who: str) -> Duel | None:
        for duel in self.duels:
            if who == duel.challenger.who or who == duel.challenged.who:
                return duel
        return None

    def duel_of(self, who: str) -> Duel:
        duel = self.next_duel(who)
        if duel is None:
            raise LookupError(who)
        return duel

    def is_open(self, duel: Duel) -> bool:
        """A duel is open when it is first in line for both."""
        return all(self.next_duel(who) is duel for who in duel.parties)

    def intent_of(self, side: Side) -> Intent | None:
        return side.intent or self.duellists[side.who].plan

    def with_duellist(self, who: str, duellist: Duellist) -> "Season":
        return self._replace(duellists={**self.duellists, who: duellist})

    def with_duel(self, old: Duel, new: Duel) -> "Season":
        return self._replace(duels=tuple(new if each is old else each for each in self.duels))


SEASON = GameState("duel", Season())
SECOND_RULES = 2
"""The rules revision that orders challenges by their times, and seals whom a halt waits for."""


def duellist(campaign: Campaign, who: str) -> Duellist:
    found = SEASON.of(campaign).duellists.get(who)
    if found is None:
        raise Refused(
            "duel.join",
            "{name} is no duellist. Use {action[duel.join]} first.",
            name=campaign.name(who),
        )
    return found


def active_duellist(campaign: Campaign, who: str) -> Duellist:
    found = duellist(campaign, who)
    campaign.require_active(who)
    return found


def require_noble(campaign: Campaign, who: str, rule: str) -> None:
    if active_duellist(campaign, who).commoner:
        raise Refused(rule, "{name} is a commoner, and only nobles duel.", name=campaign.name(who))


def require_two_nobles(campaign: Campaign, who: str, opponent: str, rule: str) -> None:
    require_noble(campaign, who, rule)
    require_noble(campaign, opponent, rule)
    if who == opponent:
        raise Refused(rule, "Nobody challenges themselves. Name another duellist.")


def active_others(campaign: Campaign, who: str) -> dict[str, Duellist]:
    return {
        other: each
        for other, each in SEASON.of(campaign).duellists.items()
        if other != who and campaign.roster[other].status == "active"
    }


def open_duel(campaign: Campaign, who: str) -> Duel:
    """The duel that someone can fight now."""
    active_duellist(campaign, who)
    season = SEASON.of(campaign)
    duel = season.next_duel(who)
    if duel is None:
        raise Refused(
            "duel.open",
            "{name} has no duel to fight. A challenge must be accepted first.",
            name=campaign.name(who),
        )
    if not season.is_open(duel):
        opponent = duel.opponent(who).who
        raise Refused(
            "duel.open",
            "Duels are fought in the order accepted. First comes the duel of {names}.",
            names=pair_names(campaign, season.duel_of(opponent)),
        )
    return duel


def pair_names(campaign: Campaign, duel: Duel) -> str:
    return " – ".join(map(campaign.name, duel.parties))


def require_no_begun_duel(campaign: Campaign, who: str) -> None:
    duel = SEASON.of(campaign).next_duel(who)
    if duel and duel.begun:
        raise Refused(
            "duel.begun",
            "{name} is in a duel that has begun. It must end first, or be abandoned.",
            name=campaign.name(who),
        )


def require_not_halted(campaign: Campaign, duel: Duel | None) -> None:
    if duel and duel.exchange and duel.exchange.asking:
        raise Refused(
            "duel.fortune",
            "The exchange is halted until {name} answers: {action[duel.fortune]} with reroll "
            "or keep.",
            name=campaign.name(duel.exchange.asking),
        )
    if duel and duel.exchange and duel.exchange.pending:
        raise Refused("duel.fortune", "The exchange is halted until Fortune is used or passed up.")


def require_declaring(campaign: Campaign, duel: Duel) -> None:
    require_not_halted(campaign, duel)
    if duel.deciding:
        raise Refused(
            "duel.decision",
            "The challenger, {name}, decides first: {action[duel.continue]} or "
            "{action[duel.stop]}.",
            name=campaign.name(duel.challenger.who),
        )
