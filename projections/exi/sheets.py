"""A sheet with everything worked out that the paper one leaves to its player."""

from typing import NotRequired, TypedDict

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.exi.sheets.fields import Ability
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES
from campaign_ledger.domain.exi.stats import d24
from campaign_ledger.domain.exi.stats.profile import Profile


class AbilityRow(TypedDict):
    """The least that the die must show for each band, before any opposition."""

    rating: int
    partial: int
    success: int
    offered_opposition: NotRequired[int]
    """For the next try, after a partial success."""


class FeatRow(TypedDict):
    rating: int
    difficulty: int
    needs: int


class SheetData(TypedDict, total=False):
    """Where a number is sealed from the viewer, all the keys after `sealed` are left out."""

    npc: bool
    down: bool
    stunned: int
    disarmed: bool
    form: str | None
    effects: list[str]
    sealed: bool
    attributes: dict[str, int]
    health: int
    full_health: int
    wound_marks: list[int]
    armour: int
    penalty: int
    damage: dict[str, int]
    ammunition: dict[str, int]
    opposition: dict[str, int]
    combat_opposition: dict[str, int]
    abilities: dict[str, AbilityRow]
    techniques: dict[str, FeatRow]
    spells: dict[str, FeatRow]
    items: dict[str, int]
    stowed: list[str]
    load: int
    room: int | None
    money: int
    craft: str | None
    crafts: list[str]
    languages: list[str]
    statuses: list[str]


def sheet_data(campaign: Campaign, who: str) -> SheetData:
    me = Profile(campaign, who)
    figure = me.figure
    data = SheetData(
        npc=figure.npc,
        down=figure.down,
        stunned=figure.stunned,
        disarmed=figure.disarmed,
        form=figure.form,
        effects=[each.name for each in figure.effects],
    )
    try:
        return data | {"sealed": False} | _numbers(me)
    except SecretNeeded:
        return data | {"sealed": True}


def _numbers(me: Profile) -> SheetData:
    sheet, health = me.sheet, me.figure.health
    numbers = SheetData(
        attributes={each: me.attribute(each) for each in ATTRIBUTES},
        health=health.now,
        full_health=health.full,
        wound_marks=me.wound_marks(),
        armour=me.armour(),
        penalty=-sum_of(me.well_being()),
        damage={each.name: me.damage(each) for each in (*me.weapons, me.bare)},
        ammunition={each.name: each.shots for each in sheet.weapons if each.shots is not None},
        abilities={each.name: _ability(me, each) for each in me.abilities},
        techniques={
            each.name: _feat(d24.technique_parts(me, each), each.difficulty)
            for each in (() if me.form else sheet.techniques)
        },
        spells={
            each.name: _feat(d24.spell_parts(me, each), each.difficulty)
            for each in (() if me.form else sheet.spells)
        },
        items={each.name: each.count for each in sheet.items},
        stowed=[each.name for each in sheet.things() if each.stowed],
        load=sheet.load,
        room=sheet.room.bulk if sheet.room else None,
        money=me.figure.money,
        craft=sheet.craft,
        crafts=sheet.crafts,
        languages=sheet.spoken,
        statuses=list(sheet.statuses),
    )
    if me.figure.npc:
        numbers["opposition"] = {each: me.opposition(each) for each in ATTRIBUTES}
        numbers["combat_opposition"] = {each: me.combat_opposition(each) for each in ATTRIBUTES}
    return numbers


def _ability(me: Profile, ability: Ability) -> AbilityRow:
    added = sum_of(d24.ability_parts(me, ability))
    rating = sum_of(me.rating_parts(ability))
    row = AbilityRow(rating=rating, partial=d24.PARTIAL - added, success=d24.SUCCESS - added)
    if offer := me.figure.foothold(ability.name):
        row["offered_opposition"] = offer.opposition
    return row


def _feat(parts: list[Modifier], difficulty: int) -> FeatRow:
    rating = sum_of(each for each in parts if each.reason == "exi.rating")
    return FeatRow(rating=rating, difficulty=difficulty, needs=difficulty - sum_of(parts))
