import re

from campaign_ledger.storage.store.store import Store
from tests.kit import campaign, play


def test_the_pages_tell_every_move_once_newest_first(sit):
    play("\n".join(f"roll d6 --for r{each}" for each in range(100)))
    guest, moves, query, pages = sit("public"), [], {}, 0
    for pages in range(1, 10):  # noqa: B007
        page = guest.get("history", **query).text
        moves += map(int, re.findall(r'id="move-(\d+)"', page))
        if not (older := re.search(r'rel="next".*?upto=(\d+)', page)):
            break
        query = {"upto": older[1]}
    assert pages > 1
    assert moves == [each["move"] for each in reversed(campaign("replay --json").json)]


def test_a_page_reads_no_more_of_a_longer_campaign(sit, monkeypatch):
    guest, entries, read = sit("gm"), Store.entries, []

    def counted(*args, **options):
        for each in entries(*args, **options):
            read[-1] += 1
            yield each

    for notes in (150, 1000):
        play("note Snow\n" * notes)
        guest.get("history")
        with monkeypatch.context() as patched:
            patched.setattr(Store, "entries", counted)
            read.append(0)
            guest.get("history", upto=200)
    assert 0 < read[1] == read[0]


def test_an_undone_move_is_struck_out_and_every_roll_leads_to_its_audit(sit):
    play('roll d6 --for "<b>luck</b>"\nnote Mistake\nundo --reason Twice')
    page = sit("public").get("history").text
    (roll,) = campaign("log --type dice.rolled --json").json
    assert all(f'/entries/{roll[key]}"' in page for key in ("seq", "move"))
    assert "Mistake" in page.partition('class="void"')[2].partition("</li>")[0]
    assert "<b>luck" not in page
