"""The example sheets, and changed copies of them.

          str agi end int per cha  health  damage                    armour
Ysolde     12  10  10   7  14   7     220  spear 26                      15, shield +3
Corvin      9  15  12   8  10   6     240  knife 22, crossbow 36         10
Raider     14   9  11   6   8   7     220  cutlass 25                     8
"""

import tomllib
from pathlib import Path

from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.exi import (
    Adjust,
    Affect,
    Attack,
    BeginFight,
    Cast,
    Gear,
    Give,
    Join,
    Learn,
    Lore,
    Sheet,
    UseItem,
    UseTechnique,
)

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"


def example(name, changes=(), more=""):
    """Its text, with some replaced and some added."""
    text = (EXAMPLES / f"{name}.toml").read_text("utf-8")
    for old, new in dict(changes).items():
        assert old in text
        text = text.replace(old, new)
    return text + "\n" + more


def join(sheet, changes=(), more="", **fields):
    return Join(sheet=Sheet(**tomllib.loads(example(sheet, changes, more))), **fields)


PARTY = (join("ysolde"), join("corvin"), join("raider"))
LOOT = tomllib.loads(example("loot"))
LESSONS = tomllib.loads(example("lessons"))


def rule(name, value):
    return Rule(ruling=f"exi.{name}", value=value)


def fight(aggressors, defenders):
    return BeginFight(aggressors=aggressors.split(), defenders=defenders.split())


def attack(who, target, using=None, **fields):
    return Attack(who=who, target=target, using=using, **fields)


def technique(who, name, *targets):
    return UseTechnique(who=who, technique=name, targets=targets)


def cast(who, spell, *targets):
    return Cast(who=who, spell=spell, targets=targets)


def use(who, item, *targets):
    return UseItem(who=who, item=item, targets=targets)


def hurt(who, health):
    return Adjust(who=who, health=-health, reason="Fall")


def affect(who, name, **effect):
    return Affect(who=who, name=name, effect=effect)


def give(who, **gear):
    return Give(who=who, gear=Gear(**gear))


def learn(who, **lore):
    return Learn(who=who, lore=Lore(**lore))


def exi(table, name):
    return table.show(name)["exi"]


def result(events):
    (outcome,) = (each.result for each in events if each.kind in ("exi.judged", "exi.clashed"))
    return outcome


def health_left(events):
    """Of each whose health the move changed."""
    return {each.who: each.total for each in events if each.kind == "exi.health-changed"}
