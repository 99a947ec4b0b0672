"""Who acts in each clause of a post."""

from collections.abc import Sequence

from campaign_ledger.application.duel.posts.clauses import Actor, Clause
from campaign_ledger.application.duel.posts.patterns import Rank, Token, has


def find_actors(clauses: Sequence[Clause]) -> None:
    """A clause with no subject has that of the one before it in its sentence."""
    personal = any(each.has("I ME FIRST") and not each.sentence.spoken for each in clauses)
    named: Token | None = None
    last: Actor | None = None
    another_acts = False
    for clause in clauses:
        subject = _subject(clause.tokens)
        actor = _actor(clause, subject, named) or (None if clause.opens else last)
        actor = actor or _unspoken_actor(clause, last, named)
        unnamed = subject and not subject.is_a("NAME STRANGER BYSTANDER RIVAL YOU MANY_OF_THEM")
        if actor == "other" and unnamed and not (personal or another_acts):
            actor = "someone"
        if subject and unnamed and actor in ("character", "someone"):
            idle = subject._replace(kinds=subject.kinds | {"IDLE"})
            clause.tokens[clause.tokens.index(subject)] = idle
        acts = (clause.has_predicate or clause.has("SELF")) and clause.rank > Rank.QUOTED
        if subject and _is_somebody(subject) and acts and actor != "I":
            named = subject
            another_acts = subject.is_a("NAME STRANGER RIVAL") or (
                another_acts and not subject.is_a("SELF")
            )
        clause.actor = last = actor


def _actor(clause: Clause, subject: Token | None, named: Token | None) -> Actor | None:
    """«Он» is the character if they were the last to be `named` as doing anything."""
    if clause.has("FIRST I") and not clause.opens_with("THEY"):
        return "I"
    if subject and subject.is_a("HE"):
        same = named and named.is_a("SELF") and named.is_a("FEMALE") == subject.is_a("она she")
        return "character" if same else "other"
    if subject and subject.is_a("SELF"):
        return "character"
    if clause.is_english:
        first = next((each for each in clause.tokens if not each.is_a("PERSON")), None)
        if subject and subject is first and not clause.is_idle:
            return "other"
        return "thing" if clause.opens_with("the his her my your") else None
    told = clause.has("THIRD PAST")
    somebody = subject and clause.has_predicate and (told or not subject.who)
    people = told and clause.has("MANY") and not clause.has("SUBJECT")
    if somebody or people or clause.has("SECOND IMPERATIVE"):
        return "other"
    lead = [each for each in clause.tokens if each.is_a("SUBJECT VERB PREPOSITION")][:1]
    return "thing" if told and has(lead, "SUBJECT") and not has(lead, "CHALLENGE") else None


def _unspoken_actor(clause: Clause, last: Actor | None, named: Token | None) -> Actor | None:
    """«Снимает перчатку» is the character's doing, with nobody else in sight or under a label."""
    verb_first = clause.opens_with("VERB ADVERB IDLE CHALLENGE PREPOSITION")
    if not (verb_first and clause.has("THIRD DONE")) or clause.has("MANY ME"):
        return None
    if clause.rank == Rank.DECLARED or (named and named.is_a("SELF")):
        return "character"
    if last in ("I", "other") or (named and last != "someone"):
        return None
    return "character" if clause.has("THIRD") and last != "someone" else "someone"


def _subject(tokens: Sequence[Token]) -> Token | None:
    """Of «князь Андрей», the name. After a verb, a name that is not declined is the object."""
    for at, token in enumerate(tokens):
        titled = token.is_a("PERSON") and has(tokens[at + 1 : at + 2], "NOMINATIVE")
        governed = token.is_a("OBLIQUE") and has(tokens[:at], "VERB") and not token.is_a("SELF")
        if (_is_somebody(token) or token.is_a("THEY")) and not (titled or governed):
            return token
    return None


def _is_somebody(token: Token) -> bool:
    return token.is_a("NOMINATIVE STRANGER SOMEBODY") and not token.is_a("BODY")
