"""The house game's screens."""

from collections.abc import Iterator

from markupsafe import Markup

from campaign_ledger.domain.messages import term
from campaign_ledger.web.games import GameScreens, Tab
from campaign_ledger.web.house import table
from campaign_ledger.web.house.panels import panel_of, table_values
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit


class HouseScreens(GameScreens):
    routes = table.ROUTES
    tabs = (Tab(10, "table", term("tab", "Table"), ("gm", "player", "public")),)

    def cards(self, visit: Visit) -> Iterator[Markup]:
        if not visit.campaign.finished:
            mine = visit.me and panel_of(visit, visit.me)
            yield render("house/home.html", visit=visit, mine=mine, **table_values(visit))

    def sheet(self, visit: Visit, who: str) -> Markup:
        panel = panel_of(visit, who)
        return render("house/sheet.html", visit=visit, panel=panel, **table_values(visit))


SCREENS = HouseScreens()
