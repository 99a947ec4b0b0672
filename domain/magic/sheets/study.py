"""Learning by heart, forgetting, and learning from a teacher."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Own
from campaign_ledger.domain.engine.fields import Label, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.effects.clock import spend_time
from campaign_ledger.domain.magic.world import inputs, sheet_values
from campaign_ledger.domain.magic.world.measures import DAY, HOUR
from campaign_ledger.domain.magic.world.sheet_events import Remembered
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS, SPELLS
from campaign_ledger.domain.magic.world.state import Skill, active_creature, conscious_creature

TEACHING_SKILL = 90
MONTH = 30 * DAY
FEE = 1000


def _by_heart(draft: Draft) -> tuple[str, ...]:
    sheet = inputs.creatures(draft).get(draft.who)
    return (sheet.seen_memory or ()) if sheet else ()


def _only_in_book(draft: Draft) -> list[str]:
    memory = _by_heart(draft)
    return [each for each in inputs.own_spells(draft) if each not in memory]


def _lessons(draft: Draft) -> list[str]:
    """What somebody may be able to teach, and the pupil is not known to have."""
    pupil = inputs.creatures(draft).get(draft.who)
    if pupil is None or not pupil.conscious or not inputs.spells_of(pupil):
        return []
    teachers = inputs.others(draft).values()
    taught = {each for sheet in teachers for each in inputs.spells_of(sheet, TEACHING_SKILL)}
    had = {each.name for each in pupil.seen_skills or ()}
    return [each for each in SPELLS if each in taught and each not in had]


class Memorize(sheet_values.SheetMove):
    """An hour for each point of difficulty. With a full memory, one spell must be forgotten."""

    kind = "magic.memorize"
    about = About(
        "Memorize",
        "Learn a spell by heart: an hour for each point of difficulty.",
        "Ylva ENERGISTRÅLE --forget LYN",
        by="request",
        rolls=True,
    )

    spell: Annotated[Label, replace(inputs.SPELL, choices=_only_in_book)]
    forget: Annotated[
        Label | None,
        Own(
            "--forget SPELL",
            "Forget",
            "The spell that makes room for it.",
            choices=_by_heart,
            tries=lambda draft: _by_heart(draft)[:1],
        ),
    ] = None

    def decide(self, decision: Decision) -> None:
        spell = SPELL_WORDS.read(self.spell)
        forget = self.forget and SPELL_WORDS.read(self.forget)
        memory = conscious_creature(decision.campaign, self.who).memory
        name = decision.campaign.name(self.who)
        sheet_values.skill_in(decision.campaign, self.who, spell)
        if spell in memory:
            raise Refused(
                "magic.memory", "{name} already knows {spell} by heart.", name=name, spell=spell
            )
        if forget and forget not in memory:
            raise Refused(
                "magic.memory", "{name} does not know {spell} by heart.", name=name, spell=forget
            )
        if not forget and len(memory) >= sheet_values.memory_size(decision.campaign, self.who):
            raise Refused(
                "magic.memory",
                "The memory is full. Add {field[magic.memorize.forget]} with one of: {spells}.",
                spells=memory,
            )
        spend_time(decision, SPELLS[spell].difficulty * HOUR)
        spells = (*(each for each in memory if each != forget), spell)
        sheet_values.restate(decision, self.who, "memory", Remembered(who=self.who, spells=spells))


class Amnesia(Move):
    """The memory is emptied. The book and the skills stay."""

    kind = "magic.amnesia"
    about = About("Amnesia", "Empty a wizard's memory.", "Zot", gms_word=True)

    who: Actor

    def decide(self, decision: Decision) -> None:
        active_creature(decision.campaign, self.who)
        sheet_values.require_wizard(decision.campaign, self.who)
        sheet_values.restate(decision, self.who, "memory", Remembered(who=self.who, spells=()))


class Learn(sheet_values.SheetMove):
    """A teacher with 90 or more, and for each point of difficulty a month and 1000 silver.

    The skill starts at PSY, to the nearest 5, and the spell is in the book.
    """

    kind = "magic.learn"
    about = About(
        "Learn a spell",
        "Learn a new spell: a month and 1000 silver for each point of difficulty.",
        "Zot LYN --teacher Ylva",
        by="request",
        rolls=True,
    )

    spell: Annotated[Label, replace(inputs.SPELL, choices=_lessons)]
    teacher: Annotated[
        Who,
        Own(
            "--teacher NAME",
            "Teacher",
            "A wizard with 90 or more in it.",
            choices=partial(inputs.holders, least=TEACHING_SKILL),
        ),
    ]

    def decide(self, decision: Decision) -> None:
        spell = SPELL_WORDS.read(self.spell)
        pupil = conscious_creature(decision.campaign, self.who)
        teacher = conscious_creature(decision.campaign, self.teacher)
        sheet_values.require_wizard(decision.campaign, self.who)
        name = decision.campaign.name(self.who)
        if spell in pupil.spells:
            raise Refused(
                "magic.learn", "{name} already has a skill in {spell}.", name=name, spell=spell
            )
        taught = teacher.spells.get(spell)
        if taught is None or taught.value < TEACHING_SKILL:
            raise Refused(
                "magic.learn",
                "A teacher needs {least} or more in {spell}, and {name} has {skill}.",
                least=TEACHING_SKILL,
                spell=spell,
                name=decision.campaign.name(self.teacher),
                skill=taught.value if taught else 0,
            )
        if pupil.value("silver") < (fee := SPELLS[spell].difficulty * FEE):
            raise Refused(
                "magic.learn",
                "{spell} costs {fee} silver, and {name} has {silver}. Add some with "
                "{action[magic.adjust]}.",
                spell=spell,
                fee=fee,
                name=name,
                silver=pupil.value("silver"),
            )
        spend_time(decision, SPELLS[spell].difficulty * MONTH)
        sheet_values.change(decision, self.who, "silver", -fee, "tuition", spell)
        value = sheet_values.starting_skill(decision.campaign, self.who)
        skill = Skill(name=spell, value=value, since=decision.number)
        sheet_values.put_skill(decision, self.who, skill)
