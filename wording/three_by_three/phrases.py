"""Weapons, attacks and declarations in a few words."""

from collections.abc import Iterable, Mapping

from campaign_ledger.domain.three_by_three.state import FISTS, Action, Fighter, Strike
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES, Attribute
from campaign_ledger.wording.games import Names, word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import signed


def words(ids: Iterable[str]) -> str:
    return ", ".join(word(f"3x3.{each}") for each in ids)


def weapon_name(weapon: str) -> str:
    return word("3x3.fists") if weapon == FISTS else weapon


def attribute_list(attributes: Mapping[Attribute, int]) -> str:
    return ", ".join(f"{word(f'3x3.{each}')} {attributes[each]}" for each in ATTRIBUTES.ids)


def condition(sheet: Fighter) -> str:
    return hits_text(0 if sheet.down else sheet.seen_hits)


def hits_text(hits: int | None) -> str:
    """None is for an NPC that stands, whose hits are sealed."""
    if hits is None:
        return _p("3x3 fighter", "standing")
    return _("hits {hits}", hits=hits) if hits else _p("3x3 fighter", "down")


def manner(strike: Strike) -> str:
    """The weapon, and whatever is out of the ordinary."""
    parts = [
        weapon_name(strike.weapon),
        words(strike.specials),
        strike.burst and _p("3x3 attack", "burst"),
        strike.mod and _("modifier {amount}", amount=signed(strike.mod)),
        strike.unaware and _("the target is unaware"),
        strike.may_dodge and not strike.unaware and _("a dodge is allowed"),
        strike.dodge_mod and _("dodge modifier {amount}", amount=signed(strike.dodge_mod)),
        strike.bullet_mod and _("bullet modifier {amount}", amount=signed(strike.bullet_mod)),
        strike.damage_mod and _("damage {amount}", amount=signed(strike.damage_mod)),
    ]
    return ", ".join(str(part) for part in parts if part)


def action_text(action: Action, name: Names) -> str:
    parts = [action.other] if action.other else []
    if strike := action.strike:
        parts.insert(0, _("attack {other} ({how})", other=name(strike.target), how=manner(strike)))
    if action.guard is not None:
        dodge = action.guard and _("dodge modifier {amount}", amount=signed(action.guard))
        parts.insert(0, f"{words(['defensive'])} ({dodge})" if dodge else words(["defensive"]))
    if action.metres and action.then_move:
        parts.append(_("then move {metres} m", metres=action.metres))
    elif action.metres:
        parts.insert(0, _("move {metres} m", metres=action.metres))
    return "; ".join(parts) or _p("3x3 action", "wait")
