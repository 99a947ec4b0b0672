"""Making a sheet, and changing its characteristics."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.campaign.characters import Joining, newcomer
from campaign_ledger.domain.campaign.mobs import Count, mob_names
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input, Own
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.fields import Frozen, Label
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.magic.world import sheet_events, sheet_values
from campaign_ledger.domain.magic.world.choices import NonNegative, Positive
from campaign_ledger.domain.magic.world.inputs import parts_of
from campaign_ledger.domain.magic.world.measures import nearest
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS, SPELLS
from campaign_ledger.domain.magic.world.state import WORLD, Nature, Skill, Traits, active_creature
from campaign_ledger.domain.messages import msg

EXPERT = {1: Fraction(4), 2: Fraction(3), 3: Fraction(2)}
ORDINARY = {1: Fraction(2), 2: Fraction(1), 3: Fraction(1, 2)}
"""The background table: what INT is multiplied by, for each difficulty."""
MOST_EXPERT = 3
MOST_PICKED = 4

Spells = Annotated[tuple[Label, ...], Field(max_length=100)]
_PICKS = [name for name, spell in SPELLS.items() if spell.difficulty in EXPERT]
_BODY = Own("--body N", "Body points", "The full amount of body points (KP).")
_ARMOUR = Own("--armour N", "Armour", "Armour points.")


def first_skill(table: dict[int, Fraction], spell: str, intellect: int) -> int:
    return nearest(table[SPELLS[spell].difficulty] * intellect, sheet_values.SKILL_STEP)


class KnownSpell(Frozen):
    spell: Label
    skill: NonNegative


def _known_spell(typed: str) -> KnownSpell:
    spell, skill = parts_of(typed, r"(.*?[^:\s])[:\s]#%?", "magic.join.spells", "LYN:70")
    return KnownSpell(spell=spell, skill=int(skill))


class _Characteristics(Frozen):
    intellect: Annotated[
        Positive | None, Own("--int N", "INT", "INT, intelligence. A wizard needs it.")
    ] = None
    sty: Annotated[Positive | None, Own("--sty N", "STY", "STY, strength.")] = None
    fys: Annotated[Positive | None, Own("--fys N", "FYS", "FYS, constitution.")] = None
    sto: Annotated[Positive | None, Own("--sto N", "STØ", "STØ, size.")] = None
    smi: Annotated[Positive | None, Own("--smi N", "SMI", "SMI, agility.")] = None
    kar: Annotated[Positive | None, Own("--kar N", "KAR", "KAR, charisma.")] = None

    def given(self) -> dict[str, int]:
        return self.model_dump(include=set(Traits.model_fields), exclude_none=True)


class Join(Joining, _Characteristics):
    """Anyone can have a sheet, so as to be a target. Any spell makes a wizard."""

    kind = "magic.join"
    about = About(
        "New sheet",
        "Give a wizard or a target a sheet. Any spell makes a wizard.",
        "Zot --int 15 --psy 10 --body 12 --expert ILD --ordinary VÆRN",
        "Troll --psy 9 --body 40 --armour 2 --sto 24 --npc",
        by="request",
    )

    name: Annotated[str, Own("NAME", "Name", "The whole name.")]
    psy: Annotated[Positive, Own("--psy N", "PSY", "PSY, the mind. Power points start at it.")]
    body: Annotated[Positive, _BODY]
    armour: Annotated[NonNegative, _ARMOUR] = 0
    expert: Annotated[
        Spells,
        Own("--expert SPELL", "Expert spells", "A new wizard's expert spell.", choices=_PICKS),
    ] = ()
    ordinary: Annotated[
        Spells,
        Own(
            "--ordinary SPELL", "Ordinary spells", "A new wizard's ordinary spell.", choices=_PICKS
        ),
    ] = ()
    spells: Annotated[
        tuple[KnownSpell, ...],
        Field(max_length=100),
        Own(
            "--spell SPELL:SKILL",
            "Spells with skills",
            "A spell with its skill as it stands.",
            each=_known_spell,
            gms_word=True,
        ),
    ] = ()
    nature: Annotated[
        Nature, Own("--kind KIND", "Kind", "One of person, animal, dragon, plant and thing.")
    ] = "person"
    npc: Annotated[bool, Input("--npc", "NPC", "Only the GM sees its numbers.")] = False
    count: Count = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return GM_ONLY if self.npc else None

    def decide(self, decision: Decision) -> None:
        sheets = WORLD.of(decision.campaign).creatures
        for name in mob_names(decision.campaign, self.name, self.count, sheets):
            self._join(decision, name)

    def _join(self, decision: Decision, called: str) -> None:
        advice = msg("Change the sheet with {action[magic.describe]}, or choose another name.")
        sheets = WORLD.of(decision.campaign).creatures
        who = newcomer(decision.campaign, called, sheets, self.kind, advice)
        skills = tuple(
            Skill(name=name, value=n, since=decision.number) for name, n in self._skills()
        )
        names = tuple(each.name for each in skills)
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise Refused("magic.background", "{what} is given twice.", what=twice)
        self.enrol(decision, called)
        decision.record(sheet_events.Joined(who=who, nature=self.nature, npc=self.npc))
        values = {"psy": self.psy, "power": self.psy, "body": self.body}
        sheet_values.write_sheet(decision, who, Traits(full_body=self.body, **self.given()), values)
        if skills or self.npc:
            seen_by = self.seen_by(decision.campaign)
            memory = names[: sheet_values.memory_size(decision.campaign, who)] if skills else ()
            decision.record(sheet_events.SkillsSet(who=who, skills=skills, changed=names), seen_by)
            decision.record(sheet_events.Remembered(who=who, spells=memory), seen_by)

    def _skills(self) -> Iterator[tuple[str, int]]:
        """In the order in which they fill the memory."""
        if len(self.expert) > MOST_EXPERT or len(self.expert + self.ordinary) > MOST_PICKED:
            raise Refused(
                "magic.background",
                "A new wizard picks at most {spells} spells, and at most {expert} as an expert.",
                spells=MOST_PICKED,
                expert=MOST_EXPERT,
            )
        if self.intellect is None and (self.expert or self.ordinary or self.spells):
            raise Refused(
                "magic.background",
                "A wizard needs INT. Give it with {field[magic.join.intellect]}.",
            )
        for picks, table in ((self.expert, EXPERT), (self.ordinary, ORDINARY)):
            for spell in map(SPELL_WORDS.read, picks):
                if SPELLS[spell].difficulty not in table:
                    raise Refused(
                        "magic.background",
                        "{spell} has difficulty 4, which no new wizard can pick. For a wizard "
                        "from a game under way, use {field[magic.join.spells]} SPELL:SKILL.",
                        spell=spell,
                    )
                yield spell, first_skill(table, spell, self.intellect or 0)
        for known in self.spells:
            yield SPELL_WORDS.read(known.spell), known.skill


class Describe(sheet_values.SheetMove, _Characteristics):
    """Give or change normal characteristics, armour, or the full amount of body points."""

    kind = "magic.describe"
    about = About(
        "Set characteristics",
        "Give or change characteristics, armour, or the full amount of body points.",
        "Grum --fys 12 --armour 4",
        command="magic set",
        gms_word=True,
    )

    armour: Annotated[NonNegative | None, replace(_ARMOUR, tries=True)] = None
    full_body: Annotated[Positive | None, replace(_BODY, spelling="--full-body N")] = None

    def decide(self, decision: Decision) -> None:
        traits = active_creature(decision.campaign, self.who).traits
        if not self.given():
            raise BadInput(
                "Say what to set, such as {field[magic.describe.sto]} 12 or "
                "{field[magic.describe.armour]} 2."
            )
        event = sheet_events.Described(who=self.who, traits=traits.model_copy(update=self.given()))
        sheet_values.restate(decision, self.who, "traits", event)
