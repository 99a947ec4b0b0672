"""axe, and a phone's width, on every page. They take turns in one tab, where axe stays warm."""

import re

from axe_playwright_python.sync_playwright import Axe

from campaign_ledger.web.templates import asset
from tests.web.every_page import PLAYERS, addresses, play_every_game

CHECK = """async (html) => {
  const next = new DOMParser().parseFromString(html, "text/html");
  document.documentElement.lang = next.documentElement.lang;
  document.title = next.title;
  document.body.replaceWith(next.body);
  for (const each of document.querySelectorAll("details")) each.open = true;
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  const found = violations.map((each) => `${each.id}: ${each.nodes[0].html}`);
  return document.documentElement.scrollWidth > innerWidth ? [...found, "too wide"] : found;
}"""


def pages(sit):
    roll = play_every_game()
    gm, zot = sit("gm"), sit("Zot")
    zot.post("moves/magic.cast", {"who": "Zot", "spell": "ILD", "targets": "Troll"})
    desk = gm.client.app.state.club.desk(gm.campaign)
    (request,) = desk.requests(desk.admit(gm.token))
    gm.client.cookies.set("lang", "ru")
    drawn = set()
    for address in addresses(gm, roll, request.id):
        html = gm.get(address).text
        # Most moves' forms are made of the same few controls.
        parts = set(re.findall(r'<(\w+)(?: [^>]*?\b(?:class|type)="(.*?)")?', html))
        if not (address.startswith("moves/") and parts <= drawn):
            yield address, html
        drawn |= parts if address.startswith("moves/") else set()
    for whom in (*PLAYERS, "public", "newcomers"):
        yield whom, sit(whom).get().text
    for address in ("/", "/host/the-hosts-token", "/nowhere"):
        yield address, gm.client.get(address, headers={"Accept": "text/html"}).text


def test_every_page_passes_axe_and_fits_a_phone(sit, browser):
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        tab = context.new_page()
        tab.add_style_tag(content=asset("css").decode())
        tab.add_script_tag(content=Axe().axe_script)
        found = {address: tab.evaluate(CHECK, html) for address, html in pages(sit)}
        faulty = tab.evaluate(CHECK, '<main><input><p style="width: 999px">Wide</main>')
    assert {"label", "too wide"} <= {each.partition(":")[0] for each in faulty}
    assert len(found) > 50
    assert {address: each for address, each in found.items() if each} == {}
