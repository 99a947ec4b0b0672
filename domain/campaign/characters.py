"""A character has one name and one life, whichever games they play."""

from collections.abc import Container
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, Own, StatedReason
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import LONGEST_NAME, Portrait, Text, Who
from campaign_ledger.domain.engine.game import games_played
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import clean_name
from campaign_ledger.domain.engine.roster import Roster
from campaign_ledger.domain.engine.state import Campaign, Character, Status
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message, msg


class _Described(Event):
    """Whatever is None stays as it was."""

    who: Who
    name: str | None = None
    player: str | None = None
    bio: str | None = None
    portrait: Portrait | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        old = campaign.roster.get(self.who) or Character(self.who, move)
        new = old._replace(
            name=self.name or old.name,
            player=old.player if self.player is None else self.player,
            bio=old.bio if self.bio is None else self.bio,
            portrait=self.portrait or old.portrait,
            forms=old.forms if self.name in (None, old.name) else (),
        )
        return campaign.with_character(self.who, new)


class Created(_Described):
    kind = "character.created"


class Edited(_Described):
    kind = "character.edited"


def _with_status(campaign: Campaign, who: str, status: Status) -> Campaign:
    return campaign.with_character(who, campaign.roster[who]._replace(status=status))


class Died(Event):
    kind = "character.died"
    who: Who
    cause: str
    """A term of some wording: `campaign.gm-word`, `duel.shot-dead`."""
    note: str | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return _with_status(campaign, self.who, "dead")


class Retired(Event):
    kind = "character.retired"
    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return _with_status(campaign, self.who, "retired")


def id_for(campaign: Campaign, name: str) -> str:
    """The id of whoever has this whole name, or the id that a newcomer with it would get."""
    name = checked_name(name)
    roster = Roster.of(campaign.roster)
    if known := roster.named(name):
        return known
    who, number = name, 1
    while roster.has_id(who):
        number += 1
        who = f"{name} ({number})"
    return who


def enrol(
    decision: Decision,
    name: str,
    *,
    player: str | None = None,
    bio: str | None = None,
    portrait: str | None = None,
) -> str:
    """Put someone on the roster, unless another game already has. Returns their id."""
    who = id_for(decision.campaign, name)
    if who not in decision.campaign.roster:
        decision.record(
            Created(who=who, name=clean_name(name), player=player, bio=bio, portrait=portrait)
        )
    else:
        decision.campaign.require_active(who)
        if (player, bio, portrait) != (None, None, None):
            decision.record(Edited(who=who, player=player, bio=bio, portrait=portrait))
    return who


def newcomer(
    campaign: Campaign, name: str, players: Container[str], rule: str, advice: Message | None = None
) -> str:
    """The id of someone who joins a game, and is not yet among its `players`."""
    who = id_for(campaign, name)
    if who in players:
        raise Refused(
            rule,
            "{name} has already joined this game. {advice}",
            name=campaign.name(who),
            advice=advice or msg("Choose another name for a new character."),
        )
    return who


Player = Annotated[Text | None, Input("--player TEXT", "Player", "Who plays them.")]
BIO = Own("--bio TEXT", "Biography", "A short biography, for all to read.")
PICTURE = Own(
    "--portrait FILE|URL", "Portrait", "A picture of up to 25 MB, or a link.", picture=True
)


GmNotes = Annotated[
    Text | None,
    Input("--gm-notes TEXT", "GM's notes", "For the GM alone, until everything is revealed."),
]


class Joining(Move):
    """What every game's `join` may say about a character, beside its own sheet."""

    player: Player = None
    bio: Annotated[Text | None, BIO] = None
    portrait: Annotated[Portrait | None, PICTURE] = None
    gm_notes: GmNotes = None
    """Others may see a join, so a `Submission` records these by an `Edit` of their own."""

    def enrol(self, decision: Decision, name: str) -> None:
        if self.gm_notes is not None:
            raise BadInput("Here the GM's notes cannot be sealed. Use {action[character.edit]}.")
        enrol(decision, name, player=self.player, bio=self.bio, portrait=self.portrait)


def require_free_to_die(campaign: Campaign, who: str) -> None:
    """Any game may forbid a death. Ask before the dice, which a refusal must not betray."""
    for game in games_played(campaign):
        game.check_death(campaign, who)


def leave(decision: Decision, event: Died | Retired) -> None:
    """Record a death or a retirement, and let every game draw its consequences."""
    decision.record(event)
    tell_games(decision, event.who)


def tell_games(decision: Decision, who: str) -> None:
    for game in games_played(decision.campaign):
        game.on_leaving(decision, who)


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise BadInput("A name can have at most {limit} characters.", limit=LONGEST_NAME)
    return clean_name(name)


class Death(Move):
    """A death by the GM's word, which is nobody's victory."""

    kind = "character.death"
    about = About(
        "Death", "Record a death by the GM's word.", 'Lensky --reason "Cholera"', gms_word=True
    )

    who: Actor
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        if decision.campaign.roster[self.who].status == "dead":
            raise Refused("dead", "{name} is already dead.", name=decision.campaign.name(self.who))
        require_free_to_die(decision.campaign, self.who)
        leave(decision, Died(who=self.who, cause="campaign.gm-word", note=self.reason))
