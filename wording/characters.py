"""The pages of `show` and `why`."""

from collections.abc import Iterator, Sequence

from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.characters import Change
from campaign_ledger.projections.games import projections_for
from campaign_ledger.wording.games import word, wording_for
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.narration import reason_text
from campaign_ledger.wording.page import Block, Line, Table, facts, heading, signed


def sheet_page(campaign: Campaign, who: str) -> Iterator[Block]:
    character = campaign.roster[who]
    yield heading(character.name)
    player, portrait = (_("Player"), character.player), (_("Portrait"), character.portrait)
    aliases = (_("Nicknames"), ", ".join(character.aliases) or None)
    yield facts([(_("Status"), word(f"campaign.{character.status}")), player, aliases, portrait])
    if character.bio:
        yield Line(character.bio)
    if character.gm_notes:
        yield Line(_("The GM's notes: {text}", text=character.gm_notes), secret=True)
    for game in games_of(campaign, who):
        yield Line()
        yield Line(say(GAMES[game].title), "strong")
        yield from wording_for(game).sheet(campaign, who)


def roster_page(campaign: Campaign) -> Iterator[Block]:
    rows = []
    for who, character in campaign.listed.items():
        summaries = (wording_for(game).summary(campaign, who) for game in games_of(campaign, who))
        rows.append((character.name, word(f"campaign.{character.status}"), " | ".join(summaries)))
    yield Table((_("Name"), _("Status"), ""), rows) if rows else Line(_("The roster is empty."))
    if off := len(campaign.roster) - len(rows):
        yield Line(_("Off the lists, but still found by name: {count}.", count=off), "quiet")


def games_of(campaign: Campaign, who: str) -> list[str]:
    projections = projections_for(campaign, who).items()
    return [game for game, each in projections if each.plays(campaign, who)]


def why_page(changes: Sequence[Change], sealed: bool) -> Iterator[Block]:
    rows = []
    for each in changes:
        why = reason_text(each["type"], each["reason"], each.get("note"))
        row = (f"#{each['seq']}", signed(each["change"]), each["total"], why, each.get("by", ""))
        rows.append(row)
    if rows:
        head = (_("Entry"), _("Change"), _("Total"), _("Reason"), _("By whom"))
        width = len(head) if any("by" in each for each in changes) else len(head) - 1
        yield Table(head[:width], [row[:width] for row in rows])
    if sealed:
        yield Line(_("This value is sealed, so its changes may be hidden from you."))
    elif not rows:
        yield Line(_("There is no change to show."))
