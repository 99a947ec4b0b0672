"""How a duel ends, and what follows: Honor and Vice, then the victory, then healing."""

from typing import Annotated, ClassVar

from campaign_ledger.domain.campaign.characters import Died, tell_games
from campaign_ledger.domain.duel.events import (
    Ended,
    Outcome,
    PointsChanged,
    Vanished,
    WoundsChanged,
)
from campaign_ledger.domain.duel.exchange_events import Decided
from campaign_ledger.domain.duel.honor import deed_of_aim, judge
from campaign_ledger.domain.duel.rulings import NEGATIVE_HONOR, NO_SHOW, VICTORY
from campaign_ledger.domain.duel.state import SEASON, Duel, duellist, open_duel, require_not_halted
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, StatedReason
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused

VICTORY_POINTS = 5
HEALING = 4


class _ChallengersChoice(Move):
    """After an exchange that both survive, the challenger alone decides."""

    continues: ClassVar[bool]
    who: Actor

    def decide(self, decision: Decision) -> None:
        duel = open_duel(decision.campaign, self.who)
        require_not_halted(decision.campaign, duel)
        if self.who != duel.challenger.who:
            raise Refused(
                "duel.decision",
                "Only the challenger, {name}, decides to continue or to stop.",
                name=decision.campaign.name(duel.challenger.who),
            )
        if not duel.deciding:
            raise Refused(
                "duel.decision",
                "That is decided after an exchange. Both declare, then comes {action[duel.fire]}.",
            )
        _continue_or_stop(decision, duel, self.continues)


class Continue(_ChallengersChoice):
    kind = "duel.continue"
    about = About("Continue", "As the challenger, go on to another exchange.", "Lensky", by="actor")
    continues = True


class Stop(_ChallengersChoice):
    kind = "duel.stop"
    about = About("Stop", "As the challenger, end the duel.", "Lensky", by="actor")
    continues = False


def _next_opponent(draft: Draft) -> list[str]:
    duel = SEASON.of(draft.campaign).next_duel(draft.who)
    return [duel.opponent(draft.who).who] if duel else []


class NoShow(Move):
    """Either party can fail to appear for an open duel that has not begun. It heals nobody."""

    kind = "duel.no-show"
    about = About("No-show", "Fail to appear for a duel that has not begun.", "Onegin")

    who: Actor
    also: Annotated[
        Who | None,
        Input("OPPONENT", "Also absent", "If given, both are absent.", choices=_next_opponent),
    ] = None

    def decide(self, decision: Decision) -> None:
        duel = open_duel(decision.campaign, self.who)
        opponent = duel.opponent(self.who).who
        if duel.begun:
            raise Refused(
                "duel.no-show",
                "This duel has begun. If a player has vanished, use {action[duel.forfeit]}, or "
                "{action[duel.abandon]} to end it with no winner.",
            )
        if self.also not in (None, opponent):
            raise Refused(
                "duel.no-show",
                "The opponent in this duel is {name}.",
                name=decision.campaign.name(opponent),
            )
        judge(decision, self.who, "no-show")
        if self.also:
            judge(decision, self.also, "no-show")
        forfeit = not self.also and NO_SHOW.of(decision.campaign) == "forfeit"
        _end(decision, duel, "no-show", opponent if forfeit else None)


class Forfeit(Move):
    """Whoever vanishes from a begun duel loses 1 Honor, and the other wins."""

    kind = "duel.forfeit"
    about = About(
        "Forfeit",
        "End a begun duel whose player has vanished: −1 Honor, and the opponent wins.",
        'Onegin --reason "No word for two weeks"',
        gms_word=True,
    )

    who: Annotated[Who, Input("NAME", "Duellist", "The one who has vanished.", actor=True)]
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        duel = open_duel(decision.campaign, self.who)
        if not duel.begun:
            raise Refused(
                "duel.forfeit",
                "This duel has not begun. For one who does not appear, use {action[duel.no-show]}.",
            )
        decision.record(Vanished(who=self.who, note=self.reason))
        judge(decision, self.who, "no-show")
        _end(decision, duel, "forfeit", duel.opponent(self.who).who)


class Abandon(Move):
    """The GM's word that whatever is unfinished between two people has lapsed."""

    kind = "duel.abandon"
    about = About(
        "Abandon",
        "Let whatever is unfinished between two people lapse.",
        'Lensky Onegin --reason "The player has vanished"',
        gms_word=True,
    )

    who: Actor
    opponent: Annotated[
        Who,
        Input(
            "OPPONENT",
            "Opponent",
            "The other duellist.",
            choices=lambda draft: SEASON.of(draft.campaign).unfinished_with(draft.who),
        ),
    ]
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        for who in (self.who, self.opponent):
            duellist(decision.campaign, who)
        if self.who == self.opponent or not lapse(decision, {self.who, self.opponent}, self.reason):
            raise Refused(
                "duel.abandon",
                "Nothing is unfinished between these two. {action[status]} lists what is.",
            )


def follow_plan(decision: Decision, challenger: str) -> None:
    season = SEASON.of(decision.campaign)
    plan, duel = season.duellists[challenger].plan, season.duel_of(challenger)
    then = plan.orders.then if plan else None
    if then:
        unhurt = not duel.challenger.taken and not duel.challenged.taken
        continues = then == "continue" or (then == "until-wounded" and unhurt)
        _continue_or_stop(decision, duel, continues)


def _continue_or_stop(decision: Decision, duel: Duel, continues: bool) -> None:
    challenger, challenged = duel.challenger, duel.challenged
    decision.record(Decided(who=challenger.who, continues=continues))
    if challenged.taken:
        judge(decision, challenger.who, "insisted" if continues else "showed-mercy")
    if not continues:
        winner = None
        if VICTORY.of(decision.campaign) == "fewer-wounds" and challenger.taken != challenged.taken:
            winner = min(challenger, challenged, key=lambda side: side.taken).who
        _end(decision, duel, "stopped", winner)


def end_in_death(decision: Decision, killer: str) -> None:
    duel = SEASON.of(decision.campaign).duel_of(killer)
    side, victim = duel.side(killer), duel.opponent(killer).who
    assert side.intent
    decision.record(Died(who=victim, cause="duel.shot-dead"))
    meant = deed_of_aim(decision.campaign, side.intent.stance.aim) == "aimed-to-kill"
    if meant or "insisted" in side.conduct:
        judge(decision, killer, "killed")
    judge(decision, duel.challenger.who, "provoked-a-death")
    _end(decision, duel, "death", killer)
    tell_games(decision, victim)


def lapse(decision: Decision, people: set[str], note: str | None = None) -> bool:
    """End every challenge and duel that has all these people in it, at no cost to anyone."""
    season = SEASON.of(decision.campaign)
    challenges = [each for each in season.challenges if people <= set(each.parties)]
    duels = [each for each in season.duels if people <= set(each.parties)]
    for challenger, challenged, *_ in challenges:
        decision.record(
            Ended(challenger=challenger, challenged=challenged, outcome="lapsed", note=note)
        )
    for duel in duels:
        _end(decision, duel, "lapsed", None, note)
    return bool(challenges or duels)


def _end(
    decision: Decision, duel: Duel, outcome: Outcome, winner: str | None, note: str | None = None
) -> None:
    challenger, challenged = duel.parties
    if duel.exchange:
        decision.held.update(duel.exchange.held)
    decision.record(
        Ended(
            challenger=challenger, challenged=challenged, outcome=outcome, winner=winner, note=note
        )
    )
    if winner:
        _score(decision, winner, duel.opponent(winner).who)
    for who in duel.parties:
        if duel.begun and decision.campaign.roster[who].status != "dead":
            _heal(decision, who)


def _score(decision: Decision, winner: str, loser: str) -> None:
    """A victory is worth 5, and the winner's Honor at this moment."""
    honor = duellist(decision.campaign, winner).honor
    if NEGATIVE_HONOR.of(decision.campaign) == "ignored":
        honor = max(honor, 0)
    PointsChanged.add(decision, winner, VICTORY_POINTS, "victory", opponent=loser)
    PointsChanged.add(decision, winner, honor, "honor-at-victory", opponent=loser)


def _heal(decision: Decision, who: str) -> None:
    """Up to 4, or everything with medicine. The reason is the same, as the perk is a secret."""
    patient = duellist(decision.campaign, who)
    fully = patient.wounds <= HEALING or "medicine" in patient.perks
    WoundsChanged.add(decision, who, -patient.wounds if fully else -HEALING, "healed")
