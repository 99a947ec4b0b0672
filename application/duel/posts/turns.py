"""What the rules wait for from a post's author, and so how few words can be believed."""

from typing import NamedTuple

from campaign_ledger.application.duel.posts.doubts import Context
from campaign_ledger.application.duel.posts.patterns import Rank, has
from campaign_ledger.application.duel.posts.phrases import Claim
from campaign_ledger.domain.duel.state import SEASON, Duel
from campaign_ledger.domain.engine.state import Campaign

_FEW_WORDS = 3


class Turn(NamedTuple):
    duel: Duel | None
    opponent: str | None
    decides: bool
    """They are that duel's challenger."""
    callers: list[str]
    """Whose challenges they have to answer, oldest first."""
    has_called: bool
    idle_season: bool
    """Nobody has a challenge or a duel, so a turn tells nothing."""

    def awaits(self, verb: str) -> bool:
        if verb in ("stop", "continue"):
            return bool(self.duel and self.duel.deciding and self.decides)
        if verb == "challenge":
            return not (self.duel or self.callers or self.has_called)
        return self.has_called if verb == "withdraw" else bool(self.callers)


def turn_of(campaign: Campaign, author: str | None) -> Turn:
    season, who = SEASON.of(campaign), author or ""
    duel = season.next_duel(who)
    return Turn(
        duel,
        duel.opponent(who).who if duel else None,
        bool(duel and duel.challenger.who == who),
        [each.challenger for each in season.challenges if each.challenged == who],
        bool(season.challenge_by(who)),
        not (season.challenges or season.duels),
    )


def is_believed(claim: Claim, post: Context, turn: Turn) -> bool:
    """The fewer its words, the more a claim needs the rules to wait for it, or to stand out."""
    aside = [each for each in post.prose if each.rank > Rank.QUOTED and not each.has("NOT")]
    stands_out = claim.rank > Rank.STORY or sum(len(each.tokens) for each in aside) <= _FEW_WORDS
    told = has(claim.tokens, "ACT HE SOMEBODY SATISFIED")
    if (
        told
        and any(each.actor == "someone" for each in claim.clauses)
        and not _is_theirs(claim, post, turn)
    ):
        return False
    if claim.verb == "aim":
        return _is_a_shot(claim, post, turn, stands_out=stands_out)
    awaited = turn.awaits(claim.verb)
    if claim.tense == "past":
        return awaited
    if claim.verb == "challenge":
        if claim.tense == "future":
            return not post.prose
        awaited = awaited or claim.strength != "hint" or bool(claim.names)
    if claim.strength == "hint":
        near = [each for each in aside if abs(each.sentence.place - claim.sentence.place) <= 1]
        unsated = any(each.has("NOT") and each.has("SATISFIED") for each in post.prose)
        topical = any(each.has("OF_DUELS LATER") for each in near)
        return awaited and (stands_out or topical or (unsated and claim.verb == "continue"))
    alone = all(each.verb in (claim.verb, "aim") for each in post.claims)
    alone = alone and (
        claim.rank > Rank.STORY or all(e.sentence is not claim.sentence for e in aside)
    )
    topical = turn.idle_season or any(each.has("OF_DUELS") for each in post.clauses)
    return claim.strength == "plain" or awaited or (alone and (stands_out or topical))


def _is_theirs(claim: Claim, post: Context, turn: Turn) -> bool:
    """«Юноша принял вызов» is the author's move only if it could be nobody else's."""
    cast = [each for each in post.clauses if each.actor == "other" and each.has("NAME RIVAL")]
    named = any(each.has("SELF") for each in post.clauses)
    pronoun = not any(each.has("SOMEBODY") for each in claim.clauses)
    hero = claim.sentence.place >= 2 and not cast and (pronoun or not named)
    if claim.verb == "aim":
        return hero or bool(claim.names) or has(claim.tokens, "RIVAL")
    plain = claim.strength == "plain" and claim.verb != "challenge"
    # «Принял.» and «Решил отказаться» have no subject to mistake.
    bare = not has(claim.tokens, "HE SOMEBODY") and claim.verb != "challenge"
    bare = bare and (not post.prose or has(claim.tokens, "MODAL") or not has(claim.tokens, "ACT"))
    return turn.awaits(claim.verb) and (hero or plain or bare)


def _is_a_shot(claim: Claim, post: Context, turn: Turn, *, stands_out: bool) -> bool:
    duel, tokens, place = turn.duel, claim.tokens, claim.sentence.place
    spared = [token for each in post.clauses for token in each.tokens if token.is_a("SPARE")]
    names = [each.who for each in (*claim.names, *spared) if each.who]
    if duel and not turn.callers and any(turn.opponent not in each for each in names):
        return False
    if not (duel or turn.callers or turn.has_called or turn.idle_season or stands_out):
        # With no shot to declare, it is a tale.
        return False
    if claim.tense == "past":
        # It may retell a shot that is recorded already.
        fresh = duel and not (duel.begun if has(tokens, "FIRE DISCHARGE") else duel.deciding)
        return bool(fresh or turn.callers)
    if claim.strength != "hint":
        return bool(claim.aim) or not (has(tokens, "ADVERB") and has(tokens, "я"))
    # A target with no verb.
    lead = [each for each in post.sentence(place) if each.place < claim.place][-1:]
    if any(each.has("NAME BYSTANDER") and not (each.has("GM") or each.is_own) for each in lead):
        return False
    words = claim.sentence.tokens
    announced = has(words[:2], "заявка заявку") and not has(words, "NAME HIM HER THEE PAST")
    if claim.rank == Rank.DECLARED or (announced and claim.clauses[0].joint & {":", "—"}):
        return claim.clauses[0].actor != "other"
    near = [each for each in post.prose if each.sentence.place in (place - 1, place)]
    if any(each.has("WOUND попал попала hit") for each in near):
        return False
    beside = [e for e in post.claims if e is not claim and place - e.sentence.place in (0, 1)]
    helped = any(each.has("RIDER") for each in post.sentence(place))
    alone = all(each.sentence.place != place for each in near) or any(
        e.verb == "aim" for e in beside
    )
    alone = alone or (":" in claim.clauses[0].joint and has(tokens, "SHOT"))
    pointed = has(tokens, "TO SHOT SIGHT вверх") or not (post.prose or has(tokens, "THEE HIM"))
    whole = has(tokens, "SIGHT") or all(each.rank == claim.rank for each in tokens)
    # Opening the post, it cannot be the end of another sentence, as in «Он ранен. В ногу».
    awaited = duel and not (duel.deciding or place or any(e.has("PAST") for e in post.prose))
    noticed = stands_out or beside or awaited or has(tokens, "SIGHT SHOT")
    return helped or bool(alone and pointed and whole and noticed)
