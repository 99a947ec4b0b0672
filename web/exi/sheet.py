"""A character's sheet, with a button on whatever this seat can do with it."""

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.exi.state import figure
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.projections.exi.sheets import sheet_data
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.exi import sheet as printed
from campaign_ledger.wording.exi.fights import condition_text
from campaign_ledger.wording.exi.terms import called

_TABLES = {
    "vitals": printed.vitals_table,
    "attributes": printed.attributes_table,
    "damage": printed.damage_table,
    "abilities": printed.abilities_table,
    "flaws": printed.flaws_table,
    "feats": printed.feats_table,
    "forms": printed.forms_table,
    "gear": printed.gear_table,
    "effects": printed.effects_table,
}


def whole(visit: Visit, who: str) -> Markup:
    campaign = visit.campaign
    me, data = Profile(campaign, who), sheet_data(campaign, who)
    if data["sealed"]:
        return render("exi/sealed.html", condition=condition_text(campaign, who))

    def offered(kind: str, **values: str) -> Form | None:
        return visit.form(kind, who, **values) if visit.is_gm or visit.me == who else None

    return render(
        "exi/sheet.html",
        visit=visit,
        me=me,
        data=data,
        offered=offered,
        called=called,
        armour=[each.name for each in me.sheet.armour],
        rests=visit.is_gm and visit.form("exi.rest", members=(who,)),
        identity=printed.identity_table(me),
        **{name: table(me, data) for name, table in _TABLES.items()},
    )


def at_a_glance(visit: Visit, who: str) -> Markup:
    campaign = visit.campaign
    condition = condition_text(campaign, who) if campaign.roster[who].status == "active" else ""
    return render("exi/summary.html", figure=figure(campaign, who), condition=condition)
