"""The pages of `score`, and of `why` for points and tallies."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from campaign_ledger.domain.engine.game import games_played
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.scores import Score, Standing, TallyRow
from campaign_ledger.projections.tallies import Item
from campaign_ledger.projections.view import View
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.narration import reason_text, tell
from campaign_ledger.wording.page import Block, Line, Table, heading, number, signed
from campaign_ledger.wording.tallies import GROUPS, value_label


def score_page(score: Score, *, narrow: bool = False) -> Iterator[Block]:
    """Empty where there are neither standings nor tallies."""
    rows = score["standings"]
    if rows:
        yield standings_heading(final=score["final"])
        yield standings_table(rows, narrow=narrow)
    yield from item_lines(rows)
    if rows and score["tallies"]:
        yield Line()
    yield from tallies_page(score["tallies"])


def item_lines(standings: Sequence[Standing]) -> Iterator[Line]:
    for row in standings:
        if row.get("items"):
            yield Line()
            yield Line(f"{row['name']}: {number(row['points'])}", "strong")
            for item in row["items"]:
                yield Line(f"{signed(item['points'])} {item_text(item)}", entry=item["seq"])


def tallies_page(tallies: Sequence[TallyRow]) -> Iterator[Block]:
    for place, table in enumerate(tally_tables(tallies)):
        yield Line() if place else heading(_("Tallies"))
        yield table


def standings_heading(*, final: bool) -> Line:
    return heading(_("Final standings") if final else _("Standings so far"))


def standings_table(standings: Sequence[Standing], *, narrow: bool = False) -> Table:
    """A `narrow` one has a status beside the name, where a phone has no room for its column."""
    duels = any("honor" in row for row in standings)
    head = ("", _("Name"), _("Points"), *((_("Victories"), _("Honor")) if duels else ()))
    rows: list[Sequence[str | int]] = []
    for row in standings:
        status = "" if row["status"] == "active" else word(f"campaign.{row['status']}")
        name = f"{row['name']} ({status})" if narrow and status else row["name"]
        figures = (row["victories"], row.get("honor", 0)) if duels else ()
        rows.append((row["rank"], name, row["points"], *figures, *[status] * (not narrow)))
    return Table(head if narrow else (*head, ""), rows)


def tally_tables(tallies: Sequence[TallyRow]) -> Iterator[Table]:
    for labels in GROUPS:
        columns = [tally for tally in labels if any(tally in row for row in tallies)]
        rows = [
            (row["name"], *(row.get(tally, 0) for tally in columns))
            for row in tallies
            if not row.keys().isdisjoint(columns)
        ]
        if rows:
            yield Table((_("Name"), *(say(labels[tally]) for tally in columns)), rows)


def item_text(item: Item) -> str:
    if "weight" in item:
        label = value_label(item["note"] or "")
        return f"{label}: {number(item['count'])} × {number(item['weight'])}"
    text = reason_text(item["event"], item["reason"], item["note"])
    if item["opponent"]:
        return _("{reason}, against {name}", reason=text, name=item["opponent"])
    return text


def points_page(items: Sequence[Item]) -> Iterator[Block]:
    yield _running_total([(each["seq"], each["points"], item_text(each)) for each in items])


def _running_total(changes: Sequence[tuple[int, int, str]]) -> Block:
    """Each is an entry, an amount and a reason."""
    totals = accumulate(change for _entry, change, _why in changes)
    rows = [
        (f"#{entry}", signed(change), total, why)
        for (entry, change, why), total in zip(changes, totals, strict=True)
    ]
    head = (_("Entry"), _("Change"), _("Total"), _("Reason"))
    return Table(head, rows) if rows else Line(_("There is no change to show."))


def tally_page(view: View, tally: str, changes: Sequence[tuple[int, int]]) -> Iterator[Block]:
    """Each move is named by the first line of its telling."""
    name = view.campaign.name
    yield _running_total(
        [(n, change, tell(view.version(n), name)[0].text) for n, change in changes]
    )
    if view.viewer != GM and tally.startswith("damage"):
        yield from _sealed_damage(view.campaign)


def npc_lines(view: View, score: Score) -> Iterator[Line]:
    """Why a player's damage can stand at 0, or the GM's count differ from the points."""
    fought = any(row.keys() & GROUPS[0] for row in score["tallies"])
    if fought and (view.viewer != GM or score["standings"]):
        yield from _sealed_damage(view.campaign)


def _sealed_damage(campaign: Campaign) -> Iterator[Line]:
    games = games_played(campaign)
    if any(game.is_npc(campaign, who) for who in campaign.roster for game in games):
        yield Line(
            _("Damage to an NPC is shown to players, and gives points, only once it is revealed."),
            "quiet",
        )


def no_standings(score: Score) -> Iterator[Line]:
    if not score["standings"]:
        yield Line(_("Nobody has points yet."), "quiet")
        if score["tallies"]:
            yield Line()
