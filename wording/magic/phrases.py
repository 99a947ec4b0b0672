"""Times, targets and a spell's numbers in words."""

import re
from collections.abc import Iterable
from dataclasses import replace

from campaign_ledger.domain.magic.world.choices import Aim
from campaign_ledger.domain.magic.world.measures import DAY, HOUR, MINUTE, ROUND
from campaign_ledger.domain.magic.world.state import Effect, Figure, Weapon
from campaign_ledger.domain.messages import term
from campaign_ledger.wording.games import Names, word
from campaign_ledger.wording.language import _n, _p, say
from campaign_ledger.wording.page import signed
from campaign_ledger.wording.terms_of_dice import die_letter

_SIGNED = ("armour", "change", "damage", "to-hit")
FIGURES = {
    "armour": term("magic", "armour {n}"),
    "body": term("magic", "body points {n}"),
    "change": term("magic", "change {n}"),
    **dict.fromkeys(("damage", "harm"), term("magic", "damage {n}")),
    "to-hit": term("magic", "{n} to hit"),
    "heat": term("magic", "damage +{n}d6"),
    "resists": term("magic", "heat and cold −{n}"),
    "volume": term("magic", "up to {n} m³"),
    "size": term("magic", "up to STØ {n}"),
    "radius": term("magic", "radius {n} m"),
    "width": term("magic", "{n} m across"),
    "thickness": term("magic", "{n} m thick"),
    "height": term("magic", "{n} m high"),
    "length": term("magic", "{n} m long"),
    "metres": term("magic", "up to {n} m"),
    "fall": term("magic", "as a fall of {n} m"),
    "squares": term("magic", "squares: {n}"),
    "speed": term("magic", "squares a round: {n}"),
    "unladen": term("magic", "unladen up to {n}"),
    "letter": term("magic", "with a letter {n}"),
    "water": term("magic", "squares a round in water: {n}"),
    "land": term("magic", "on land {n}"),
    "nearest": term("magic", "directions to the nearest: {n}"),
    "minds": term("magic", "minds: {n}"),
    "known": term("magic", "{n} m where known"),
    "unknown": term("magic", "{n} m where unknown"),
    "days": term("magic", "days into the past: {n}"),
    "owners": term("magic", "owners: {n}"),
    "uses": term("magic", "uses: {n}"),
    "word": term("magic", "{n}% to find its word"),
}


def figure_text(what: str, amount: int) -> str:
    shown = signed(amount) if what in _SIGNED else str(amount)
    if what not in FIGURES:
        return f"{what} {shown}"
    return say(replace(FIGURES[what], values={"n": shown}))


def figures_text(figures: Iterable[Figure]) -> str:
    return ", ".join(figure_text(each.what, each.amount) for each in figures)


def span_text(seconds: int) -> str:
    """Less than a minute is counted in rounds where it can be."""
    if 0 < seconds < MINUTE and not seconds % ROUND:
        return _n("{n} round", "{n} rounds", seconds // ROUND)
    days, hours, minutes, rest = _parts(seconds)
    parts = (
        days and _p("magic", "{n} d", n=days),
        hours and _p("magic", "{n} h", n=hours),
        minutes and _p("magic", "{n} min", n=minutes),
        (rest or not seconds) and _p("magic", "{n} s", n=rest),
    )
    return " ".join(str(part) for part in parts if part)


def lasting_text(seconds: int | None) -> str:
    if seconds is None:
        return _p("magic", "for good")
    return span_text(seconds) if seconds else _p("magic", "instant")


def clock_text(clock: int) -> str:
    days, *time = _parts(clock)
    return _p("magic", "day {day}, {time}", day=days + 1, time=":".join(f"{n:02}" for n in time))


def _parts(seconds: int) -> tuple[int, int, int, int]:
    return seconds // DAY, seconds % DAY // HOUR, seconds % HOUR // MINUTE, seconds % MINUTE


def title(spell: str, grade: int) -> str:
    return f"{spell} E{grade}"


def aim_text(aim: Aim | None, name: Names) -> str:
    if aim is None or aim.who is None:
        return (aim.thing or "") if aim else ""
    return f"{name(aim.who)} ({aim.thing})" if aim.thing else name(aim.who)


def towards(what: str, whom: str) -> str:
    """An arrow keeps the target's name in the nominative."""
    return f"{what} → {whom}" if whom else what


def effect_text(effect: Effect, name: Names) -> str:
    bearers = [aim_text(effect.aim, name), *map(name, effect.inside or ())]
    return towards(title(effect.spell, effect.grade), ", ".join(filter(None, bearers)))


def details_text(effect: Effect) -> str:
    held = {True: _p("magic", "concentrating"), False: _p("magic", "unattended"), None: None}
    return ", ".join(filter(None, (effect.choice, figures_text(effect.figures), held[effect.held])))


def weapon_text(weapon: Weapon) -> str:
    tip = word("magic.stone-tipped") if weapon.stone_tipped else None
    damage = re.sub(r"(?i)\b([0-9]*)[dtдк](?=[0-9])", rf"\g<1>{die_letter()}", weapon.damage)
    return ", ".join(filter(None, (f"{weapon.skill}%", damage, tip)))
