"""A server's campaigns: one file, a folder, or a database."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from campaign_ledger.application.club import Club
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.moves import Note
from campaign_ledger.storage import Ledger, shelves


@pytest.fixture(params=["sqlite", "postgres"])
def location(request):
    return "." if request.param == "sqlite" else request.getfixturevalue("server").new_database()


@pytest.fixture
def club(location):
    with closing(Club(location)) as opened:
        yield opened


def place(location, name):
    return f"{name}.db" if location == "." else f"{location}#{name}"


def test_it_names_new_campaigns_safely(club):
    Path("notes.txt").write_text("No ledger")
    Path("folder.db").mkdir()
    assert (club.campaigns(), club.find("x"), club.pulses(["0" * 16])) == ([], None, {})
    titles = ["../../Зима: 1831?", "../../Зима: 1831?", "NUL", "☃"]
    desks = [club.create(title, "ru", {}) for title in titles]
    names = [Path(each.ledger.name.rpartition("#")[2]).stem for each in desks]
    assert names == ["зима-1831", "зима-1831-2", "campaign", "campaign-2"]
    assert set(club.campaigns()) == {(d.id, t, 2) for d, t in zip(desks, titles, strict=True)}
    assert [club.desk(each) for each in (desks[0].id, "0" * 16, "\0")] == [desks[0], None, None]


def test_another_workers_changes_show_in_the_pulse(club, location):
    assert club.campaigns() == []
    with Ledger.create(place(location, "late"), "Late", table_size=8) as ledger:
        pulses = [club.pulses([ledger.id])[ledger.id]]
        ledger.record(Note(text="x"))
    with closing(Club(location)) as other:
        desk = other.desk(ledger.id)
        for change in (lambda: desk.invite("gm"), lambda: desk.set("a", "b"), desk.carry_on):
            change()
            pulses.append(club.pulses([ledger.id])[ledger.id])
    assert pulses == [(2, 0), (4, 1), (4, 2), (4, 2)]


def test_a_link_finds_its_restored_campaign(club, location):
    with Ledger.create("first.db", "Lost", table_size=8) as lost, closing(Club("first.db")) as old:
        guest = old.desk(lost.id).invite("public")
        lost.copy(place(location, "restored"))
    Path("first.db").unlink()
    desk, found = club.find(guest.token)
    assert (club.desk(lost.id), found, desk.ledger.view().campaign.title) == (None, guest, "Lost")


def test_one_named_campaign_has_its_demo_beside_it(club, location):
    club.create("Not served", "en", {})
    with closing(Club(place(location, "mine"))) as one:
        demo = one.create_demo(parse_request)
        assert one.has_room()
        mine = one.create("Mine", "en", {"duel.victory": "death-only"})
        assert not one.has_room()
        with pytest.raises(LedgerError, match="already exists"):
            one.create("Another", "en", {})
    with closing(Club(place(location, "mine"))) as again:
        served = {each.id for each in club.campaigns() if again.desk(each.id)}
        assert served == {each.id for each in again.campaigns()} == {demo.id, mine.id}


def test_only_so_many_stay_open_and_a_dropped_one_still_serves(club, monkeypatch):
    for shelf in (shelves.FileShelf, shelves.ServerShelf):
        monkeypatch.setattr(shelf, "most_open", 1)
    first, _ = (club.create(title, "en", {}) for title in "ab")
    guest = first.invite("gm")
    assert club.desk(first.id) is not first
    assert club.desk(first.id).admit(guest.token) == guest


def test_a_file_that_is_put_back_is_noticed():
    with closing(Club("campaign.db")) as club:
        desk = club.create("Test", "en", {})
        shutil.copy("campaign.db", "backup")
        desk.ledger.record(Note(text="Lost"))
        Path("backup").replace("campaign.db")
        assert club.desk(desk.id).ledger.view().size == 2


def test_it_lists_the_campaigns_with_a_switch_on(club):
    on, off, other = (club.create(title, "en", {}) for title in ("On", "Off", "Other"))
    for desk, name in ((on, "auto-fire"), (off, "auto-fire"), (other, "auto-approve")):
        desk.switch(name, True)
    off.switch("auto-fire", False)
    assert club.switched_on("auto-fire") == [on.id]
