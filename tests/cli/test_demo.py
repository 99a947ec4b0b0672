import re
from pathlib import Path

from tests.kit import campaign


def test_the_demo_is_a_finished_campaign_that_verifies():
    assert "[secret]" not in campaign("demo").out
    assert campaign("verify --ledger demo.db --json").json["verdict"] == "verified"
    assert campaign("score --ledger demo.db --json").json["final"] is True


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
