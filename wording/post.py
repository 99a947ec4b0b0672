"""A post for the thread: what happened, who acts next, and the checkpoint."""

from collections.abc import Iterable, Iterator

from campaign_ledger.projections.news import Item, news
from campaign_ledger.projections.situation import awaited
from campaign_ledger.projections.view import View
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.forums import Passage, Private, Verbatim
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line, heading
from campaign_ledger.wording.situation import dispute_lines, prompt, situations
from campaign_ledger.wording.voided import voided_line

_LONG_MOVE = 4
"""A move of this many lines is a paragraph of its own."""


def post_page(
    view: View, since: int, checkpoint: str, sections: Iterable[Iterable[Passage]] = ()
) -> Iterator[Passage]:
    """`sections`, such as the standings, stand between the story and who acts next."""
    story = list(_story(view, since))
    yield heading(view.campaign.title)
    if since < view.size:
        first = view.entry(since + 1).move
        yield Line(_("Entries #{first} to #{last}.", first=first, last=view.size), "quiet")
    else:
        yield Line(_("Nothing has happened since #{entry}.", entry=since), "quiet")
    for section in (story, *sections, _next(view), _ending(view, checkpoint)):
        if passages := list(section):
            yield Line()
            yield from passages


def secrets_of(own: View, public: View, since: int, reader: str) -> list[Private]:
    """What a character's view tells beyond the public's, addressed to the name `reader`."""
    name = public.campaign.name
    items = news(public, since)
    known = {item.version.number: tell(item.version, name) for item in items}
    voided = {voided_line(each, name) for item in items for each in item.voided}
    lines: list[Block] = []
    for item in news(own, since):
        version = item.version
        told = {(line.entry, line.text) for line in known.get(version.number, ())}
        more = [
            line
            for line in _told(item, name)
            if (line.entry, line.text) not in told and line not in voided
        ]
        for index, line in enumerate(more):
            entry = line.entry or (None if index else version.number)
            lines.append(line._replace(entry=entry, indent=1 if entry else 2, secret=False))
    title = Line(_("For {name} alone:", name=reader), "strong")
    return [Private(reader, [title, *lines])] if lines else []


def _told(item: Item, name: Names) -> list[Line]:
    return [*tell(item.version, name), *(voided_line(each, name) for each in item.voided)]


def _story(view: View, since: int) -> Iterator[Line]:
    before = 0
    for item in news(view, since):
        lines = _told(item, view.campaign.name)
        if item.unsealed:
            lines[0] = lines[0]._replace(text=_("Now revealed: {move}", move=lines[0].text))
        if before and max(before, len(lines)) >= _LONG_MOVE:
            yield Line()
        yield from lines
        before = len(lines)


def _next(view: View) -> Iterator[Block]:
    campaign = view.campaign
    yield from dispute_lines(view)
    if campaign.finished:
        return
    yield from situations(campaign)
    waiting = awaited(campaign)
    yield heading(_("Who acts next")) if waiting else Line(_("Nobody is awaited."))
    for game, each in waiting:
        yield Line(f"• {prompt(game, each, campaign)}")


def _ending(view: View, checkpoint: str) -> Iterator[Passage]:
    if view.ledger_state.tables[-1].words is None and not view.campaign.finished:
        yield Line(_("The dice have no salt yet. Any player may reply with a long number."))
    yield Line(
        _("Keep a copy of this checkpoint. With it you can prove any change to the record so far."),
        "quiet",
    )
    yield Verbatim(checkpoint)
