"""What can be wrong with a sheet, in words. A waived breach is stored, so each has an id."""

from collections.abc import Iterable, Sequence

from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.sheets.labels import place_of
from campaign_ledger.domain.messages import Message, Spelled, msg

MOST_LISTED = 100


class Breach(Frozen):
    field: str
    rule: str
    found: int | None = None
    wanted: int | None = None

    def message(self) -> Message:
        text = _TEXTS.get(self.rule)
        numbers = {"found": self.found, "wanted": self.wanted}
        why = Message(text.template, numbers) if text else self.rule
        place = Spelled(self.field, place_of(self.field))
        return msg("{field}: {why}", field=place, why=Spelled(why, _IN_A_FORM.get(self.rule, why)))


_TEXTS = {
    "points": msg("the points add up to {found}, not {wanted}"),
    "count": msg("there must be {wanted}, not {found}"),
    "most": msg("there can be at most {wanted}, not {found}"),
    "least": msg("there must be at least {wanted}, not {found}"),
    "low": msg("it comes to {found}, and must reach {wanted}"),
    "extra": msg("there must be as many as flaws: {wanted}, not {found}"),
    "trade": msg(
        "with 2 spells for a technique these take {found} places, and a new character has {wanted}"
    ),
    "negative": msg("no number here can be below 0"),
    "missing": msg("this is missing"),
    "twice": msg("this is there twice"),
    "same-attribute": msg("each must be on a different attribute"),
    "npc-only": msg("only an NPC's sheet, with npc = true, has this"),
    "not-for-npc": msg("an NPC's sheet does not have this"),
    "reserved": msg("commands use this word, so choose another name"),
    "no-casting": msg("spells need one of the abilities Magic, Prayer and Superpower"),
    "two-castings": msg("nobody has two of Magic, Prayer and Superpower"),
    "weapon-attribute": msg("one of them must be the weapon's attribute"),
    "unarmed": msg("a technique for bare hands needs the equipment skill unarmed"),
    "no-ability": msg("the character lacks this ability"),
    "maim-effect": msg("a maiming stuns, disarms, or lowers armour or attributes"),
    "maim-only": msg("only a technique of the kind maim has an effect"),
    "one-opposition": msg("give opposition or combat_opposition, not both"),
    "one-duration": msg("give only one of rounds, days and until"),
    "idle-duration": msg("rounds, days and until need something that lasts"),
    "period": msg("say how often it drains: each round, or each day"),
    "no-day": msg("it would end before a day has passed"),
    "unlearned": msg("a new character has learned no abilities in play"),
    "one-worn": msg("only one can be worn; stow the other"),
    "usable": msg("at most 3 kinds of usable item go into a fight; stow the others"),
    "room": msg("there is no room for all that is carried"),
    "ungrown": msg("a new character has no improved abilities"),
}
_IN_A_FORM = {
    "npc-only": msg("only an NPC's sheet has this"),
    "reserved": msg("the game uses this word, so choose another name"),
    "one-opposition": msg("choose only one kind of opposition"),
}


def listing(title: Message, problems: Sequence[Message]) -> Message:
    """A title, and one problem a line."""
    lines = [title, *problems[:MOST_LISTED]]
    if len(problems) > MOST_LISTED:
        lines.append(msg("and {count} more", count=len(problems) - MOST_LISTED))
    values = {f"line{index}": line for index, line in enumerate(lines)}
    return Message("\n".join(f"{{{key}}}" for key in values), values)


def refuse_any(breaches: Iterable[Breach], title: Message) -> None:
    if found := [each.message() for each in breaches]:
        raise Refused("exi.sheet", listing(title, found))
