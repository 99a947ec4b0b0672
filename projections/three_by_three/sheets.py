"""A fighter's sheet, the fights under way, and what they are waiting for."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.endings import is_over
from campaign_ledger.domain.three_by_three.state import ARENA, OpenFight, Weapon, standing_in
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES
from campaign_ledger.projections.games import GameProjection, Waiting


class FightersProjection(GameProjection):
    def sheet(self, campaign: Campaign, who: str) -> dict[str, object] | None:
        fighter = ARENA.of(campaign).fighters.get(who)
        if fighter is None:
            return None
        sheet: dict[str, object] = {"npc": fighter.npc, "down": fighter.down}
        if fighter.seen_hits is not None:
            sheet["hits"] = fighter.seen_hits
        if body := fighter.seen_body:
            sheet["attributes"] = {each: body.attributes[each] for each in ATTRIBUTES.ids}
            sheet["soaks"] = list(body.soaks)
        if fighter.seen_body and (weapons := fighter.seen_weapons):
            sheet["weapons"] = {name: _weapon_row(weapon) for name, weapon in weapons.items()}
        return sheet

    def plays(self, campaign: Campaign, who: str) -> bool:
        return who in ARENA.of(campaign).fighters

    def waiting(self, campaign: Campaign) -> Iterator[Waiting]:
        for fight in ARENA.of(campaign).fights:
            yield from _awaited_in(campaign, fight)

    def fighting_with(self, campaign: Campaign, who: str) -> tuple[str, ...]:
        fights = ARENA.of(campaign).fights
        return next((each.fighters for each in fights if who in each.fighters), ())

    def situation(self, campaign: Campaign) -> dict[str, object]:
        return {"fights": [_fight_row(campaign, fight) for fight in ARENA.of(campaign).fights]}


def _weapon_row(weapon: Weapon) -> dict[str, object]:
    weapon_class, kind, harm, bonus, skill, _armed = weapon
    return {"class": weapon_class, "kind": kind, "harm": harm, "bonus": bonus, "skill": skill}


def _fight_row(campaign: Campaign, fight: OpenFight) -> dict[str, object]:
    fighters = list(map(campaign.name, fight.fighters))
    turns = list(map(campaign.name, fight.turns))
    row: dict[str, object] = {"fighters": fighters, "round": fight.round, "turns": turns}
    if fight.named_sides:
        row["sides"] = [list(map(campaign.name, side)) for side in fight.named_sides if side]
    return row


def _awaited_in(campaign: Campaign, fight: OpenFight) -> list[Waiting]:
    if fight.turns:
        return [Waiting(fight.turns[0], "turn", fight.since, gms=True)]
    standing = standing_in(campaign, fight)
    silent = [who for who in standing if who not in fight.declarations]
    if (len(standing) < 2 and silent == standing) or is_over(campaign, fight):
        return [Waiting((standing or fight.fighters)[0], "end", fight.since, gms=True)]
    if silent:
        return [Waiting(who, "declaration", fight.since) for who in silent]
    return [
        Waiting(
            standing[0], "round", max(each.move for each in fight.declarations.values()), gms=True
        )
    ]
