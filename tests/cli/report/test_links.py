"""The audits that a report holds, and links to its moments."""

from pathlib import Path
from unittest.mock import patch

from campaign_ledger.projections.senders import sender_key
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


def test_an_audit_says_which_moves_came_from_a_seat(ledger):
    moves = [campaign("roll d6 --json").json["move"] for _ in range(2)]
    with ledger.batch() as batch:
        batch.save_key(sender_key("seat", moves[1]), moves[1])
    story = story_of(report())
    blocks = story["blocks"]
    summaries = (blocks[page[0]]["group"] for page in story["audits"].values())
    assert ["own seat" in blocks[lines[-1]]["text"] for lines in summaries] == [False, True]


def test_a_link_to_an_inserted_move_leads_to_that_move(ledger, visit):
    noon = campaign("note Noon --json").json["move"]
    campaign("note Dusk")
    campaign(f'insert --before {noon} --with "note Dawn" --reason Forgotten')
    inserted = story_of(report())["moves"][1]["number"]
    tab = visit(Path("page.html"), f"#move-{inserted}")
    assert tab.locator("#place").text_content() == f"#{inserted}corrected later Dawn"
