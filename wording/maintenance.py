"""The pages of `copy`, `rebuild`, `salvage` and `campaigns`."""

from collections.abc import Iterator, Sequence

from campaign_ledger.projections.ledgers import Copied, Listed
from campaign_ledger.wording.language import _, _n, _p
from campaign_ledger.wording.page import Block, Line, Table, facts


def copied_page(copied: Copied) -> Iterator[Block]:
    yield Line(_("Copied to {ledger}.", ledger=copied.ledger), "good")
    yield facts([(_("Entries"), copied.entries), (_p("hash tree", "Root"), copied.root)])
    yield Line(_("The copy holds every secret and every future die. Play on in only one of them."))


def rebuilt_page(entries: int, snapshots: int) -> Iterator[Block]:
    yield Line(_("The snapshots and indexes are rebuilt. No entry has changed."), "good")
    yield facts([(_("Entries"), entries), (_("Snapshots"), snapshots)])


def salvaged_page(saved: Copied) -> Iterator[Block]:
    last, ledger = saved.entries, saved.ledger
    text = _("Entries #1 to #{last} are saved in {ledger}, and verified.", last=last, ledger=ledger)
    yield Line(text, "good")
    if saved.lost == 0:
        yield Line(_("No entry is lost. Play on in the new ledger, and not in the old one."))
        return
    if saved.lost:
        yield Line(_n("{n} later entry is lost.", "{n} later entries are lost.", saved.lost), "bad")
    text = _(
        "The new ledger repeats dice already seen: its next rolls use the same seeds as the "
        "rolls that were lost. Tell the players."
    )
    yield Line(text, "strong")
    text = _(
        "It fails for good against any checkpoint after #{last}. Record the lost moves again "
        "in the same order, and post a new checkpoint. Keep the damaged ledger.",
        last=last,
    )
    yield Line(text)


def campaigns_page(listed: Sequence[Listed]) -> Iterator[Block]:
    if not listed:
        yield Line(_("This database holds no campaign yet."))
        return
    head = [_p("campaign", "Name"), _p("campaign", "Title"), _("Entries")]
    yield Table(head, [(each.name, each.title or "?", each.entries) for each in listed])
