"""The rules for making and growing a player character. The GM can waive them for a veteran."""

from collections.abc import Iterator, Sequence
from math import ceil

from campaign_ledger.domain.engine.lookup import named
from campaign_ledger.domain.exi.sheets.breaches import Breach
from campaign_ledger.domain.exi.sheets.fields import Scores
from campaign_ledger.domain.exi.sheets.sheet import LEAST_ATTRIBUTE, Sheet
from campaign_ledger.domain.exi.sheets.soundness import between, repeated
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES, skill

RACE_POINTS = 30
SPECIALISATION_POINTS = 10
FLAW_PENALTY = 10
FIRST_TECHNIQUES = 3
MOST_TECHNIQUES = 12
MOST_ABILITIES = 14
SPELLS_FOR_A_TECHNIQUE = 2
FORM_ABILITIES = 3


def creation_breaches(sheet: Sheet, points: int) -> Iterator[Breach]:
    """An NPC is whatever the GM makes it."""
    if sheet.npc:
        return
    yield from _attributes(sheet, points)
    yield from _abilities(sheet)
    yield from _flaws(sheet)
    if not sheet.languages:
        yield Breach(field="languages", rule="least", found=0, wanted=1)
    if sheet.race and not sheet.race.trait:
        yield Breach(field="race.trait", rule="missing")
    if sheet.race and sheet.race.parents:
        yield from between("race.parents", sheet.race.parents, 2, 2)
    places = len(sheet.techniques) + ceil(len(sheet.spells) / SPELLS_FOR_A_TECHNIQUE)
    if places > FIRST_TECHNIQUES:
        yield Breach(
            field="techniques, spells", rule="trade", found=places, wanted=FIRST_TECHNIQUES
        )
    yield from lore_breaches(sheet)


def lore_breaches(sheet: Sheet) -> Iterator[Breach]:
    """These hold for whatever is learned later, too."""
    if sheet.npc:
        return
    yield from between("techniques", sheet.techniques, 0, MOST_TECHNIQUES)
    if len(sheet.casting) > 1:
        yield Breach(field="abilities", rule="two-castings")
    if sheet.spells and not sheet.casting:
        yield Breach(field="spells", rule="no-casting")
    for form in sheet.forms:
        field = f"forms.{form.name}.abilities"
        yield from between(field, form.abilities, FORM_ABILITIES, FORM_ABILITIES)
    skills = sheet.specialisation.equipment if sheet.specialisation else ()
    for technique in sheet.techniques:
        field, kind = f"techniques.{technique.name}", skill(technique.weapon)
        used = [each.attribute for each in sheet.weapons if skill(each.kind or "") == kind]
        if kind == "unarmed":
            used = ["strength"]
            if kind not in map(skill, skills):
                yield Breach(field=f"{field}.weapon", rule="unarmed")
        if used and used[0] not in technique.attributes:
            yield Breach(field=f"{field}.attributes", rule="weapon-attribute")
        if technique.ability and not named(technique.ability, sheet.abilities.all()):
            yield Breach(field=f"{field}.ability", rule="no-ability")


def _attributes(sheet: Sheet, points: int) -> Iterator[Breach]:
    race, calling = sheet.race, sheet.specialisation
    if race:
        yield from _adding_up("race.attributes", race.attributes.values(), RACE_POINTS)
    if calling:
        share, main = calling.attributes.values(), 3 if calling.archetype else 2
        yield from _adding_up("specialisation.attributes", share, SPECIALISATION_POINTS)
        yield from between("specialisation.main", calling.main, main, main)
        yield from repeated("specialisation.main", calling.main)
    free = points - RACE_POINTS - SPECIALISATION_POINTS
    yield from _adding_up("free", (sheet.free or Scores()).values(), free)
    for attribute in ATTRIBUTES if race and calling else ():
        if (value := sheet.base(attribute)) < LEAST_ATTRIBUTE:
            yield Breach(field=attribute, rule="low", found=value, wanted=LEAST_ATTRIBUTE)


def _abilities(sheet: Sheet) -> Iterator[Breach]:
    training, flaws = sheet.abilities, len(sheet.flaws)
    archetype = 3 if sheet.specialisation and sheet.specialisation.archetype else 0
    yield from between("abilities.specialisation", training.specialisation, 5, 5)
    yield from between("abilities.archetype", training.archetype, archetype, archetype)
    if len(training.extra) != flaws:
        yield Breach(field="abilities.extra", rule="extra", found=len(training.extra), wanted=flaws)
    yield from repeated("abilities.extra", (a.attribute for a in training.extra), "same-attribute")
    if sheet.improved:
        yield Breach(field="improved", rule="ungrown")
    if training.learned:
        yield Breach(field="abilities.learned", rule="unlearned")


def _flaws(sheet: Sheet) -> Iterator[Breach]:
    yield from between("flaws", sheet.flaws, 2, 6)
    yield from repeated("flaws", (each.attribute for each in sheet.flaws), "same-attribute")
    for flaw in sheet.flaws:
        penalties = [each.amount for each in flaw.penalties]
        yield from _adding_up(f"flaws.{flaw.name}.penalties", penalties, FLAW_PENALTY)


def _adding_up(field: str, numbers: Sequence[int], total: int) -> Iterator[Breach]:
    if sum(numbers) != total:
        yield Breach(field=field, rule="points", found=sum(numbers), wanted=total)
    if min(numbers, default=0) < 0:
        yield Breach(field=field, rule="negative")
