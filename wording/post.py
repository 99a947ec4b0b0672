"""A post for the thread: what happened, who acts next, and the checkpoint."""

from collections.abc import Iterable, Iterator

from campaign_ledger.projections.ending import lead
from campaign_ledger.projections.situation import awaited
from campaign_ledger.projections.view import View
from campaign_ledger.wording.beacon import call_lines
from campaign_ledger.wording.episodes import episodes
from campaign_ledger.wording.finale import revealed_page, standings_page, winners_lines
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.forums import Passage, Private, Verbatim
from campaign_ledger.wording.markups.parts import Paragraph
from campaign_ledger.wording.page import Block, Line, heading
from campaign_ledger.wording.situation import dispute_lines, prompt, situations

Sections = Iterable[Iterable[Passage]]

_LONG_MOVE = 4
"""A move of this many lines has a blank line on either side."""


def post_page(
    view: View, since: int, checkpoint: str, sections: Sections = (), *, rules: bool = False
) -> Iterator[Paragraph]:
    """`sections`, such as the standings, stand between the story and who acts next."""
    if since < view.size:
        first = view.entry(since + 1).move
        span = _("Entries #{first} to #{last}.", first=first, last=view.size)
    else:
        span = _("Nothing has happened since #{entry}.", entry=since)
    yield [heading(view.campaign.title), Line(span, "quiet")]
    yield from _story(view, since)
    yield from _apart([*sections, _next(view), _ending(view, checkpoint, rules or not since)])


def finale_page(
    view: View, checkpoint: str, sections: Sections = (), *, rules: bool = False
) -> Iterator[Paragraph]:
    yield [heading(view.campaign.title), *winners_lines(lead(view))]
    standings: list[list[Passage]] = [[]]
    for block in standings_page(view, detail=True):
        if block == Line():
            standings.append([])
        else:
            standings[-1].append(block)
    ending = _ending(view, checkpoint, rules)
    yield from _apart([*standings, revealed_page(view), *sections, dispute_lines(view), ending])


def secrets_of(own: View, public: View, since: int, reader: str) -> list[Private]:
    """What a character's view tells beyond the public's, addressed to the name `reader`."""
    known = {
        (episode.move, line.entry, line.text)
        for episode in episodes(public, since)
        for line in episode.lines
    }
    numbered = {(entry, text) for _move, entry, text in known if entry}
    lines: list[Block] = []
    for move, told, _guessed in episodes(own, since):
        more = [
            line
            for line in told
            if (move, line.entry, line.text) not in known
            and (line.entry, line.text) not in numbered
        ]
        for index, line in enumerate(more):
            entry = line.entry or (None if index else move)
            lines.append(line._replace(entry=entry, indent=1 if entry else 2, secret=False))
    title = Line(_("For {name} alone:", name=reader), "strong")
    return [Private(reader, [title, *lines])] if lines else []


def _apart(sections: Sections) -> Iterator[Paragraph]:
    return ([Line(), *passages] for passages in map(list, sections) if passages)


def _story(view: View, since: int) -> Iterator[Paragraph]:
    before, guessed = _LONG_MOVE, False
    for episode in episodes(view, since):
        gap = [Line()] if max(before, len(episode.lines)) >= _LONG_MOVE else []
        yield [*gap, *episode.lines]
        before = len(episode.lines)
        guessed = guessed or (episode.guessed and any("±" in each.text for each in episode.lines))
    if guessed:
        text = _(
            "± Sealed perks may add to a roll, take from it or cancel a modifier. Every roll "
            "says so, whether or not any perk applied."
        )
        yield [Line(), Line(text, "quiet")]


def _next(view: View) -> Iterator[Block]:
    campaign = view.campaign
    yield from dispute_lines(view)
    yield from call_lines(view)
    if campaign.finished or view.ledger_state.beacon.calls:
        return
    yield from situations(campaign)
    waiting = awaited(campaign)
    yield heading(_("Who acts next")) if waiting else Line(_("Nobody is awaited."))
    for game, each in waiting:
        yield Line(f"• {prompt(game, each, campaign)}")


def _ending(view: View, checkpoint: str, explained: bool) -> Iterator[Passage]:
    shuffled = view.ledger_state.tables[-1].words is not None or view.ledger_state.beacon.on
    if not shuffled and not view.campaign.finished:
        yield Line(
            _(
                "Will one of the players reply with any long number? It shuffles the dice, so "
                "that not even the GM can have chosen them."
            )
        )
    if explained:
        yield Line(
            _(
                "The checkpoint below is the GM's signature under everything recorded so far, "
                "dice and secrets included. Save a copy of it now and then, where the GM cannot "
                "edit it. If you ever doubt a roll, give your copy to the campaign's checking "
                "page, which shows whether anything has been changed since."
            )
        )
    else:
        yield Line(_("The checkpoint. Keep a copy:"), "quiet")
    yield Verbatim(checkpoint)
