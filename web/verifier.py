"""`verify` in a process of its own, so that its long work takes no time from a worker's seats.

It reads one job as JSON, and writes a line of JSON for each step: `done`, and at last `html`.
"""

import json
import sys
from contextlib import closing

from campaign_ledger.application.club import Club
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.web.templates import render
from campaign_ledger.wording.findings import gms_word_rows, result_text
from campaign_ledger.wording.language import use_labels, use_language


def _write(**step: object) -> None:
    sys.stdout.write(json.dumps(step) + "\n")
    sys.stdout.flush()


def _verify(location: str, campaign: str, language: str, checkpoints: list[str]) -> None:
    use_language(language)
    use_labels()
    with closing(Club(location)) as club:
        if desk := club.desk(campaign):
            found = desk.ledger.verify(
                checkpoints, progress=lambda done, whole: _write(done=done / whole)
            )
            rows = gms_word_rows(found)
            _write(html=render("screens/findings.html", found=found, result=result_text, rows=rows))


if __name__ == "__main__":
    try:
        _verify(**json.load(sys.stdin))
    except CampaignError:
        # The store's errors name its place on the server. The page says that the check broke off.
        sys.exit(1)
