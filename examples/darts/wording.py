"""The wording. Rolls, sums and changes of score are told by the core, from the terms."""

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import msg, term
from campaign_ledger.wording.games import Names, Narrators, Told, Verdict, Wording
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Block, facts
from darts.domain import BOARD, Joined, Landed

narrate = Narrators()
narrate.sentence(Joined, msg("{name} steps up to the board."))


@narrate.of(Landed)
def _landed(event: Landed, name: Names) -> Told:
    if event.hit:
        return Verdict(_p("darts", "hit"), _("{name} hits.", name=name(event.who)), "good")
    return Verdict(_p("darts", "miss"), _("{name} misses.", name=name(event.who)))


class DartsWording(Wording):
    narrators = narrate
    terms = {
        "darts.throw": term("darts", "throw"),
        "darts.skill": term("darts", "skill"),
        "darts.score": term("darts", "score"),
        "darts.hit": term("darts", "a dart in the board"),
    }
    rules = {"darts.throw": msg("A dart hits when d20 + skill reaches the target.")}

    def sheet(self, campaign: Campaign, who: str) -> list[Block]:
        _joined_at, skill, score = BOARD.of(campaign).throwers[who]
        return [facts([(_p("darts", "Skill"), skill), (_p("darts", "Score"), score)])]

    def summary(self, campaign: Campaign, who: str) -> str:
        return _("score {score}", score=BOARD.of(campaign).throwers[who].score)


WORDING = DartsWording()
