"""A creature's sheet, and the running effects."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.magic.world.sheet_values import CHARACTERISTICS, cap_of, normal
from campaign_ledger.domain.magic.world.spells import ELEMENTALS
from campaign_ledger.domain.magic.world.state import WORLD, Creature, Effect
from campaign_ledger.projections.magic import PROJECTION
from campaign_ledger.wording.capitals import capitalised
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.magic import phrases
from campaign_ledger.wording.page import Block, Line, Table, facts, number


def _capital(key: str) -> str:
    return capitalised(word(key))


def _shown(sheet: Mapping[str, object], key: str, full: str | None = None) -> str | None:
    if key not in sheet:
        return _p("magic", "sealed")
    value = sheet[key]
    if not isinstance(value, int):
        return None
    return f"{number(value)}/{sheet[full]}" if full and full in sheet else number(value)


def _conditions(creature: Creature) -> list[str]:
    flags = (
        (creature.down, _p("magic", "down")),
        (creature.asleep is not None, _p("magic", "asleep")),
        (creature.iron, _p("magic", "touching iron")),
        (creature.marked, _p("magic", "marked for higher PSY")),
    )
    return [text for holds, text in flags if holds]


def summary(campaign: Campaign, who: str) -> str:
    creature = WORLD.of(campaign).creatures[who]
    sheet, traits = dict(creature.values), creature.seen_traits
    if traits:
        sheet["full_body"] = traits.full_body
    parts = [
        f"{word(f'magic.{key}')} {_shown(sheet, key, full)}"
        for key, full in (("power", "psy"), ("body", "full_body"))
        if key in sheet
    ]
    return ", ".join([*(parts or [_p("magic", "sealed")]), *_conditions(creature)])


def sheet_page(campaign: Campaign, who: str) -> Iterator[Block]:
    world = WORLD.of(campaign)
    sheet, creature = PROJECTION.sheet(campaign, who) or {}, world.creatures[who]
    kind, elemental = word(f"magic.{creature.nature}"), ELEMENTALS.get(creature.nature)
    kind = phrases.title(kind, creature.grade) if creature.grade else kind
    rows = [
        (_p("magic", "Kind"), _("{kind}, NPC", kind=kind) if creature.npc else kind),
        (_p("magic", "Condition"), ", ".join(_conditions(creature))),
        (_capital("magic.power"), _shown(sheet, "power", "psy")),
        (_capital("magic.body"), _shown(sheet, "body", "full_body")),
        (_capital("magic.armour"), _shown(sheet, "armour")),
        (_p("magic", "Characteristics"), ", ".join(_characteristics(campaign, who, sheet))),
    ]
    if sheet.get("silver"):
        rows.append((_capital("magic.silver"), _shown(sheet, "silver")))
    if sheet.get("highest_grade"):
        rows.append((_p("magic", "Highest grade"), f"E{sheet['highest_grade']}"))
        rows.append((_p("magic", "Room in memory"), _shown(sheet, "memory_size")))
    if weapons := creature.seen_weapons:
        listed = (f"{each.name} ({phrases.weapon_text(each)})" for each in weapons)
        rows.append((_capital("magic.sheet.weapons"), "; ".join(listed)))
    if elemental:
        speeds = (phrases.figure_text(*each) for each in elemental.speeds.items())
        rows.append((_p("magic", "Speed"), ", ".join(speeds)))
        rows.append((_p("magic", "Actions"), ", ".join(elemental.actions)))
    yield facts(rows)
    if isinstance(by_grade := sheet.get("chances"), Mapping):
        yield from _spells(creature, by_grade)
        with suppress(SecretNeeded):
            yield from _skills(campaign, who, creature)
    own = [each for each in world.effects if each.covers(who) or each.caster == who]
    yield from effects_table(campaign, own)


def _characteristics(campaign: Campaign, who: str, sheet: Mapping[str, object]) -> Iterator[str]:
    if "psy" in sheet:
        yield f"PSY {sheet['psy']}"
    for name, field in CHARACTERISTICS.items():
        if now := sheet.get(field[:3]):
            usual = normal(campaign, who, name)
            yield f"{name} {now}" if now == usual else f"{name} {now} ({usual})"


def _spells(creature: Creature, by_grade: Mapping[str, list[int]]) -> Iterator[Block]:
    if by_grade:
        grades = range(max(map(len, by_grade.values())))
        places = {True: _p("magic", "by heart"), False: _p("magic", "in the book")}
        rows: list[list[str | int]] = [
            [spell, places[spell in creature.memory], *row, *[""] * (len(grades) - len(row))]
            for spell, row in by_grade.items()
        ]
        yield Line()
        yield Table((_p("magic", "Spell"), "", *(f"E{n + 1}" for n in grades)), rows)


def _skills(campaign: Campaign, who: str, creature: Creature) -> Iterator[Block]:
    if others := [each for each in creature.skills if each.basis]:
        rows: list[list[str | int]] = [
            [each.name, each.basis or "", each.value, cap_of(campaign, who, each.basis) or ""]
            for each in others
        ]
        yield Line()
        yield Table((_capital("magic.skill"), "", "%", _p("magic", "Cap")), rows)


def effects_table(campaign: Campaign, effects: Iterable[Effect]) -> Iterator[Block]:
    clock = WORLD.of(campaign).clock
    rows = [
        (
            f"#{each.begun}",
            phrases.effect_text(each, campaign.name),
            campaign.name(each.caster),
            phrases.lasting_text(each.ends and each.ends - clock),
            phrases.details_text(each),
        )
        for each in effects
    ]
    if rows:
        head = ("", _p("magic", "Effect"), _p("magic", "Caster"), _p("magic", "Time left"), "")
        yield Line()
        yield Table(head, rows)
