"""The audits that a report holds, and links to its moments."""

from pathlib import Path
from unittest.mock import patch

from tests.cli.report.pages import report, story_of
from tests.kit import campaign


def test_moves_of_one_minute_each_keep_their_own_second(ledger):
    times = ["2099-03-01T18:04:07Z", "2099-03-01T18:04:51Z"]
    for at in times:
        with patch("campaign_ledger.storage.writer._now", return_value=at):
            campaign("roll d6")
    story = story_of(report())
    blocks = story["blocks"]
    summaries = (blocks[page[0]]["group"] for page in story["audits"].values())
    recorded = [blocks[lines[-1]]["text"][1] for lines in summaries]
    assert recorded == [{"time": at} for at in times]


def test_a_link_to_an_inserted_move_leads_to_that_move(ledger, visit):
    noon = campaign("note Noon --json").json["move"]
    campaign("note Dusk")
    campaign(f'insert --before {noon} --with "note Dawn" --reason Forgotten')
    inserted = story_of(report())["moves"][1]["number"]
    tab = visit(Path("page.html"), f"#move-{inserted}")
    assert tab.locator("#place").text_content() == f"#{inserted}corrected later Dawn"
