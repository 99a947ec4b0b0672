"""The news as a post tells it, a paragraph to a move."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.campaign.course import Finished, Noted, Reveal
from campaign_ledger.domain.engine.corrections import LateReroll, MoveEntries, Revised, revisions_in
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.projections.changes import changed_moves, changed_values
from campaign_ledger.projections.ending import lead
from campaign_ledger.projections.known_sums import KnownSums
from campaign_ledger.projections.news import Item, news
from campaign_ledger.projections.past_views import PastViews
from campaign_ledger.projections.view import View
from campaign_ledger.wording.beacon import original_draw_lines
from campaign_ledger.wording.capitals import opening
from campaign_ledger.wording.changed_values import value_rows
from campaign_ledger.wording.corrections import changed_lines
from campaign_ledger.wording.finale import winners_lines
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.voided import voided_line


class Episode(NamedTuple):
    move: int
    lines: list[Line]
    guessed: bool = False
    """One of its sums leaves out what is sealed."""


def episodes(view: View, since: int) -> Iterator[Episode]:
    known, past, name = KnownSums(view), PastViews(view), view.campaign.name
    told: set[int] = set()
    after_reroll = False
    for item in news(view, since):
        version, voided = item.version, item.voided
        lines: list[Line] = []
        if item.revised:
            # Its correction has just told what changed in it. If that was a reroll under the
            # rules, the GM has had no second chance, so no other move's voided roll is named.
            voided = [each for each in voided if not after_reroll or each.move == version.number]
        elif item.unsealed:
            lines = _unsealed(view, item, known)
        elif isinstance(version.move, LateReroll) and version.move.target in told:
            # This post has both dice in their place, and nobody has read of the first alone.
            lines += original_draw_lines(view, version)
        else:
            told.add(version.number)
            version = known(version)
            lines = [*_move(view, past, version), *original_draw_lines(view, version)]
        if not item.revised:
            after_reroll = isinstance(version.move, LateReroll)
        lines += (voided_line(each, name) for each in voided)
        if lines:
            yield Episode(version.number, lines, guessed=version is not item.version)


def _move(view: View, past: PastViews, version: MoveEntries) -> list[Line]:
    events = set(map(type, version.events()))
    if Revised in events:
        return _correction(view, past, version)
    lines = tell(version, view.campaign.name)
    if Finished in events:
        lines += (each._replace(indent=2) for each in winners_lines(lead(view)))
    return lines


def _unsealed(view: View, item: Item, known: KnownSums) -> list[Line]:
    """Revealing everything does not tell the season again: only sheets, hidden dice and notes."""
    version, campaign = item.version, view.campaign
    if isinstance(version.move, Joining):
        named = (who for event in version.events() for who in characters_in(event))
        if who := next((each for each in named if each in campaign.roster), None):
            wording = wording_for(version.move.kind)
            sheet = wording.revealed(campaign, who) or wording.summary(campaign, who)
            return [Line(f"{opening(campaign.name(who))}. {sheet}", entry=version.number, indent=2)]
    opener = item.unsealed.move if item.unsealed else None
    hidden = any(each.sealed and isinstance(each.event, Roll | Noted) for each in version.entries)
    if isinstance(opener, Reveal) and opener.entry is None and not hidden:
        return []
    first, *rest = tell(known(version), campaign.name)
    return [first._replace(text=_("Now revealed: {move}", move=first.text)), *rest]


def _correction(view: View, past: PastViews, version: MoveEntries) -> list[Line]:
    """What was and what is now, each as the viewer knew it at the time."""
    written = view.written_at(version.number).entries
    before, after = past.upto(version.number - 1), past.upto(written[-1].seq)
    values = value_rows(changed_values(before.campaign, after.campaign))
    revisions = revisions_in(after.written_at(version.number).entries)[1]
    replaced = [
        before.version(each.number) if each.number <= before.size else MoveEntries(each.number, [])
        for each in revisions
    ]
    was, now = KnownSums(before), KnownSums(after)
    moves = changed_moves(list(map(was, replaced)), list(map(now, revisions)))

    def name(who: str) -> str:
        return (view if who in view.campaign.roster else before).campaign.name(who)

    own = [each for each in version.entries if not isinstance(each.event, Revised)]
    first, *rest = tell(version._replace(entries=own), name)
    if isinstance(version.move, LateReroll):
        # The player's own move says more than the correction that carries it.
        first = first._replace(text=tell(moves[0].after, name)[0].text)
        moves = moves[1:]
    changes = (each for each in changed_lines(moves, name) if each.text)
    lines = [first, *(each._replace(indent=max(each.indent, 1) + 1) for each in changes)]
    for who, value, old, new in values:
        text = _("{name}, {value}: was {old}, now {new}.", name=who, value=value, old=old, new=new)
        lines.append(Line(text, "strong", indent=2))
    return lines + rest
