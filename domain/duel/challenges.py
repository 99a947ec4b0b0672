"""Challenges and their answers."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Self

from campaign_ledger.domain.duel import state
from campaign_ledger.domain.duel.events import (
    Accepted,
    Challenged,
    Ended,
    HonorChanged,
    PerksLearned,
    Withdrawn,
)
from campaign_ledger.domain.duel.honor import VICIOUS, judge
from campaign_ledger.domain.duel.rulings import PERK_SECRECY
from campaign_ledger.domain.duel.state import SEASON, SECOND_RULES, OpenChallenge, Season
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Own
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.history import History
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.timed_moves import Timed, is_earlier
from campaign_ledger.domain.errors import Refused


def _nobles(draft: Draft) -> list[str]:
    busy = SEASON.of(draft.campaign).unfinished_with(draft.who)
    others = state.active_others(draft.campaign, draft.who)
    return [who for who, each in others.items() if not each.commoner and who not in busy]


class Challenge(Timed):
    kind = "duel.challenge"
    about = About("Challenge", "Challenge another noble.", "Lensky Onegin", by="actor")

    who: Actor
    opponent: Annotated[Who, Own("OPPONENT", "Opponent", "The other duellist.", choices=_nobles)]
    ahead_of: tuple[int, ...] | None = None
    """The waiting challenges that are later than this one, where only one of the two has a post's
    time. The other's time of recording is not in the state, so the ledger fills this in.
    """

    def placed(self, at: str, before: Campaign, history: Callable[[], History]) -> Self:
        later = tuple(
            each.move
            for each in self._queue(before)
            if bool(self.when) != bool(each.posted)
            and is_earlier(self.when or at, each.posted or history().entry(each.move).at)
        )
        return self.model_copy(update={"ahead_of": later or None})

    def _queue(self, campaign: Campaign) -> list[OpenChallenge]:
        """The challenges that the opponent has yet to answer."""
        return SEASON.of(campaign).queues().get(self.opponent, [])

    def _first_later(self, campaign: Campaign) -> int | None:
        """The first challenge in the queue that was made after this one, which goes before it."""
        for each in self._queue(campaign):
            if self.when and each.posted:
                if is_earlier(self.when, each.posted):
                    return each.move
            elif each.move in (self.ahead_of or ()):
                return each.move
        return None

    def decide(self, decision: Decision) -> None:
        campaign, season = decision.campaign, SEASON.of(decision.campaign)
        state.require_two_nobles(campaign, self.who, self.opponent, "duel.challenge")
        if self.opponent in season.unfinished_with(self.who):
            raise Refused(
                "duel.challenge",
                "A challenge or duel between these two is unfinished. It must end first.",
            )
        if out := season.challenge_by(self.who):
            raise Refused(
                "duel.challenge",
                "{name} may have only one unanswered challenge out. {other} must answer first.",
                name=campaign.name(self.who),
                other=campaign.name(out.challenged),
            )
        challenged = Challenged(challenger=self.who, challenged=self.opponent)
        if decision.revision >= SECOND_RULES:
            place = {"posted": self.when, "ahead_of": self._first_later(campaign)}
            challenged = challenged.model_copy(update=place)
        decision.record(challenged)
        if season.duellists[self.opponent].vice >= VICIOUS:
            judge(decision, self.who, "challenged-the-vicious")
        if PERK_SECRECY.of(campaign) == "secret":
            for learner, other in ((self.who, self.opponent), (self.opponent, self.who)):
                decision.record_secret(partial(_perks_learned, season, learner, other), (learner,))


def _perks_learned(season: Season, learner: str, other: str) -> PerksLearned:
    """A socialite sees the other's perks from the moment a challenge passes between them."""
    knows = "socialite" in season.duellists[learner].perks
    perks = dict(season.duellists[other].perks) if knows else None
    return PerksLearned(who=other, learner=learner, perks=perks)


class Withdraw(Move):
    """An unanswered challenge lapses, and any Honor that it gave is taken back."""

    kind = "duel.withdraw"
    about = About(
        "Withdraw the challenge",
        "Take back a challenge that has no answer yet.",
        "Lensky",
        by="actor",
    )

    who: Actor

    def decide(self, decision: Decision) -> None:
        state.active_duellist(decision.campaign, self.who)
        out = SEASON.of(decision.campaign).challenge_by(self.who)
        if out is None:
            raise Refused(
                "duel.withdraw",
                "{name} has no unanswered challenge out. One that is accepted cannot be withdrawn.",
                name=decision.campaign.name(self.who),
            )
        decision.record(Withdrawn(who=self.who, challenged=out.challenged))
        decision.record(Ended(challenger=self.who, challenged=out.challenged, outcome="lapsed"))
        HonorChanged.add(decision, self.who, -out.honor, "withdrew")


def _oldest(campaign: Campaign, who: str) -> str | None:
    challenges = SEASON.of(campaign).challenges
    return next((each.challenger for each in challenges if each.challenged == who), None)


class _Answer(Move):
    who: Actor
    challenger: Annotated[
        Who | None,
        Own(
            "CHALLENGER",
            "Challenger",
            "If given, it must be the one who has waited longest.",
            choices=lambda draft: filter(None, [_oldest(draft.campaign, draft.who)]),
        ),
    ] = None

    def pinned(self, campaign: Campaign) -> Self:
        """An answer to one challenger never becomes an answer to another."""
        challenger = self.challenger or _oldest(campaign, self.who)
        return self.model_copy(update={"challenger": challenger})

    def oldest_challenger(self, campaign: Campaign) -> str:
        """Challenges received are answered oldest first."""
        state.active_duellist(campaign, self.who)
        oldest = _oldest(campaign, self.who)
        if oldest is None:
            raise Refused(
                "duel.answer", "{name} has no challenge to answer.", name=campaign.name(self.who)
            )
        if self.challenger not in (None, oldest):
            raise Refused(
                "duel.answer",
                "Challenges are answered oldest first, and {name} has waited longest.",
                name=campaign.name(oldest),
            )
        return oldest


class Accept(_Answer):
    kind = "duel.accept"
    about = About("Accept", "Accept the oldest challenge.", "Onegin", by="actor")

    def decide(self, decision: Decision) -> None:
        challenger = self.oldest_challenger(decision.campaign)
        decision.record(Accepted(challenger=challenger, challenged=self.who))
        judge(decision, self.who, "accepted")


class Refuse(_Answer):
    kind = "duel.refuse"
    about = About("Refuse", "Refuse the oldest challenge.", "Onegin", by="actor")

    def decide(self, decision: Decision) -> None:
        challenger = self.oldest_challenger(decision.campaign)
        decision.record(Ended(challenger=challenger, challenged=self.who, outcome="refused"))
        judge(decision, self.who, "refused")
