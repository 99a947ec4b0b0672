"""The audits that a report holds."""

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
