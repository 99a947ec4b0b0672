"""A season's mishaps, through the commands and the store."""

import re
from pathlib import Path

import pytest

from tests.kit import campaign, play

FOUR = "\n".join(f"duel join {name}" for name in ("Anna", "Boris", "Vera", "Gleb"))


def test_a_post_found_late_goes_before_what_was_recorded_without_a_time(ledger):
    play(f"""{FOUR}
        duel challenge Vera Gleb --when 2999-01-01T10:00
        duel challenge Anna Gleb
        duel challenge Boris Gleb --when "01.03.2020 18:04"
    """)
    status = campaign("status --json --as public").json
    queue = status["duel"]["challenges"]["Gleb"]
    assert [each["challenger"] for each in queue] == ["Boris", "Anna", "Vera"]
    assert queue[1]["made"][:4] == ledger.view().entry(queue[1]["move"]).at[:4]
    assert [(each["name"], each["other"]) for each in status["waiting"]] == [("Gleb", "Boris")]
    assert "1. Boris (2020-03-01 18:04 forum time)" in campaign("status").out
    assert "Boris has waited longest" in campaign("duel accept Gleb Anna", code=1).err
    assert ledger.verify().verdict == "verified"


def public_after_halts(holder, other):
    place = f"--ledger {holder}.db"
    campaign(f"init Salon {place}")
    perks = {holder: "fortune", other: "medicine"}
    play(
        f"""duel join Anna --perk {perks["Anna"]}
        duel join Boris --perk {perks["Boris"]}
        duel challenge Anna Boris
        duel accept Boris
        duel aim {other}""",
        *place.split(),
    )
    assert "one of the two has Fortune" in campaign(f"duel aim {holder} --fortune ask {place}").err
    campaign(f"duel fire Anna --dice 7,2 {place}")
    campaign(f"duel fortune {holder} keep --dice 3 {place}")
    assert campaign(f"status --json {place}").json["waiting"][0]["name"] == holder
    assert campaign(f"verify --json {place}").json["verdict"] == "verified"
    with_fire = campaign(f"duels --json {place}").json[0]["exchanges"][0]["move"]
    shown = [
        campaign(f"{read} --as public {place}").out
        for read in (
            "status",
            f"log --since {with_fire - 1}",
            f"log --json --since {with_fire - 1}",
        )
    ]
    return re.sub(r"[0-9a-f]{64}|\d\d:\d\d(:\d\d)?", "", "\n".join(shown))


def test_nothing_public_says_whom_a_halt_waits_for():
    first, second = public_after_halts("Anna", "Boris"), public_after_halts("Boris", "Anna")
    assert "If Fortune is theirs, Boris" in first
    declared = r'"declarations": \[[^]]*\]'
    assert re.sub(declared, "", first) == re.sub(declared, "", second)


def test_a_roster_carries_over_a_season_begun_on_paper(ledger):
    Path("paper.csv").write_text(
        "Имя;Перки;Честь;Порочность;Раны;Очки;Победы\n"
        "Анна;Незапятнанная Честь;−1;2;4;13;2\n"
        "Анна Вторая;Печать Порока;;-;;6,0;\n"
        "Глеб;Незапятнанная Честь;;;;;\n",
        "utf-8",
    )
    campaign("duel roster paper.csv")
    keys = ("honor", "vice", "wounds", "points", "victories")
    sheets = [campaign("show --json", name).json["duel"] for name in ("Анна", "Вторая", "Глеб")]
    assert [[each[key] for key in keys] for each in sheets] == [
        [-1, 2, 4, 13, 2],
        [0, 3, 0, 6, 0],
        [3, 0, 0, 0, 0],
    ]


@pytest.mark.parametrize(("cell", "why"), [("много", "whole number"), ("9", "kill")])
def test_a_bad_balance_names_its_row_and_nobody_joins(ledger, cell, why):
    Path("paper.csv").write_text(f"Имя;Раны\nАнна;1\nГлеб;{cell}\n", "utf-8")
    failed = campaign("duel roster paper.csv", code=None)
    assert why in failed.err
    assert "paper.csv:3" in failed.err
    assert not ledger.view().campaign.roster


@pytest.mark.parametrize(("hour", "order"), [(9, "BAV"), (11, "ABV"), (13, "AVB")])
def test_a_post_takes_its_place_among_the_times_of_recording(ledger, monkeypatch, hour, order):
    def at(time, line):
        monkeypatch.setattr("campaign_ledger.storage.writer._now", lambda: f"2999-01-01T{time}:00Z")
        play(line)

    at("10:00", f"{FOUR}\nduel challenge Anna Gleb")
    at("12:00", "duel challenge Vera Gleb")
    at("14:00", f"duel challenge Boris Gleb --when 2999-01-01T{hour:02}:00Z")
    queue = campaign("status --json").json["duel"]["challenges"]["Gleb"]
    assert "".join(each["challenger"][0] for each in queue) == order
    assert ledger.verify().verdict == "verified"
