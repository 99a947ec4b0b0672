"""A fighter's sheet, the fights under way, and what they are waiting for."""

from collections.abc import Iterator, Mapping
from typing import TypedDict

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, OpenFight, standing_in
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES
from campaign_ledger.projections.games import GameProjection, Waiting

WeaponRow = TypedDict(
    "WeaponRow", {"class": int, "kind": str, "harm": str, "bonus": int, "skill": int}
)


class Sheet(TypedDict):
    hits: int
    down: bool
    attributes: dict[str, int]
    soaks: list[str]
    weapons: dict[str, WeaponRow]


class FightRow(TypedDict):
    fighters: list[str]
    round: int
    turns: list[str]


class FightersProjection(GameProjection):
    def sheet(self, campaign: Campaign, who: str) -> Sheet | None:
        fighter = ARENA.of(campaign).fighters.get(who)
        if fighter is None:
            return None
        return Sheet(
            hits=fighter.hits,
            down=fighter.down,
            attributes={each: fighter.attributes[each] for each in ATTRIBUTES.ids},
            soaks=list(fighter.soaks),
            weapons={
                name: {
                    "class": weapon.weapon_class,
                    "kind": weapon.kind,
                    "harm": weapon.harm,
                    "bonus": weapon.bonus,
                    "skill": weapon.skill,
                }
                for name, weapon in fighter.weapons.items()
            },
        )

    def plays(self, campaign: Campaign, who: str) -> bool:
        return who in ARENA.of(campaign).fighters

    def waiting(self, campaign: Campaign) -> Iterator[Waiting]:
        for fight in ARENA.of(campaign).fights:
            yield from _awaited_in(campaign, fight)

    def situation(self, campaign: Campaign) -> Mapping[str, list[FightRow]]:
        return {
            "fights": [
                FightRow(
                    fighters=list(map(campaign.name, fight.fighters)),
                    round=fight.round,
                    turns=list(map(campaign.name, fight.turns)),
                )
                for fight in ARENA.of(campaign).fights
            ]
        }


def _awaited_in(campaign: Campaign, fight: OpenFight) -> list[Waiting]:
    if fight.turns:
        return [Waiting(fight.turns[0], "turn", fight.since)]
    standing = standing_in(campaign, fight)
    silent = [who for who in standing if who not in fight.declarations]
    if len(standing) < 2 and silent == standing:
        return [Waiting((standing or fight.fighters)[0], "end", fight.since)]
    if silent:
        return [Waiting(who, "declaration", fight.since) for who in silent]
    return [Waiting(standing[0], "round", max(each.move for each in fight.declarations.values()))]
