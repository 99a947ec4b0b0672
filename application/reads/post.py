"""What has happened, ready to paste in a thread."""

from collections.abc import Iterable, Iterator

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.bookmarks import Style
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.projections.news import confidants, last_sitting
from campaign_ledger.projections.view import View
from campaign_ledger.wording.characters import roster_page
from campaign_ledger.wording.finale import standings_page
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.forums import LIMITS, Passage, Private, can_address
from campaign_ledger.wording.markups.parts import in_parts
from campaign_ledger.wording.page import heading
from campaign_ledger.wording.post import finale_page, post_page, secrets_of


def post(
    view: View,
    since: int | None,
    checkpoint: str,
    style: Style,
    readers: Campaign | None,
    *,
    finale: bool = False,
) -> Answer:
    """With `readers`, each of them gets their own secrets, in a passage that only they see."""
    form, limit, standings, roster, rules, _private = style
    start = last_sitting(view) if since is None else since
    sections: list[Iterable[Passage]] = []
    warnings: list[Message] = []
    if readers:
        sections.append(list(_secrets(view, start, readers, warnings)))
    if standings and not finale:
        sections.append(standings_page(view))
    if roster:
        sections.append([heading(_("Roster")), *roster_page(view.campaign)])
    if finale:
        page = finale_page(view, checkpoint, sections, rules=rules)
        if not view.campaign.finished:
            warnings.append(
                msg("The standings are not final until {action[campaign.finish]} is recorded.")
            )
    else:
        page = post_page(view, start, checkpoint, sections, rules=rules)
    parts = in_parts(list(page), form, LIMITS.get(form) if limit is None else limit)
    text = "\n".join(parts)
    data = {"since": start, "size": view.size, "format": form, "checkpoint": checkpoint}
    return Answer(lambda: data | {"text": text, "parts": parts}, lambda: text, warnings=warnings)


def _secrets(
    public: View, since: int, today: Campaign, warnings: list[Message]
) -> Iterator[Private]:
    for who in confidants(View(public.source, GM, public.size), since):
        # The forum knows today's names, even where --at looks back to before a renaming.
        reader = today.roster.get(who, public.campaign.roster[who]).name
        passages = secrets_of(View(public.source, who, public.size), public, since, reader)
        if can_address(reader):
            yield from passages
        elif passages:
            warnings.append(
                msg(
                    "The secrets of {name} are left out, since [private] cannot hold that name. "
                    "Send them `post --as` in a message, or change the name with `edit --name`.",
                    name=reader,
                )
            )
