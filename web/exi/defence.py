"""The defender's choice, which an attack waits for."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from markupsafe import Markup

from campaign_ledger.application.desk import Question
from campaign_ledger.domain.exi import Attack
from campaign_ledger.domain.exi.fights.weapons import weapon_named
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.web.admission import PageVisit, Posted
from campaign_ledger.web.exi.attack import Blow
from campaign_ledger.web.pages import done
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import percent
from campaign_ledger.wording.exi.effects import listed
from campaign_ledger.wording.exi.terms import called, weapon_text
from campaign_ledger.wording.language import _

ROUTES = APIRouter()


def card(visit: Visit, question: Question, attack: Attack) -> Markup:
    me, foe = (Profile(visit.campaign, each) for each in (attack.who, attack.target))
    using = ATTRIBUTE_WORDS.read(attack.using or "")
    weapon = weapon_named(me, attack.weapon) if me.figure.seen_sheet else None
    circumstances = (attack.manner, attack.opposition, bool(attack.close), attack.mod or 0)
    odds = Blow(me, foe, weapon, *circumstances).odds(using) if weapon else []
    how = listed(
        called(using), weapon and weapon_text(weapon.name), attack.manner and called(attack.manner)
    )
    return render(
        "exi/defence.html",
        visit=visit,
        question=question,
        title=_("{name} attacks {target} ({how}).", name=me.name, target=foe.name, how=how),
        odds={each.defend: each for each in odds},
        called=called,
        percent=percent,
    )


@ROUTES.post("/exi/defence")
def defend(visit: PageVisit, request: int, posted: Posted) -> JSONResponse:
    visit.desk.choose(visit.guest, request, text(posted, "defend"))
    return done(_("The defence is chosen."))
