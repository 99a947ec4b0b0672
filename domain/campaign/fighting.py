"""Forming sides, entering a fight and leaving it, which mean the same in every game."""

from typing import Annotated, TypeVar

from campaign_ledger.domain.campaign.fight_changes import Departure, FightEntered, FightLeft
from campaign_ledger.domain.campaign.sides import Sides, everyone_in, side_of
from campaign_ledger.domain.engine.descriptions import Actor, Draft, Own, listed
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.game import games_played, load_game, require_up
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message

Entered = TypeVar("Entered", bound=FightEntered)
Left = TypeVar("Left", bound=FightLeft)


def _fighting(draft: Draft) -> list[str]:
    campaign = draft.campaign
    fighting = dict.fromkeys(w for game in games_played(campaign) for w in game.fighting(campaign))
    return [who for who in fighting if who != draft.who and campaign.roster[who].status == "active"]


class _InAFight(Move):
    who: Actor

    def _game(self) -> str:
        return self.kind.partition(".")[0]

    def _sides_of(self, campaign: Campaign, who: str) -> Sides | None:
        return load_game(self._game()).sides_of(campaign, who)

    def _require_fight(self, campaign: Campaign, who: str) -> Sides:
        if (sides := self._sides_of(campaign, who)) is None:
            raise Refused(
                f"{self._game()}.fight",
                "{name} is in no fight of this game.",
                name=campaign.name(who),
            )
        return sides

    def _field(self, name: str) -> Message:
        return Message(f"{{field[{self.kind}.{name}]}}", {})


class Entering(_InAFight):
    """A newcomer is last in an ally's side, or else makes a side of their own."""

    side_of: Annotated[
        Who | None,
        Own("--side-of OTHER", "On the side of", "An ally in it.", choices=_fighting, tries=True),
    ] = None
    against: Annotated[
        tuple[Who, ...],
        Own(
            "--against OTHER",
            "Against",
            "Foes in it. Without an ally, the newcomer makes a new side, against all.",
            choices=_fighting,
            read=listed,
        ),
    ] = ()
    fight_of: Annotated[
        Who | None,
        Own(
            "--fight-of OTHER",
            "The fight of",
            "Anyone in it. Without an ally, the newcomer fights alone.",
            choices=_fighting,
        ),
    ] = None

    def entrance(self, campaign: Campaign, event: type[Entered]) -> Entered:
        """The game's event, once all that holds in every game is checked."""
        hosts = [each for each in (self.side_of, *self.against, self.fight_of) if each]
        if not hosts:
            raise BadInput(
                "Say which fight: give {ally}, {foes} or {anyone}.",
                ally=self._field("side_of"),
                foes=self._field("against"),
                anyone=self._field("fight_of"),
            )
        rule, name = f"{self._game()}.fight", campaign.name
        campaign.require_active(self.who)
        require_up(campaign, self.who)
        if self._sides_of(campaign, self.who):
            raise Refused(rule, "{name} is already in a fight.", name=name(self.who))
        sides, *others = (self._require_fight(campaign, each) for each in hosts)
        if any(each != sides for each in others):
            raise Refused(rule, "These are not in one fight: {names}.", names=[*map(name, hosts)])
        side = side_of(sides, self.side_of) if self.side_of else len(sides)
        allies = sides[side] if self.side_of else ()
        if both := [each for each in self.against if each in allies]:
            raise Refused(rule, "{name} cannot be both an ally and a foe.", name=name(both[0]))
        foes = tuple(each for each in everyone_in(sides) if each not in allies)
        return event(who=self.who, host=hosts[0], side=side, allies=allies, foes=foes)


class Leaving(_InAFight):
    """At any time, standing or down. The fight goes on while two sides have anyone standing."""

    how: Annotated[
        Departure | None,
        Own("--fled", "Flees", "They run away.", sets="fled"),
        Own("--surrendered", "Surrenders", "They give themselves up.", sets="surrendered"),
    ] = None

    def departure(self, campaign: Campaign, event: type[Left]) -> Left:
        """The game's event. Someone who is down can be carried off, but cannot run."""
        campaign.require_active(self.who)
        self._require_fight(campaign, self.who)
        if self.how == "fled":
            require_up(campaign, self.who)
        return event(who=self.who, how=self.how)
