"""The wording of the events that belong to no game."""

from campaign_ledger.domain.campaign.characters import Created, Died, Edited, Retired
from campaign_ledger.domain.campaign.course import Finished, Noted, Reveal, Ruled, Started
from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.domain.campaign.editing import Called, NotesKept
from campaign_ledger.domain.campaign.retirement import Unlisted
from campaign_ledger.domain.dice.moves import Totalled
from campaign_ledger.domain.engine.corrections import Amend, Insert, LateReroll, Revised, Undo
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.reroll_events import AGAIN, RerollAsked, SetAside, Spent
from campaign_ledger.domain.engine.reuse import ReuseRaised
from campaign_ledger.domain.engine.rolls import Committed, Freed, Salted
from campaign_ledger.domain.messages import msg, term
from campaign_ledger.wording import beacon
from campaign_ledger.wording.games import Names, Narrators, Told, Verdict, Wording, word
from campaign_ledger.wording.language import _, _n
from campaign_ledger.wording.page import Line, number
from campaign_ledger.wording.terms_of_dice import terms_text

narrate = Narrators(beacon.narrate)
narrate.sentence(
    Salted, msg("{author} shuffles the dice of table {table} with the words “{words}”.")
)
narrate.sentence(Ruled, msg("From now on, {ruling} is {value}."))
narrate.sentence(Retired, msg("{name} leaves the game."))
narrate.sentence(Unlisted, msg("Off the lists: {names}."), "quiet")
narrate.sentence(Disputed, msg("{name} disputes #{entry}: {claim}"), name="by")
narrate.sentence(Settled, msg("The GM settles #{entry}: {ruling}"))
narrate.sentence(Finished, msg("The campaign is finished."), "strong")
narrate.sentence(Undo, msg("The GM undoes #{move}: {reason}"), "strong", move="target")
narrate.sentence(Amend, msg("The GM amends #{move}: {reason}"), "strong", move="target")
narrate.sentence(NotesKept, msg("{name}, the GM's notes: {text}"))
narrate.sentence(
    Insert, msg("The GM puts in a move before #{move}: {reason}"), "strong", move="target"
)
narrate.sentence(LateReroll, msg("A roll of move #{move} is made again."), "strong", move="target")
narrate.sentence(RerollAsked, msg("Roll #{entry} is to be made again."), entry="roll")
narrate.silent(Created, Totalled, Revealed)


@narrate.of(Started)
def _started(event: Started, name: Names) -> Told:
    return _("The campaign “{title}” begins.", title=event.title or event.origin)


@narrate.of(Committed)
def _committed(event: Committed, name: Names) -> Told:
    return _n(
        "The GM commits to dice table {table}, for the next {n} roll.",
        "The GM commits to dice table {table}, for the next {n} rolls.",
        event.size,
        table=event.table,
    )


@narrate.of(Noted)
def _noted(event: Noted, name: Names) -> Told:
    if event.to:
        return _("For {name} alone: {text}", name=name(event.to), text=event.text)
    return event.text


@narrate.of(Edited)
def _edited(event: Edited, name: Names) -> Told:
    if event.name:
        return _("{old} is now called {name}.", old=event.who, name=event.name)
    return _("{name}: the description changes.", name=name(event.who))


@narrate.of(Called)
def _called(event: Called, name: Names) -> Told:
    if event.aliases:
        return _("{name} is also called: {names}.", name=name(event.who), names=event.aliases)
    return Line(_("{name}: the way to use the name changes.", name=name(event.who)), "quiet")


@narrate.of(Died)
def _died(event: Died, name: Names) -> Told:
    cause = f"{word(event.cause)}: {event.note}" if event.note else word(event.cause)
    return Line(_("{name} dies ({cause}).", name=name(event.who), cause=cause), "bad")


@narrate.of(Reveal)
def _reveal(event: Reveal, name: Names) -> Told:
    if event.entry is None:
        return _("The GM reveals every secret so far.")
    return _("The GM reveals the secrets of #{entry}.", entry=event.entry)


@narrate.of(Revised)
def _revised(event: Revised, name: Names) -> Told:
    """The moves that are decided again share one line, which `tell` adds."""
    return None if event.entries else _("Move #{move} is void.", move=event.target)


@narrate.of(Freed)
def _freed(event: Freed, name: Names) -> Told:
    faces = ", ".join(map(number, event.dice.faces))
    if event.dice.terms:
        faces = terms_text(event.dice.terms, event.dice.faces)
    text = _(
        "Roll #{entry} ({faces}) waits for the next move that needs such a roll.",
        entry=event.roll,
        faces=_("{faces}, typed in by the GM", faces=faces) if event.dice.entered else faces,
    )
    return Line(text, "quiet")


@narrate.of(SetAside)
def _set_aside(event: SetAside, name: Names) -> Told:
    return Verdict(_("set aside"), _("Roll #{entry} is set aside.", entry=event.roll), "quiet")


@narrate.of(Spent)
def _spent(event: Spent, name: Names) -> Told:
    faces = ", ".join(map(number, event.dice.faces))
    text = _(
        "Roll #{entry} ({faces}) is no longer needed, and goes to no later move.",
        entry=event.roll,
        faces=faces,
    )
    return Line(text, "quiet")


@narrate.of(ReuseRaised)
def _reuse_raised(event: ReuseRaised, name: Names) -> Told:
    return Line(_("From this move on, a stricter rule guards against second throws."), "quiet")


class CoreWording(Wording):
    narrators = narrate
    terms = {
        "campaign.gm-word": term("cause of death", "by the GM's word"),
        "campaign.active": term("status", "active"),
        "campaign.retired": term("status", "retired"),
        "campaign.dead": term("status", "dead"),
        "character.male": term("sex", "male"),
        "character.female": term("sex", "female"),
        "dice.roll": term("roll", "roll"),
        AGAIN: term("roll", "reroll"),
        "dice.bonus": term("modifier", "bonus"),
        "dice.amount": term("roll", "amount"),
        "dice.counter": term("modifier", "counter"),
    }
    rules = {
        AGAIN: msg("The roll that it names is made again, and this result takes its place."),
        "dice.roll": msg("A roll outside any game's rules: its expression gives the total."),
        "dice.amount": msg("The amount is what the dice come to, but no less than 0."),
    }


WORDING = CoreWording()
