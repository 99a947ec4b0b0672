"""Honor and Vice. Each change applies at once, as an event of its own with its reason."""

from typing import NamedTuple

from campaign_ledger.domain.duel.aims import AimId
from campaign_ledger.domain.duel.events import HonorChanged, ViceChanged
from campaign_ledger.domain.duel.exchange_events import ConductCounted
from campaign_ledger.domain.duel.rulings import CHEST, CONDUCT
from campaign_ledger.domain.duel.state import SEASON, duellist
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.state import Campaign

VICIOUS = 3


class Deed(NamedTuple):
    honor: int = 0
    vice: int = 0
    conduct: bool = False
    """Counted within a duel as `duel.conduct` says."""


DEEDS = {
    "challenged-the-vicious": Deed(honor=1),
    "accepted": Deed(honor=1),
    "refused": Deed(honor=-1),
    "no-show": Deed(honor=-1),
    "spared": Deed(honor=1, vice=-1, conduct=True),
    "aimed-at-limb": Deed(honor=1, conduct=True),
    "aimed-to-kill": Deed(honor=-1, conduct=True),
    "showed-mercy": Deed(honor=1, vice=-1, conduct=True),
    "insisted": Deed(honor=-1, conduct=True),
    "killed": Deed(vice=1),
    "provoked-a-death": Deed(vice=1),
}


def judge(decision: Decision, who: str, reason: str) -> None:
    honor, vice, conduct = DEEDS[reason]
    if conduct:
        ruling = CONDUCT.of(decision.campaign)
        counted = SEASON.of(decision.campaign).duel_of(who).side(who).conduct
        if reason not in counted:
            decision.record(ConductCounted(who=who, reason=reason))
        elif ruling != "every-time":
            return
        if ruling == "one-noble-point" and any(DEEDS[each].honor > 0 for each in counted):
            honor = min(honor, 0)
    # Honor may go below 0. Vice stops at 0.
    vice = max(vice, -duellist(decision.campaign, who).vice)
    HonorChanged.add(decision, who, honor, reason)
    ViceChanged.add(decision, who, vice, reason)


def deed_of_aim(campaign: Campaign, aim: AimId) -> str | None:
    if aim == "air":
        return "spared"
    if aim in ("arm", "leg"):
        return "aimed-at-limb"
    if aim in ("head", "belly") or (aim == "chest" and CHEST.of(campaign) == "dishonorable"):
        return "aimed-to-kill"
    return None
