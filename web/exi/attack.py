"""An attack's form, with the odds of each choice as far as the viewer can know them."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.errors import CampaignError, Refused, SecretNeeded
from campaign_ledger.domain.exi.events.fights import Manner
from campaign_ledger.domain.exi.fights.clash import clash_of
from campaign_ledger.domain.exi.fights.weapons import weapon_named
from campaign_ledger.domain.exi.modifiers import mod_part
from campaign_ledger.domain.exi.rulings import first_die_deals
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS, ATTRIBUTES, Attribute, class_of
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.projections.exi.odds import chances, damage_by_face, ways_to_roll
from campaign_ledger.web.exi.drafts import Draft
from campaign_ledger.web.form_values import by_name
from campaign_ledger.web.games import Values
from campaign_ledger.web.posted_moves import whole_number
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import percent
from campaign_ledger.wording.exi.terms import called, weapon_text


class Chances(NamedTuple):
    defend: Attribute | None
    hit: Fraction
    counter: Fraction


class Blow(NamedTuple):
    """All of an attack but its attributes."""

    me: Profile
    foe: Profile
    weapon: Weapon
    manner: Manner | None = None
    opposition: int = 0
    close: bool = False
    mod: int = 0

    def odds(self, using: Attribute) -> list[Chances]:
        """Against each defence. There are none where they rest on an NPC's sealed numbers."""
        die, how = ways_to_roll(self.me.campaign), (self.me, self.foe, self.weapon, using)
        try:
            clashes = {
                each: clash_of(
                    *how,
                    each,
                    manner=self.manner,
                    opposition=self.opposition,
                    close=self.close,
                    more=[mod_part(self.mod)],
                )
                for each in (None,) * self.foe.figure.npc + class_of(using)
            }
        except (SecretNeeded, Refused):
            return []
        return [Chances(each, *chances(clash, die)) for each, clash in clashes.items()]


def fields(visit: Visit, form: Form, values: Values) -> Markup | None:
    campaign, draft = form.campaign, Draft(values)
    who = draft.picked(by_name(form)["who"])
    form = form.given({"who": campaign.find(who)})
    target = draft.picked(by_name(form)["target"])
    me, foe = (Profile(campaign, campaign.find(each)) for each in (who, target))
    if not me.figure.seen_sheet:
        return None
    weapons = {each.name: each for each in (*me.weapons, me.bare)}
    weapon, opposition, mod = me.usual_weapon, 0, 0
    with suppress(CampaignError):
        weapon = weapon_named(me, draft.first("weapon") or None)
    with suppress(CampaignError):
        opposition = whole_number(draft.first("opposition"))
    with suppress(CampaignError):
        mod = whole_number(draft.first("mod"))
    manners: dict[str, Manner] = {"throw": "throw", "stab": "stab"}
    manner = manners.get(draft.first("manner"))
    blow = Blow(me, foe, weapon, manner, opposition, draft.has("close"), mod)
    using = ATTRIBUTE_WORDS.find(draft.first("using"))
    using = using or (None if draft.has("ambush") else weapon.attribute)
    odds = {each: blow.odds(each) for each in ATTRIBUTES}
    # The usual weapon goes without saying.
    unsaid = me.usual_weapon.name if draft.first("weapon") != me.usual_weapon.name else None
    return render(
        "exi/attack.html",
        visit=visit,
        own=by_name(form),
        values={**values, "who": [who], "target": [target]},
        weapons=[("" if name == unsaid else name, weapon_text(name)) for name in weapons],
        weapon="" if weapon.name == unsaid else weapon.name,
        attributes=[(each, me.attribute(each), _span(odds[each])) for each in ATTRIBUTES],
        using=using,
        defend=ATTRIBUTE_WORDS.find(draft.first("defend")),
        defences=class_of(using) if using else (),
        odds=odds[using] if using else [],
        damage=damage_by_face(me, foe, weapon) if foe.figure.seen_sheet else [],
        foe=foe,
        distant=manner == "throw" or (weapon.ranged and not manner),
        first_die_deals=first_die_deals(campaign) and (foe.figure.npc or not me.figure.npc),
        called=called,
        percent=percent,
    )


def _span(odds: Iterable[Chances]) -> str:
    """The chance to hit: against an NPC that chooses by itself, or else from worst to best."""
    hits = {each.defend: each.hit for each in odds}
    if not hits:
        return ""
    ends = [hits[None]] if None in hits else sorted({min(hits.values()), max(hits.values())})
    return "–".join(map(percent, ends)).replace("%–", "–")
