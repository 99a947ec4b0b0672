"""Effects in a few words."""

from campaign_ledger.domain.exi.sheets.fields import Scores
from campaign_ledger.domain.exi.sheets.gear import Bonus, Effect, Period
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES
from campaign_ledger.wording.exi.terms import called
from campaign_ledger.wording.language import _, _n, _p
from campaign_ledger.wording.page import signed


def scores_text(scores: Scores) -> str:
    return ", ".join(f"{called(a)} {signed(scores.of(a))}" for a in ATTRIBUTES if scores.of(a))


def bonus_text(bonus: Bonus | None) -> str:
    if bonus is None:
        return ""
    amounts = [
        (_p("exi", "armour"), bonus.armour),
        (_p("exi", "full health"), 10 * (bonus.health_bonus or 0)),
        (_p("exi", "damage"), bonus.damage_bonus),
        *((each.name, each.amount) for each in bonus.abilities or ()),
    ]
    parts = [f"{label} {signed(amount)}" for label, amount in amounts if amount]
    return listed(bonus.attributes and scores_text(bonus.attributes), *parts)


def effect_text(effect: Effect | None) -> str:
    if effect is None:
        return ""
    timed = effect.rounds or effect.days or effect.until
    return listed(
        effect.damage and _("deals {amount}", amount=effect.damage),
        effect.heal and _("heals {amount}", amount=effect.heal),
        effect.stun and _n("stuns for {n} round", "stuns for {n} rounds", effect.stun),
        effect.disarm and _("disarms"),
        effect.form and _("gives the form “{form}”", form=effect.form),
        bonus_text(effect),
        drain_text(effect.drain, effect.period),
        timed and duration_text(effect.rounds, effect.days, effect.until == "fight-ends"),
    )


def drain_text(amount: int | None, period: Period | None) -> str:
    if not amount:
        return ""
    if period == "round":
        return _("health −{amount} each round", amount=amount)
    return _("health −{amount} each day", amount=amount)


def duration_text(rounds: int | None, days: int | None, for_fight: bool) -> str:
    if rounds == 0:
        return _("until this round ends")
    if rounds:
        return _n("for {n} round", "for {n} rounds", rounds)
    if days:
        return _n("for {n} day", "for {n} days", days)
    return _("until the fight ends") if for_fight else _("until it is lifted")


def listed(*parts: object) -> str:
    """Whichever of them are text."""
    return ", ".join(each for each in parts if each and isinstance(each, str))
