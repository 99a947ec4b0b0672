"""What every sheet must satisfy for the rules to work on it. The GM cannot waive these."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sized

from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.exi.sheets.breaches import Breach
from campaign_ledger.domain.exi.sheets.gear import USABLE_KINDS, Effect
from campaign_ledger.domain.exi.sheets.sheet import Sheet, Technique
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES, is_hands, is_off

_BLOWS = {"execution": (0, 0), "series": (2, 20), "multi": (2, 20), "maim": (1, 1)}


def faults(sheet: Sheet) -> Iterator[Breach]:
    yield from _npc_keys(sheet) if sheet.npc else _player_keys(sheet)
    yield from _gear(sheet)
    yield from repeated("abilities", (each.name for each in sheet.abilities.all()))
    yield from repeated("languages", sheet.spoken)
    yield from repeated("craft", sheet.crafts)
    yield from repeated("statuses", sheet.statuses)
    for key in ("techniques", "spells", "forms"):
        yield from repeated(key, (each.name for each in getattr(sheet, key)))
    for technique in sheet.techniques:
        yield from _technique(technique)
    for spell in sheet.spells:
        if spell.opposition and spell.combat_opposition:
            yield Breach(field=f"spells.{spell.name}", rule="one-opposition")
        yield from effect_faults(f"spells.{spell.name}.effect", spell.effect)
    for form in sheet.forms:
        yield from between(f"forms.{form.name}.main", form.main, 1, len(ATTRIBUTES))
        yield from repeated(f"forms.{form.name}.main", form.main)
        if is_off(form.name):
            yield Breach(field=f"forms.{form.name}", rule="reserved")


def between(field: str, things: Sized, least: int, most: int) -> Iterator[Breach]:
    found = len(things)
    if least == most != found:
        yield Breach(field=field, rule="count", found=found, wanted=least)
    elif found < least:
        yield Breach(field=field, rule="least", found=found, wanted=least)
    elif found > most:
        yield Breach(field=field, rule="most", found=found, wanted=most)


def repeated(field: str, names: Iterable[str], rule: str = "twice") -> Iterator[Breach]:
    names = list(names)
    counts = Counter(map(name_key, names))
    for name in {name_key(each): each for each in names if counts[name_key(each)] > 1}.values():
        yield Breach(field=f"{field}.{name}", rule=rule)


def effect_faults(field: str, effect: Effect | None) -> Iterator[Breach]:
    if effect is None:
        return
    durations = sum(map(bool, (effect.rounds, effect.days, effect.until)))
    if durations > 1:
        yield Breach(field=field, rule="one-duration")
    if durations and not effect.lasts:
        yield Breach(field=field, rule="idle-duration")
    if effect.each and not effect.drain:
        yield Breach(field=f"{field}.drain", rule="missing")
    if effect.drain and not effect.period:
        yield Breach(field=f"{field}.each", rule="period")
    if effect.period == "day" and (effect.rounds or effect.until == "fight-ends"):
        yield Breach(field=f"{field}.each", rule="no-day")


def _npc_keys(sheet: Sheet) -> Iterator[Breach]:
    for key in ("race", "specialisation", "free"):
        if getattr(sheet, key):
            yield Breach(field=key, rule="not-for-npc")
    for attribute in ATTRIBUTES:
        if getattr(sheet.attributes, attribute, None) is None:
            yield Breach(field=f"attributes.{attribute}", rule="missing")
    yield from between("main", sheet.main, 1, len(ATTRIBUTES))
    yield from repeated("main", sheet.main)


def _player_keys(sheet: Sheet) -> Iterator[Breach]:
    for key in ("attributes", "main", "outlook"):
        if getattr(sheet, key):
            yield Breach(field=key, rule="npc-only")
    for key in ("sex", "race", "specialisation"):
        if not getattr(sheet, key):
            yield Breach(field=key, rule="missing")
    if sheet.specialisation and not sheet.specialisation.main:
        yield Breach(field="specialisation.main", rule="missing")


def _gear(sheet: Sheet) -> Iterator[Breach]:
    yield from repeated("gear", (each.name for each in sheet.things()))
    yield from repeated("armour", (a.piece for a in sheet.armour if not a.stowed), "one-worn")
    if sum(not each.stowed for each in sheet.shield) > 1:
        yield Breach(field="shield", rule="one-worn")
    if sum(each.at_hand for each in sheet.items) > USABLE_KINDS:
        yield Breach(field="items", rule="usable")
    if sheet.room and sheet.load > sheet.room.bulk:
        yield Breach(field="room", rule="room")
    for weapon in sheet.weapons:
        if is_hands(weapon.name):
            yield Breach(field=f"weapons.{weapon.name}", rule="reserved")
    for item in sheet.items:
        yield from effect_faults(f"items.{item.name}.effect", item.effect)


def _technique(technique: Technique) -> Iterator[Breach]:
    field, effect = f"techniques.{technique.name}", technique.effect
    yield from between(f"{field}.attributes", technique.attributes, 1, 2)
    yield from repeated(f"{field}.attributes", technique.attributes)
    yield from between(f"{field}.blows", technique.blows, *_BLOWS[technique.kind])
    yield from effect_faults(f"{field}.effect", effect)
    helps = technique.helped_by or ()
    yield from repeated(f"{field}.helped_by", (each.name for each in helps))
    if any(each.amount < 0 for each in helps):
        yield Breach(field=f"{field}.helped_by", rule="negative")
    if technique.kind != "maim":
        if effect:
            yield Breach(field=f"{field}.effect", rule="maim-only")
    elif not effect or not _maims(effect):
        yield Breach(field=f"{field}.effect", rule="maim-effect")


def _maims(effect: Effect) -> bool:
    exposure = [effect.armour or 0, *(effect.attributes.values() if effect.attributes else ())]
    others = (effect.damage, effect.heal, effect.form, effect.health_bonus, effect.damage_bonus)
    if any(others) or effect.abilities or effect.drain or max(exposure) > 0:
        return False
    return bool(effect.stun or effect.disarm or any(exposure))
