"""A sheet's numbers as they now stand, and how they are changed. An NPC's changes are sealed."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import Actor
from campaign_ledger.domain.engine.events import GM_ONLY, Audience, Event
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import Aim
from campaign_ledger.domain.magic.world.measures import nearest
from campaign_ledger.domain.magic.world.sheet_events import (
    BodyChanged,
    Concealed,
    Described,
    PowerChanged,
    PsyChanged,
    SilverChanged,
    SkillsSet,
    ValueStated,
)
from campaign_ledger.domain.magic.world.state import VALUES, WORLD, Skill, Traits, creature
from campaign_ledger.domain.messages import term

CHARACTERISTICS = {
    "INT": "intellect",
    "STY": "sty",
    "FYS": "fys",
    "STØ": "sto",
    "SMI": "smi",
    "KAR": "kar",
}
CHARACTERISTIC_WORDS = Vocabulary(
    "magic.characteristic",
    term("magic", "Characteristic"),
    {
        "INT": ("intelligence", "интеллект"),
        "PSY": ("mind", "психика"),
        "STY": ("strength", "styrke", "сила"),
        "FYS": ("constitution", "fysik", "телосложение"),
        "STØ": ("sto", "size", "størrelse", "размер"),
        "SMI": ("agility", "smidighed", "ловкость"),
        "KAR": ("charisma", "karisma", "харизма"),
    },
)
CAPPED = ("STY", "FYS", "SMI")
SKILL_STEP = 5
_CHANGES = {"power": PowerChanged, "body": BodyChanged, "psy": PsyChanged, "silver": SilverChanged}


def normal(campaign: Campaign, who: str, name: str) -> int | None:
    value: int | None = getattr(creature(campaign, who).traits, CHARACTERISTICS[name])
    return value


def current(campaign: Campaign, who: str, name: str) -> int | None:
    """With the highest FORØGE and the highest FORMINDSKE, and never below 1."""
    value = normal(campaign, who, name)
    if value is None:
        return None
    for spell in ("FORØGE", "FORMINDSKE"):
        effects = WORLD.of(campaign).running(spell, Aim(who=who))
        changes = (each.figure("change") for each in effects if each.choice == name)
        value += max(changes, key=abs, default=0)
    return max(value, 1)


def needed(campaign: Campaign, who: str, name: str) -> int:
    """A move that needs a characteristic which the sheet lacks is refused."""
    value = current(campaign, who, name)
    if value is None:
        raise Refused(
            "magic.characteristic",
            "The sheet of {name} lacks {characteristic}. Give it with {action[magic.describe]}.",
            name=campaign.name(who),
            characteristic=name,
        )
    return value


def armour(campaign: Campaign, who: str) -> list[Modifier]:
    """Worn armour and VÆRN, as what they take off an attack."""
    parts = [Modifier(amount=-creature(campaign, who).traits.armour, reason="magic.armour")]
    if shield := WORLD.of(campaign).strongest("VÆRN", Aim(who=who)):
        amount = -shield.figure("armour")
        parts.append(Modifier(amount=amount, reason="magic.shield", entry=shield.begun))
    return parts


def highest_grade(campaign: Campaign, who: str) -> int:
    """(INT + PSY) / 4, rounded up."""
    return ceil(_quarter_of_mind(campaign, who))


def memory_size(campaign: Campaign, who: str) -> int:
    """(INT + PSY) / 4, to the nearest."""
    return nearest(_quarter_of_mind(campaign, who))


def _quarter_of_mind(campaign: Campaign, who: str) -> Fraction:
    return Fraction(needed(campaign, who, "INT") + creature(campaign, who).value("psy"), 4)


def skill_in(campaign: Campaign, who: str, spell: str) -> Skill:
    spells = creature(campaign, who).spells
    if spell not in spells:
        require_wizard(campaign, who)
        raise Refused(
            "magic.unknown-spell",
            "{name} has no skill in {spell}, only in: {spells}.",
            name=campaign.name(who),
            spell=spell,
            spells=list(spells),
        )
    return spells[spell]


def starting_skill(campaign: Campaign, who: str) -> int:
    """A newly learnt spell starts at PSY, to the nearest 5."""
    return nearest(creature(campaign, who).value("psy"), SKILL_STEP)


def cap_of(campaign: Campaign, who: str, basis: str | None) -> int | None:
    """A wizard's skills based on STY, FYS or SMI stop at 4 × that, to the nearest 5."""
    if basis not in CAPPED or not creature(campaign, who).spells:
        return None
    return nearest(4 * (normal(campaign, who, basis) or needed(campaign, who, basis)), SKILL_STEP)


def require_wizard(campaign: Campaign, who: str) -> None:
    if not creature(campaign, who).spells:
        raise Refused(
            "magic.wizard", "{name} knows no spell, and so is no wizard.", name=campaign.name(who)
        )


def secrecy(campaign: Campaign, *concerned: str | None) -> Audience | None:
    """Whatever holds a number of an NPC is for the GM alone."""
    creatures = WORLD.of(campaign).creatures
    sheets = (creatures.get(who) for who in concerned if who)
    return GM_ONLY if any(each and each.npc for each in sheets) else None


def restate(decision: Decision, who: str, part: str, event: Event) -> None:
    """Record an event that gives one part of a sheet anew."""
    seen_by = secrecy(decision.campaign, who)
    if seen_by is not None:
        decision.record(Concealed(who=who, parts=(part,)))
    decision.record(event, seen_by)


def change(
    decision: Decision, who: str, value: str, amount: int, reason: str, note: str | None = None
) -> None:
    """An NPC gets an entry even when nothing changes, so that no count betrays it."""
    sheet = creature(decision.campaign, who)
    if amount or sheet.npc:
        event = changed(who, value, amount, sheet.value(value) + amount, reason, note)
        restate(decision, who, value, event)


def changed(
    who: str, value: str, amount: int, total: int, reason: str, note: str | None = None
) -> Event:
    if not amount:
        return ValueStated(who=who, value=value, total=total)
    return _CHANGES[value](who=who, change=amount, total=total, reason=reason, note=note)


def put_skill(decision: Decision, who: str, skill: Skill, note: str | None = None) -> None:
    skills = {each.name: each for each in creature(decision.campaign, who).skills}
    told = (skill.name,) if skill.since == decision.number else ()
    skills[skill.name] = skill
    event = SkillsSet(who=who, skills=tuple(skills.values()), changed=told, note=note)
    restate(decision, who, "skills", event)


def write_sheet(decision: Decision, who: str, traits: Traits, values: Mapping[str, int]) -> None:
    seen_by = secrecy(decision.campaign, who)
    decision.record(Described(who=who, traits=traits), seen_by)
    for value in VALUES:
        amount = values.get(value, 0)
        if amount or seen_by is not None:
            decision.record(changed(who, value, amount, amount, "start"), seen_by)


class SheetMove(Move):
    """A move that holds numbers of the sheet, and so is sealed for an NPC."""

    who: Actor

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return secrecy(campaign, self.who)
