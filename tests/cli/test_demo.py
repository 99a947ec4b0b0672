import os
import re
from pathlib import Path

import pytest

from tests.kit import campaign

RUNS = int(os.environ.get("DEMO_RUNS", "10"))


def test_the_demo_is_a_finished_campaign_that_verifies():
    assert "[secret]" not in campaign("demo").out
    assert campaign("verify --ledger demo.db --json").json["verdict"] == "verified"
    assert campaign("score --ledger demo.db --json").json["final"] is True


@pytest.mark.parametrize("run", range(RUNS))
def test_whatever_its_dice_the_demo_shows_a_settled_dispute_about_a_proved_roll(run):
    (roll,) = re.findall(r"campaign audit (\d+)", campaign("demo").out)
    audit = campaign("audit --as public --ledger demo.db", roll).out
    assert f"Roll #{roll}: Lev Rzhanov, order" in audit
    assert "+2 hot temper, from #" in audit
    assert "with a player's salt" in audit
    assert f"The GM settles #{roll}:" in audit
    log = campaign("log --as public --json --ledger demo.db").json
    assert "sealed" not in {each["type"] for each in log}
    sources = [each["source"] for each in log if each["type"] == "dice.rolled"]
    assert sources.count("entered") == 6
    assert sources.count("committed") >= 11


def test_a_second_demo_takes_a_file_of_its_own():
    campaign("demo")
    first = Path("demo.db").read_bytes()
    assert campaign("demo --json").json["ledger"] == "demo-2.db"
    assert Path("demo.db").read_bytes() == first


def test_the_russian_demo_has_no_english_name_note_or_quote():
    campaign("demo --lang ru")
    pages = [campaign("replay --ledger demo.db").out]
    for each in campaign("show --json --ledger demo.db").json:
        pages.append(campaign("show --ledger demo.db", each["name"]).out)
    assert "Милостивый государь, вы шулер." in pages[0]
    assert re.findall("[A-Za-z]{2,}", "".join(pages)) == []
