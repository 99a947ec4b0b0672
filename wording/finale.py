"""The end of a campaign: who won and why, and what was kept secret."""

from collections.abc import Iterator

from campaign_ledger.domain.messages import Spelled, msg
from campaign_ledger.projections.ending import Ending, Lead
from campaign_ledger.projections.scores import score
from campaign_ledger.projections.view import View
from campaign_ledger.wording.capitals import opening
from campaign_ledger.wording.games import word, wording_for
from campaign_ledger.wording.language import _, _n, _p
from campaign_ledger.wording.page import Block, Line, heading
from campaign_ledger.wording.scores import score_page


def winners_lines(lead: Lead | None) -> list[Line]:
    if lead is None:
        return []
    if not lead.names:
        return [Line(_("Nobody has scored, so there is no winner."))]
    points = _n("{n} point", "{n} points", lead.points).replace("-", "−")
    if not lead.final:
        text = _("In the lead: {names}, with {points}.", names=lead.names, points=points)
    elif len(lead.names) == 1:
        text = _("{name} wins the campaign with {points}.", name=lead.names[0], points=points)
    else:
        text = _("{names} share the victory, with {points} each.", names=lead.names, points=points)
    return [Line(text, "strong")]


def standings_page(view: View, *, detail: bool = False) -> list[Block]:
    return list(score_page(score(view, detail=detail)))


def revealed_page(view: View) -> Iterator[Line]:
    campaign = view.campaign
    sheets = [
        Line(f"{opening(campaign.name(who))}. {sheet}")
        for who in campaign.roster
        for game in campaign.games
        if (sheet := wording_for(game).revealed(campaign, who))
    ]
    if sheets:
        yield heading(_("The cards on the table"))
        yield from sheets
    if view.has_secrets():
        yield Line(_("The GM has yet to reveal what is still sealed."), "quiet")


def ending_lines(ending: Ending) -> Iterator[Line]:
    """For the GM, who has just finished the campaign."""
    yield from winners_lines(ending.lead)
    for game, names in ending.sheets.items():
        key = f"{game}.secrets"
        what = word(key) if key in wording_for(key).terms else _p("still sealed", "sheets")
        yield Line(_("Still sealed: the {what} of {names}.", what=what, names=names))
    if ending.sealed:
        yield Line(
            _n(
                "{n} entry is sealed. {action[campaign.reveal]} makes everything public.",
                "{n} entries are sealed. {action[campaign.reveal]} makes everything public.",
                ending.sealed,
            )
        )
    if ending.noted:
        yield Line(
            _(
                "That includes your notes on: {names}. "
                "To keep them sealed, reveal each sheet by its number.",
                names=ending.noted,
            ),
            "strong",
        )
    how = Spelled("`post --finale`", msg("“Post”, with the finale"))
    yield Line(_("The last post for the thread: {how}.", how=how), "quiet")
