"""3x3's wording."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, FULL_HITS, Fighter, fighter
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES
from campaign_ledger.projections.games import Waiting
from campaign_ledger.wording.games import Names, Wording
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Block, Line, Table, facts
from campaign_ledger.wording.three_by_three.narration import narrate
from campaign_ledger.wording.three_by_three.phrases import (
    action_text,
    condition,
    hits_text,
    weapon_name,
    words,
)
from campaign_ledger.wording.three_by_three.terms import RULES, TERMS


class FightersWording(Wording):
    narrators = narrate
    terms = TERMS
    rules = RULES
    users_words = ("weapons",)

    def users_word(self, text: str) -> str:
        return weapon_name(text)

    def sheet(self, campaign: Campaign, who: str) -> Iterator[Block]:
        sheet = fighter(campaign, who)
        if sheet.npc:
            yield Line(_("An NPC. Its numbers are for the GM alone."), "quiet")
        body = sheet.seen_body
        ratings = [(each, body.attributes[each]) for each in ATTRIBUTES.ids] if body else []
        yield facts(
            [
                (_p("3x3 sheet", "Hits"), _hits(sheet)),
                *((words([each]).capitalize(), value) for each, value in ratings),
                (_p("3x3 sheet", "Soaks"), words(body.soaks) if body else None),
                (_p("3x3 sheet", "Declaration"), _declared(campaign, who)),
            ]
        )
        if body and sheet.seen_weapons:
            yield Line()
            yield _weapons(sheet)

    def summary(self, campaign: Campaign, who: str) -> str:
        return condition(fighter(campaign, who))

    def prompt(self, waiting: Waiting, name: Names) -> str:
        who = name(waiting.who)
        match waiting.what:
            case "declaration":
                return _("{name} declares an action.", name=who)
            case "round":
                return _("The GM plays the round of {name} and the rest.", name=who)
            case "turn":
                return _("{name} acts, or first changes the declaration.", name=who)
        return _("{name} has nobody left to fight. The GM ends the fight.", name=who)

    def situation(self, campaign: Campaign) -> Iterator[Block]:
        for fight in ARENA.of(campaign).fights:
            sides = (
                ", ".join(
                    f"{campaign.name(who)} ({self.summary(campaign, who)})"
                    for who in side
                    if campaign.roster[who].status == "active"
                )
                for side in fight.named_sides or (fight.fighters,)
            )
            names = " – ".join(filter(None, sides))
            yield Line(_("3x3, round {number}: {names}.", number=fight.round, names=names))


def _hits(sheet: Fighter) -> str:
    if sheet.seen_hits is None:
        return condition(sheet)
    hits = _("{hits} of {most}", hits=sheet.seen_hits, most=FULL_HITS)
    return f"{hits} ({hits_text(0)})" if sheet.down else hits


def _declared(campaign: Campaign, who: str) -> str | None:
    fight = ARENA.of(campaign).fight_of(who)
    declaration = fight.declarations.get(who) if fight else None
    if declaration is None:
        return None
    action = declaration.seen_action
    return action_text(action, campaign.name) if action else _p("3x3 declaration", "sealed")


def _weapons(sheet: Fighter) -> Table:
    head = (
        _p("3x3 sheet", "Weapon"),
        _p("3x3 sheet", "Class"),
        _p("3x3 sheet", "Kind"),
        _p("3x3 sheet", "Harm"),
        _p("3x3 sheet", "Bonus"),
        _p("3x3 sheet", "Skill"),
    )
    rows = [
        (weapon_name(name), w.weapon_class, words([w.kind]), words([w.harm]), w.bonus, w.skill)
        for name, w in sheet.weapons.items()
    ]
    return Table(head, rows)


WORDING = FightersWording()
