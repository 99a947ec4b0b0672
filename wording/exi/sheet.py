"""The printed sheet. It shows what the paper one does, already worked out."""

from collections.abc import Iterator, Sequence

from campaign_ledger.domain.engine.lookup import named
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.sheets.gear import Armour, Item, Shield, Thing, Weapon, Worn
from campaign_ledger.domain.exi.sheets.sheet import HEIGHTS_CM, Spell, Technique
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES
from campaign_ledger.domain.exi.state import WORLD, Foothold
from campaign_ledger.domain.exi.stats.d24 import the_die
from campaign_ledger.domain.exi.stats.effects import FORMS_A_DAY
from campaign_ledger.domain.exi.stats.health import SCALE
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.projections.exi.sheets import SheetData, sheet_data
from campaign_ledger.wording.exi import effects
from campaign_ledger.wording.exi.effects import listed
from campaign_ledger.wording.exi.fights import condition_text, health_text
from campaign_ledger.wording.exi.terms import called, weapon_text
from campaign_ledger.wording.language import _, _n, _p
from campaign_ledger.wording.page import Block, Line, Table, facts, number, signed
from campaign_ledger.wording.sums import reason


def sheet_page(campaign: Campaign, who: str) -> Iterator[Block]:
    data, me = sheet_data(campaign, who), Profile(campaign, who)
    if data["sealed"]:
        yield Line(_("An NPC. Only the GM sees its numbers."))
        yield facts([(_p("exi", "Condition"), condition_text(campaign, who))])
        return
    yield identity_table(me)
    yield Line()
    yield vitals_table(me, data)
    for table in (
        attributes_table,
        damage_table,
        abilities_table,
        flaws_table,
        feats_table,
        forms_table,
        gear_table,
        effects_table,
    ):
        if (block := table(me, data)).rows:
            yield Line()
            yield block
    if data["abilities"] or data["techniques"] or data["spells"]:
        yield Line()
        yield Line(_("Faces allow for the present penalty, but not for opposition."), "quiet")


def identity_table(me: Profile) -> Table:
    sheet, race, calling = me.sheet, me.sheet.race, me.sheet.specialisation
    height = sheet.height_cm and _("{height} cm", height=sheet.height_cm)
    others = [me.campaign.name(w) for w in WORLD.of(me.campaign).group_of(me.who) if w != me.who]
    body = listed(sheet.sex and called(sheet.sex), called(sheet.shape), height)
    specialisation = _with(calling.name, calling.archetype) if calling else None
    return facts(
        [
            (_p("exi", "NPC") if sheet.npc else _p("exi", "Character"), body),
            (_p("exi", "Outlook"), sheet.outlook),
            (_p("exi", "Race"), _with(race.name, listed(*race.parents)) if race else None),
            (_p("exi", "Racial trait"), race.trait if race else None),
            (_p("exi", "Specialisation"), specialisation),
            (_p("exi", "Main attributes"), listed(*map(called, sheet.main_attributes))),
            (_p("exi", "Equipment skills"), listed(*calling.equipment) if calling else None),
            (_p("exi", "Languages"), listed(*sheet.spoken)),
            (_p("exi", "Religion"), sheet.religion),
            (_p("exi", "Craft"), listed(*sheet.crafts)),
            (_p("exi", "Statuses"), listed(*sheet.statuses)),
            (_p("exi", "Travels with"), listed(*others)),
        ]
    )


def _with(text: str, aside: str | None) -> str:
    return f"{text} ({aside})" if aside else text


def vitals_table(me: Profile, data: SheetData) -> Table:
    marks = (f"{mark} (−{level})" for level, mark in enumerate(data["wound_marks"], 1))
    causes = listed(*(f"{reason(each)} {-each.amount}" for each in me.well_being()))
    load = data["room"] is not None and _(
        "{load} of {room}, counted in very light things", load=data["load"], room=data["room"]
    )
    return facts(
        [
            (_p("exi", "Health"), health_text(me.campaign, me.who)),
            (_p("exi", "Condition"), condition_text(me.campaign, me.who)),
            (_p("exi", "Wound marks"), listed(*marks)),
            (_p("exi", "Well-being penalty"), _with(number(-data["penalty"]), causes)),
            (_p("exi", "Armour"), data["armour"]),
            (_p("exi", "Money"), data["money"]),
            (_p("exi", "Carried"), load or None),
        ]
    )


def attributes_table(me: Profile, data: SheetData) -> Table:
    sheet = me.sheet
    if sheet.race and sheet.specialisation:
        titles = [_p("exi", "Race"), _p("exi", "Specialisation"), _p("exi", "Free")]
        shares = (sheet.race.attributes, sheet.specialisation.attributes, sheet.free)
        columns = [[share.of(each) if share else 0 for each in ATTRIBUTES] for share in shares]
    else:
        titles = [_p("exi", "Opposition"), _p("exi", "Combat opposition")]
        columns = [list(data["opposition"].values()), list(data["combat_opposition"].values())]
    rows: list[tuple[str | int, ...]] = []
    for attribute, *numbers in zip(ATTRIBUTES, *columns, strict=True):
        changes = (each for each in me.attribute_parts(attribute)[1:] if each.amount)
        why = listed(*(f"{signed(each.amount)} {reason(each)}" for each in changes))
        rows.append((called(attribute), data["attributes"][attribute], *numbers, why))
    return Table((_p("exi", "Attribute"), _p("exi", "Value"), *titles, ""), rows)


def damage_table(me: Profile, data: SheetData) -> Table:
    scale = [f"×{times}" for times in SCALE[:-1]]
    rows: list[tuple[str | int, ...]] = [
        (weapon_text(name), *(damage * times for times in SCALE))
        for name, damage in data["damage"].items()
    ]
    return Table((_p("exi", "Damage"), *scale, _p("exi", "Critical")), rows)


def _faces(me: Profile, first: int | None, last: int | None = None) -> str:
    """The faces from `first` to `last` that the die has. With 4d6, they are after the −2."""
    sides, shift = the_die(me.campaign)
    lowest, highest = len(sides) + shift, sum(sides) + shift
    low = lowest if first is None else max(first, lowest)
    high = highest if last is None else min(last, highest)
    return "—" if low > high else str(low) if low == high else f"{low}–{high}"


def abilities_table(me: Profile, data: SheetData) -> Table:
    rows = []
    for ability in me.abilities:
        row, need = data["abilities"][ability.name], named(ability.name, me.sheet.needs)
        failure = _faces(me, None, row["partial"] - 1)
        partial = _faces(me, row["partial"], row["success"] - 1)
        faces = (failure, partial, _faces(me, row["success"]))
        needs = _("needs “{item}”", item=need.item) if need else ""
        if offer := me.figure.foothold(ability.name):
            needs = listed(needs, next_try_text(offer))
        rows.append((ability.name, called(ability.attribute), row["rating"], *faces, needs))
    bands = (_p("exi", "Failure"), _p("exi", "Partial"), _p("exi", "Success"))
    return Table((_p("exi", "Ability"), "", _p("exi", "Rating"), *bands, ""), rows)


def next_try_text(offer: Foothold) -> str:
    return _("next try: opposition {opposition}", opposition=number(offer.opposition))


def flaws_table(me: Profile, data: SheetData) -> Table:
    rows = []
    for flaw in me.sheet.flaws:
        penalties = listed(*(f"{each.name} {signed(-each.amount)}" for each in flaw.penalties))
        rows.append((flaw.name, called(flaw.attribute), penalties))
    return Table((_p("exi", "Flaw"), "", ""), rows)


def feats_table(me: Profile, data: SheetData) -> Table:
    feats = [(data["techniques"].get(t.name), t.name, _technique(t)) for t in me.sheet.techniques]
    feats += [(data["spells"].get(s.name), s.name, _spell(s)) for s in me.sheet.spells]
    rows = [
        (name, row["rating"], row["difficulty"], _faces(me, row["needs"]), text)
        for row, name, text in feats
        if row
    ]
    head = (_p("exi", "Rating"), _p("exi", "Difficulty"), _p("exi", "Success"), "")
    return Table((_p("exi", "Technique or spell"), *head), rows)


def _technique(technique: Technique) -> str:
    return listed(
        " ".join((called(technique.kind), *(f"×{times}" for times in technique.blows))),
        effects.effect_text(technique.effect),
        *(
            _("difficulty −{amount} with “{ability}”", amount=each.amount, ability=each.name)
            for each in technique.helped_by or ()
        ),
        technique.weapon,
        called(technique.shape),
        _("height ±{height} cm", height=HEIGHTS_CM[technique.height]),
    )


def _spell(spell: Spell) -> str:
    plain, combat = spell.opposition, spell.combat_opposition
    return listed(
        effects.effect_text(spell.effect),
        spell.about,
        spell.targets and _n("{n} target", "{n} targets", spell.targets),
        spell.radius_m and _("within {radius} m", radius=spell.radius_m),
        plain and f"{called('npc-opposition')}: {called(plain)}",
        combat and f"{called('combat-opposition')}: {called(combat)}",
    )


def forms_table(me: Profile, data: SheetData) -> Table:
    rows = [
        (
            form.name,
            effects.scores_text(form.shift),
            listed(*(each.name for each in form.abilities)),
        )
        for form in me.sheet.forms
    ]
    today = _("changes today: {used} of {most}", used=me.figure.changes_today, most=FORMS_A_DAY)
    return Table((_p("exi", "Altered form"), today, ""), rows)


def gear_table(me: Profile, data: SheetData) -> Table:
    rows = [
        (each.name, listed(*_about(me, each), each.bulk and _packed(each)))
        for each in me.sheet.things()
        if not isinstance(each, Item) or each.count
    ]
    return Table((_p("exi", "Gear"), ""), rows)


def _packed(thing: Thing) -> str:
    return _("in the pack ({weight})", weight=called(thing.weight))


def _about(me: Profile, thing: Thing) -> Sequence[object]:
    if isinstance(thing, Item):
        return (f"×{thing.count}", effects.effect_text(thing.effect))
    assert isinstance(thing, Worn)
    own: list[object] = []
    if isinstance(thing, Weapon):
        own = [called(thing.attribute), f"{_p('exi', 'damage')} {thing.damage}"]
        if ranged := thing.ranged:
            shots = ranged.ammunition
            own += [
                ranged.penalty and f"{called('aim')} −{ranged.penalty}",
                shots is not None and _n("{n} shot left", "{n} shots left", shots),
                ranged.unloaded and _("needs reloading"),
            ]
    elif isinstance(thing, Armour):
        weight = thing.penalty and _("physical attributes −{penalty}", penalty=thing.penalty)
        own = [called(thing.piece), f"{_p('exi', 'armour')} {thing.points}", weight]
    elif isinstance(thing, Shield):
        own = [_("+{bonus} to a defence with endurance", bonus=thing.bonus)]
    unskilled = not me.skilled(thing.kind) and _("outside the equipment skills")
    return (thing.kind, *own, effects.bonus_text(thing.effect), unskilled)


def effects_table(me: Profile, data: SheetData) -> Table:
    rows = [
        (
            each.name,
            listed(
                effects.bonus_text(each.bonus), effects.drain_text(each.seen_drain, each.drains)
            ),
            effects.duration_text(each.rounds, each.days, each.for_fight),
        )
        for each in me.figure.effects
    ]
    return Table((_p("exi", "Effect"), "", ""), rows)
