import re
from pathlib import Path

from tests.kit import campaign, play
from tests.projections.test_scores import BRAWL, SPELLS


def test_the_gm_gives_points_from_the_standings_of_any_game(sit):
    play(BRAWL)
    gm, bo = sit("gm"), sit("Bo")
    page = gm.get("standings").text
    assert all(text in page for text in ("Nobody has points yet", "Damage dealt", "house.score"))
    gm.post("moves/house.score", {"value": "damage-dealt", "weight": "2"})
    gm.post("moves/house.award", {"who": "Bo", "points": "3", "reason": "<b>Brave</b>"})
    page = bo.get("standings").text
    assert re.findall(r"<b>(\d+)</b>\s*</summary>", page) == ["18", "3"]
    assert ("Damage dealt: 9 × 2" in page, "house.score" in page) == (True, False)
    assert "&lt;b&gt;Brave" in bo.get("points", who="Bo").text


def test_the_saved_page_has_public_standings_and_its_viewers_tallies(ledger, browser):
    play(SPELLS.replace("--armour 2", "--armour 2 --npc"))
    campaign("house score damage-dealt 1")
    campaign("report --as gm --out page.html")
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(Path("page.html").resolve().as_uri())

        def rows(part):
            found = tab.locator(f"#{part} tbody tr")
            found.first.wait_for()
            return [row.locator("td").all_text_contents() for row in found.all()]

        assert rows("standings") == [["1", "Grum", "4"]]
        assert rows("tallies")[:2] == [["Zot", "1", "8", "7"], ["Grum", "0", "4", "8"]]
